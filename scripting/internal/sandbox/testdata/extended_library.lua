function string.trim(s) return (s:gsub("^%s+", ""):gsub("%s+$", "")) end
table.last = function(t) return t[#t] end
math.tau = 2 * math.pi
print(("  a b "):trim(), string.trim(" c"), table.last { 1, 2 }, math.tau, ("x"):upper())
local real = tostring
function tostring(v) return real(v) end
unpack = unpack or table.unpack
print(unpack { 1, 2 })
type = nil
print(type)
