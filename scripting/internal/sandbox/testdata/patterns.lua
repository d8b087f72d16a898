local function try(...) print(select(2, pcall(...))) end
local subjects = { "", "hello world", "  a1 = 22, b=3.5  ", "f(a(b)c)d", "THE (quick) fox", "a.b-c]^", "aaa", "连连看", "x\ny" }
local patterns = {
  "", "o", "l+", "l*", "l-o", "^h", "d$", "^$", "$", "^", ".", ".-", ".*", "%a+", "%A+", "%d+%.?%d*", "%s*(%w+)%s*=%s*(%w+)",
  "^%s*(.-)%s*$", "%b()", "%f[%w]%w+", "%f[%W]", "()a()", "(a)%1", "((%a)(%a))", "[a-c]", "[^%s]+", "[%]^]", "[]]", "[^]]+", "[a%-c]",
  "[a-]", "%p", "%u%l?", "%x%x", "%c", "%.", "a?a?b", "a$b", "a^", "[\128-\255][\128-\191]*", "%z", "*", "(a*)+", "-",
}
for _, pattern in ipairs(patterns) do
  for _, subject in ipairs(subjects) do
    local all = {}
    for a, b in subject:gmatch(pattern) do all[#all + 1] = a .. "/" .. tostring(b) end
    local replaced, count = subject:gsub(pattern, "<%0>")
    if count > 0 and not pattern:find("\128") and subject ~= "连连看" then
      print(pattern, table.concat({ subject:find(pattern) }, ","), subject:match(pattern, 2), replaced, table.concat(all, ";"))
    elseif count > 0 or #all > 0 then
      print(count, #all, #replaced)
    end
  end
end
print(("a.b"):find(".", 1, true)) print(("abc"):find("c", -1)) print(("abc"):find("", 10)) print(("abc"):find("b", 3))
print(("abc"):gsub("%w", "%1%1")) print(("abc"):gsub("%w", "%%", 2)) print(("abc"):gsub("b", 1.5)) print(("abc"):gsub("", "-", 0))
print(("$a $b $c"):gsub("%$(%w)", { a = 1, b = false })) print(("a b"):gsub("%w", function(c) if c == "a" then return "%1" end end))
print(("k=v"):gsub("(%w)=(%w)", "%2=%1")) print(("abc"):gsub("()", "%1")) print(("aaa"):gsub("^a", "b")) print(("a"):gsub("a", "%x"))
for _, bad in ipairs { "%", "[a", "(a", "a)", "%1", "%f", "%b(", "(a%1)", "[]", "[^]" } do try(string.match, "a", bad) end
try(string.gsub, "a", "a", "%2")
try(string.gsub, "a", "a", { a = {} })
local long = ("x"):rep(20000)
print(#long:match("^(.-)$"), #long:match(".*"), select(2, long:gsub(".", "y")))
