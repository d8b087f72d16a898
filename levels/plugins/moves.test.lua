return {
  ["the game is lost when the moves run out"] = function(t)
    t:start { layout = { "1 1 2 2 3 3" }, options = { limit = 2 } }
    t:match(1, 1, 2, 1)
    t:equal(t:gauge("Moves left"), 1)
    t:match(3, 1, 4, 1)
    t:equal(t.outcome, "lost")
  end,

  ["the last move may still win"] = function(t)
    t:start { layout = { "1 1 2 2" }, options = { limit = 2 } }
    t:match(1, 1, 2, 1)
    t:match(3, 1, 4, 1)
    t:equal(t.outcome, "won")
  end,
}
