local function show(t) print(#t, table.concat(t, " ")) end
local t = { 5, 3, 4, 1 }
t[#t] = nil
table.sort(t) show(t)
t[#t] = nil
print(table.remove(t)) show(t)
table.insert(t, 9) table.insert(t, 1, 8) table.insert(t, #t + 1, 7) show(t)
print(table.remove(t, 1), table.remove(t, 10)) show(t)
print(select("#", table.remove({})), select("#", table.remove(t, 0)), (pcall(table.insert, t)), (pcall(table.insert, t, 1, 2, 3)))
print(table.concat({}), table.concat({ 1, 2.5, "x" }, ", "), table.concat({ 1, 2, 3 }, "", 2), table.concat({ 1, 2, 3 }, "", 3, 2))
print(pcall(table.concat, { 1, {}, 3 }))
local big = {}
for i = 1, 20000 do table.insert(big, i) end
print(#big, #table.concat(big), table.remove(big), table.remove(big, 1), #big, big[8191], big[8192], table.maxn(big))
local sum, ordered = 0, true
for i, v in ipairs(big) do sum = sum + v end
local previous = 0
for k in pairs(big) do ordered = ordered and k == previous + 1; previous = k end
table.sort(big, function(a, b) return a > b end)
print(sum, ordered, big[1], big[#big])
while #big > 0 do big[#big] = nil end
print(next(big))
local sparse = {}
sparse[5] = 1 print(#sparse)
sparse[1], sparse[2], sparse[100], sparse[6e7] = 1, 1, 1, 1 print(#sparse, table.maxn(sparse))
print(#{ 1, nil, 3 }, #{ 1, 2, nil }, #{ nil }, #{ n = 1 }, table.getn { 1, 2 })
local keys = { [0] = "zero", [-1] = "minus", [1.5] = "half", [true] = "yes", "one", ["1"] = "text" }
local seen = {}
for k, v in pairs(keys) do seen[#seen + 1] = tostring(k) .. v; keys[k] = nil end
table.sort(seen) show(seen) print(next(keys))
local list = { 1, 2, 3, x = 1, y = 2 }
for k in pairs(list) do list[k] = nil end
print(next(list))
local seed = 1
for size = 2, 40, 3 do
  local items, names = {}, {}
  for i = 1, size do seed = seed * 75 % 65537; items[i] = { key = seed % 4, id = i } end
  table.sort(items, function(a, b) return a.key < b.key end)
  for i, item in ipairs(items) do names[i] = item.id end
  show(names)
end
print(pcall(table.sort, { 1, 1, 1, 1, 1 }, function() return true end))
print((pcall(table.sort, { 1, "a" })))
local function two() return "a", "b" end
show { 1, 2, x = two() } show { two(), two() } show { two(), (two()) } show { x = 1, two() } show { [1] = "lost", "kept" }
local fifty = { 1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0, two() }
show(fifty)
fifty = { 1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0, x = two(), y = {}, "z" }
show(fifty)
table.foreachi({ "p", "q" }, print) table.foreach({ k = 1 }, print)
