local made = {}
local function keep(f) made[#made + 1] = f end
local function flush()
  local noise, more, most = "x", "y", "z"
  local values = {}
  for i, f in ipairs(made) do values[i] = tostring(f()) end
  print(table.concat(values, " "))
  made = {}
end
for i = 1, 3 do keep(function() i = i + 1; return i end) end flush()
for k, v in ipairs { "a", "b" } do keep(function() return k .. v end) end flush()
local n = 0
while n < 3 do n = n + 1; local own = n; keep(function() return own end) end flush()
repeat local own = n; keep(function() return own end); n = n - 1 until own == 1 flush()
for i = 1, 3 do
  if i == 2 then local inner = i * 10; keep(function() return inner end); break end
end
local over1, over2, over3, over4, over5, over6 = 0, 0, 0, 0, 0, 0
flush()
while true do do local inner = "in"; keep(function() return inner end); break end end
local over7 = 0
flush()
for round = 1, 2 do
  while true do break end
  while true do while true do break end break end
  repeat break until false
  repeat if false then print("never") end n = n + 1 until n > 3
  print(round, n)
end
local function counter() local c = 0; return function() c = c + 1 end, function() return c end end
local bump, read = counter()
bump() bump() print(read())
local function steps() return function() return function(_, i) if (i or 0) < 2 then return (i or 0) + 1 end end end end
for i in steps()() do print(i) end
do local a, b, c, d = 1, 2, 3, 4 end
for k in next, { "only" } do print(k) end
for a, b, c, d in pairs { "x" } do print(a, b, c, d) end
