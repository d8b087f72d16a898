return {
  ["a match beside a crate breaks it, and iron takes two"] = function(t)
    t:start { layout = { "X 1 1 Y 2 2 3 3" } }
    t:equal(t:marks(4, 1), { ["iron-crate"] = true })
    t:match(2, 1, 3, 1)
    t:board { "_ _ _ Y 2 2 3 3" }
    t:equal(t:marks(4, 1), { crate = true })
    t:match(5, 1, 6, 1)
    t:board { "_ _ _ _ _ _ 3 3" }
  end,

  ["crates block lines, and do not match"] = function(t)
    t:start { layout = { "1 X X 1 2 2" }, outside = false }
    t:equal(t:can_match(1, 1, 4, 1), false)
    t:equal(t:can_match(2, 1, 3, 1), false)
  end,

  ["they all break when no move is left"] = function(t)
    t:start { layout = { "1 Y 1 _ 2 2" }, outside = false }
    t:match(5, 1, 6, 1)
    t:board { "1 _ 1 _ _ _" }
  end,

  ["a board with only crates left is cleared"] = function(t)
    t:start { layout = { "1 1 _ X" } }
    t:match(1, 1, 2, 1)
    t:equal(t.outcome, "won")
  end,
}
