local function count(...) return select("#", ...), ... end
print(count()) print(count(nil)) print(count(nil, nil)) print(count(1, nil, 3, nil))
print(select(2, "a", "b", "c")) print(select(-1, "a", "b", "c")) print(select(4, "a", "b", "c")) print((pcall(select, 0)))
print(unpack({ 1, 2, 3 }, 2)) print(unpack({ 1, 2, 3 }, 0, 4)) print(unpack({}, 1, 2)) print(unpack({ 1, 2 }, 3)) print(unpack { nil, nil, 3 })
local function shape(a, b, ...) local c, d = ...; return a, b, c, d, #{ ... }, (...) end
print(shape()) print(shape(1)) print(shape(1, 2, 3)) print(shape(1, 2, 3, 4, 5))
local function forward(...) return shape(...) end
print(forward(1, 2, 3))
local function sum(first, ...) if not first then return 0 end return first + sum(...) end
local many = {}
for i = 1, 100 do many[i] = i end
print(sum(unpack(many)))
for i = 1, 5000 do many[i] = i end
print(select("#", unpack(many)), math.max(unpack(many)))
local function nothing() end
print(nothing()) print((nothing())) print(nothing(), 1)
local function countdown(n) if n == 0 then return "done" end return countdown(n - 1) end
print(countdown(100000))
local function depth(n) if n == 0 then return 0 end return 1 + depth(n - 1) end
print(depth(4500))
