return {
  ["a tile that goes uncovers the next"] = function(t)
    local game = t:start { layout = { "S S" }, pictures = 1 }
    t:equal({ game.count, game.remaining, game:beneath(game:tile(1, 1)) }, { 2, 4, 1 })
    t:match(1, 1, 2, 1)
    t:board { "1 1" }
    t:equal(game:beneath(game:tile(1, 1)), 0)
    t:match(1, 1, 2, 1)
    t:equal(t.outcome, "won")
  end,

  ["a pile falls as one"] = function(t)
    local game = t:start { legend = { D = { picture = 3, under = 2 } }, layout = { "D 3", "2 2" }, pictures = 1, gravity = "down" }
    t:match(1, 2, 2, 2)
    t:equal(game:beneath(game:tile(1, 2)), 2)
  end,

  ["a last pair in one pile topples"] = function(t)
    local game = t:start { layout = { "D ?" }, pictures = 1 }
    t:match(1, 1, 2, 1)
    t:board { "1 1" }
    t:equal(game.remaining, 2)
  end,

  ["with no stacks in the layout, pairs are buried at random"] = function(t)
    local game = t:start { size = "4x3", pictures = 3, options = { pairs = 4 } }
    t:equal({ game.remaining, game.reserve }, { 20, 0 })
  end,
}
