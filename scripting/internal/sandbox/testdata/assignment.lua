local a, b = 1, 2
a, b = b, a
print(a, b)
local t, i = { 1, 2, 3 }, 1
t[1], t[3] = t[3], t[1]
i, t[i] = i + 1, 20
print(i, t[1], t[2], t[3])
t[i], i = 30, 3
print(i, t[2], t[3])
g, a, t.x = a, b, a
print(g, a, t.x)
local function three() return 1, 2, 3 end
a, b, g = three()
print(a, b, g)
a, b, g = (three())
print(a, b, g)
a, b = 5
print(a, b)
a = 7, print("extra", a)
a, a = 1, 2
print(a)
local function last(p, q)
  local r = 10
  q = math.max(q, p)
  p = (q or p) and p
  q = { q, r }
  return p, q[1], q[2]
end
print(last(3, 4))
local f = function() return "outer" end
local f = function() return f() end
print(f())
local function pick(...) local x, y = 1, 2; x = (...); return x, y end
print(pick(8, 9))
print(pcall(function() ("s").x = 1 end))
local object = { inner = {} }
function object.inner:name(n) return self == object.inner, n end
print(object.inner:name(4))
