local V = {}
V.__index = V
local function new(x) return setmetatable({ x = x }, V) end
local function x(v) return type(v) == "table" and v.x or v end
for _, event in ipairs { "add", "sub", "mul", "div", "mod", "pow", "concat" } do
  V["__" .. event] = function(a, b) return event .. "(" .. x(a) .. "," .. x(b) .. ")" end
end
V.__unm = function(a) return -a.x end
V.__eq = function(a, b) return a.x == b.x and 1 end
V.__lt = function(a, b) return a.x < b.x end
V.__len = function() return 99 end
V.__call = function(self, ...) return self.x, ... end
V.__tostring = function(self) return "V" .. self.x end
function V:double() return self.x * 2 end
local a, b = new(1), new(2)
print(a + b, 1 - a, a * "2", a / b, a % 2, 2 ^ a, -a, #a)
print(a .. b, "p" .. "q" .. a, a .. "p" .. "q", 1 .. a .. 2)
print(a == new(1), a ~= b, a == 1, rawequal(a, new(1)), a < b, a <= b, a > b, a >= b)
print(a(7, 8)) print(pcall(b, 1)) print(a, tostring(b), b:double())
local function tail() return a("t") end
print(tail())
local sorted = { b, a, new(0) }
table.sort(sorted) print(unpack(sorted))
local log, store = {}, {}
local proxy = setmetatable({}, { __index = function(_, k) return k .. "?" end, __newindex = function(t, k, v) log[#log + 1] = k; rawset(t, k, v) end })
proxy.a = 1; proxy.a = 2; proxy[1] = 3
print(proxy.a, proxy.b, rawget(proxy, "b"), table.concat(log, ","))
local through = setmetatable({}, { __newindex = store, __index = setmetatable({}, { __index = { deep = true } }) })
through.k = 1 print(rawget(through, "k"), store.k, through.deep)
local locked = setmetatable({}, { __metatable = "no" })
print(getmetatable(locked), pcall(setmetatable, locked, {}))
print(getmetatable(1), getmetatable(a) == V, getmetatable(setmetatable(a, nil)))
local loop = {}
setmetatable(loop, { __index = loop, __newindex = loop })
print(pcall(function() return loop.x end)) print(pcall(function() loop.x = 1 end))
for i, v in ipairs(setmetatable({ 1 }, { __index = function() return 0 end })) do print(i, v) end
local fib = setmetatable({ 1, 1 }, { __index = function(t, n) t[n] = t[n - 1] + t[n - 2]; return t[n] end })
print(fib[60])
