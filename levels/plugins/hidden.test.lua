return {
  ["a hidden tile turns over when a neighbour goes"] = function(t)
    t:start { legend = { H = { picture = 2, hidden = true } }, layout = { "1 1 H 2 3 3" } }
    t:equal(t:can_match(3, 1, 4, 1), false)
    t:match(1, 1, 2, 1)
    t:equal(t:marks(3, 1), {})
    t:match(3, 1, 4, 1)
  end,

  ["with none in the layout, the inner tiles are hidden"] = function(t)
    local game = t:start { layout = { "1 1 2 2", "3 4 4 3", "5 5 6 6" } }
    t:equal(game:tiles("hidden"), { game:tile(2, 2), game:tile(3, 2) })
  end,

  ["all turn over when no move is left"] = function(t)
    t:start { legend = { H = { picture = 2, hidden = true } }, layout = { "1 1 _ H H" } }
    t:match(1, 1, 2, 1)
    t:equal(t:can_match(4, 1, 5, 1), true)
  end,
}
