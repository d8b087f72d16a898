return {
  ["pictures of one group match, and others as usual"] = function(t)
    t:start { layout = { "1 2 3 4 5 5" }, turns = "free", options = { groups = { { 1, 2 }, { 3, 4 } } } }
    t:equal(t:marks(2, 1), { group = "A" })
    t:equal(t:marks(3, 1), { group = "B" })
    t:equal(t:can_match(2, 1, 3, 1), false)
    t:equal(t:can_match(4, 1, 5, 1), false)
    t:match(1, 1, 2, 1)
    t:match(3, 1, 4, 1)
    t:match(5, 1, 6, 1)
    t:equal(t.outcome, "won")
  end,
}
