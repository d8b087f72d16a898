return {
  ["a wild tile takes any tile, and its partner"] = function(t)
    t:start { layout = { "W 1 2 1 2" }, outside = false }
    t:match(1, 1, 2, 1)
    t:board { "_ _ 2 _ 2" }
  end,

  ["two wild tiles match each other"] = function(t)
    t:start { layout = { "W W 1 1" } }
    t:match(1, 1, 2, 1)
    t:board { "_ _ 1 1" }
  end,

  ["one that is left over does not keep the board from being cleared"] = function(t)
    t:start { layout = { "W 1 1" } }
    t:match(2, 1, 3, 1)
    t:equal(t.outcome, "won")
  end,

  ["it takes no tile whose partner belongs to another rule"] = function(t)
    t:start { rules = { "locks" }, legend = { K = { picture = 5, key = 1 } }, layout = { "W K K 1 1" } }
    t:equal(t:can_match(1, 1, 2, 1), false)
  end,
}
