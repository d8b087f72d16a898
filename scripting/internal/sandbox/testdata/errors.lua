local count = 0
local function bump() count = count + 1 end
pcall(error, "x") bump() print(count)
pcall(function() local t = nil; return t.x end) count = count + 1 bump() print(count)
local escaped
xpcall(function() local own = "kept"; escaped = function() return own end; error("x") end, function(e) return e end)
local a, b, c, d = 1, 2, 3, 4
print(escaped())
print(pcall(function(...) return ... end, 1, nil, 3))
print(pcall(error)) print(pcall(error, nil)) print(pcall(error, "100%s")) print(pcall(error, true))
print(select(2, pcall(error, { code = 7 })).code)
print(pcall(function() error("here") end)) print(pcall(function() error("bare", 0) end)) print(pcall(function() error(42) end))
local function blame() error("caller", 2) end
print(pcall(function()
  blame()
end))
print(xpcall(function() error("e", 0) end, function(e) return e .. "!" end)) print(xpcall(function() return 1, 2 end, print))
print(pcall(pcall, error, "inner")) print(pcall(nil)) print(pcall(5))
print(assert(1, 2, 3)) print(pcall(assert, false)) print(pcall(assert, nil, "why")) print(pcall(function() assert(false, "50%") end))
local t, up = { a = {} }, nil
unset = nil
for _, f in ipairs {
  function() local x; return x.y end, function() return t.a.b.c end, function() return up.x end, function() unset.x = 1 end,
  function() t.nothing() end, function() t:nothing() end, function() unset() end, function() up:go() end, function() local s = "x"; s:nothing() end,
  function() return 1 + t.z end, function() return t * 2 end, function() return -t end, function() return #up end, function() return "a" + 1 end,
  function() return "a" .. t.z .. "b" end, function() return "a" .. "b" .. up end, function() return {} .. "x" end,
  function() return 1 < "2" end, function() return t < t.a end, function() return nil > 1 end, function() return t.z <= t.z end,
  function() t[nil] = 1 end, function() t[0 / 0] = 1 end, function() return t[1][2] end,
  function() for i = 1, nil do end end, function() for i = {}, 1 do end end, function() for i = 1, 2, "x" do end end, function() for k in t do end end,
  function() ipairs() end, function() pairs(nil) end, function() math.floor("x") end, function() setmetatable({}, 1) end, function() string.rep() end,
} do print(pcall(f)) end
local function endless() return 1 + endless() end
print(select(2, pcall(endless)):match("stack overflow"))
