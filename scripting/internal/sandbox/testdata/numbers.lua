print(1 / 3, 0.1 + 0.2, 1e15, 1e14, 123456789012345, 2 ^ 53, 1e100, 1e-5, 0.0001, 100 / 2, -7.5)
print(1 / 0, -1 / 0, 1e999, math.huge, 0x10, 0xFFFFFFFFFF, 010, 0010, 08, .5, 5., 3e2)
print(1 / 3 .. "", 2 ^ 31 .. "|" .. 1e21, 10 / 2 .. "", 1 .. 2)
for _, pair in ipairs { { 5, 3 }, { -5, 3 }, { 5, -3 }, { -5, -3 }, { 5.5, 2 }, { -6, 3 }, { 1, 0.1 }, { 1e18, 7 } } do
  print(pair[1] % pair[2], math.fmod(pair[1], pair[2]))
end
print(1 % 0.1, 5 % 0 ~= 5 % 0, 5 % math.huge ~= 5, -2 ^ 2, 2 ^ -1, 2 ^ 3 ^ 2, 2 ^ 0.5, 10 ^ 30 == 1e30)
print("10" + 5, "010" + 0, "0x10" * 1, " 1e3 " - 0, -"2", "3" % "2", 10 == "10")
print(pcall(function() return "1_0" + 1 end))
print(pcall(function() return "0b1" + 1 end))
for _, text in ipairs { "1e3", "1E+2", "0x1F", "-0x10", " 12 ", "\t3\n", "", " ", "1 2", "1e", "0x", "010", ".5", "5.", "+7", "--1", "1_000", "0b11", "0o7", "abc", "1e999", "inf", "1,5" } do
  print(text, tonumber(text))
end
print(tonumber("ff", 16), tonumber("0xff", 16), tonumber("101", 2), tonumber("z", 36), tonumber("8", 8), tonumber(11, 2), tonumber("1.5", 10))
print(tonumber(nil), tonumber({}), tonumber(true), pcall(tonumber, "1", 99) == false)
print(math.floor(-3.5), math.ceil(-3.5), math.floor("2.7"), math.abs(-2), math.max(1, 5, 3), math.min(4, -1))
print(math.modf(3.7)) print(math.modf(-3.7)) print(math.modf(1 / 0)) print(math.frexp(8)) print(math.ldexp(1, 4))
print(math.sqrt(2), math.log(10), math.log10(1000), math.floor(math.log10(1000)), math.exp(1), math.pi, math.pow(2, 10))
print(math.sin(1), math.cos(1), math.tan(1), math.atan2(1, 2), math.deg(math.pi), math.rad(90), math.floor(math.log(8) / math.log(2)))
local zero = tonumber("0")
print(-zero, zero * -1, math.ceil(-0.5), 1 / -zero)
for i = 1, 0 do print("never") end
for i = 1, 2, 0.5 do print(i) end
for i = "3", "1", "-1" do print(i) end
for i = 1, 2 do local j = i; i = i * 10; print(i, j) end
