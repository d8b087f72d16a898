for _, form in ipairs { "%d", "%5d", "%-5d|", "%05d", "%+d", "% d", "%.3d", "%8.3d", "%i", "%.0d" } do
  print(form, form:format(42), form:format(-7), form:format(3.99), form:format(0), form:format("12"), form:format(2 ^ 40))
end
for _, form in ipairs { "%x", "%X", "%#x", "%04x", "%o", "%#o", "%u" } do
  print(form, form:format(255), form:format(0), form:format(2 ^ 40))
end
for _, form in ipairs { "%f", "%.2f", "%8.3f", "%-8.1f|", "%+.0f", "%08.2f", "%e", "%.2E", "%g", "%G", "%.3g", "%.0g", "%#g", "%#.0f", "%10.4g", "%.14g", "%.17g" } do
  local row = { form }
  for _, n in ipairs { 0, 1, -1.5, 2.5, 0.1, 1234.5678, 1e-5, 100000, 1e6, 1e20, 1 / 0, -1 / 0 } do row[#row + 1] = form:format(n) end
  print(table.concat(row, " "))
end
print(("%s %s %s"):format(1, 1 / 3, "x"), ("%5s|%-5s|%.2s"):format("a", "b", "cdef"), ("%8s|"):format("连连"))
print(("%q"):format('a "b"\\\n\r\0c\200'):byte(1, -1))
print(("%c%c%3c"):format(72, 105, 33), ("100%%"):format(), ("%d"):format(1, 2, 3))
for _, bad in ipairs { { "%d" }, { "%d", "x" }, { "%s", {} }, { "%s", true }, { "%y", 1 }, { "%100d", 1 }, { "%.100f", 1 }, { "%------d", 1 } } do
  print(pcall(function() local text = string.format(unpack(bad)) return text end))
end
