local s = "hello"
for _, range in ipairs { { 2 }, { -3 }, { 0 }, { 2, 3 }, { 2, -2 }, { -100, 100 }, { 4, 2 }, { 6 }, { 1, 0 }, { 1.9, 2.9 } } do
  print(s:sub(unpack(range)), s:byte(unpack(range)))
end
print(s:byte(), (""):byte(), string.char(), string.char(72, 105), pcall(string.char, 256) == false)
print(("ab"):rep(3), ("ab"):rep(0), ("ab"):rep(-1), s:reverse(), s:len(), #"连连看", string.len(123))
print(("Ünï 连 aZ[`"):upper(), ("Ünï 连 aZ@{"):lower())
print("a" < "b", "a" < "B", "" < "a", "a\0b" < "a\0c", "10" < "9", "abc" <= "abc")
print("\65\066\t|\\|\"|\a" == 'AB\9|\92|"|\7', [[
long]], [==[a]]b]==])
--[==[ a long
comment ]==] print(s.len == string.len, s.nothing, getmetatable("").__index == string)
print(tostring(nil), tostring(true), tostring(12), type(tostring(12)), type(print), type(nil))
print(tostring({}):match("^table: 0x%x+$") ~= nil, tostring(print) == tostring(print), tostring(s) == s)
local a, b = {}, {}
print(tostring(a) == tostring(a), tostring(a) == tostring(b))
