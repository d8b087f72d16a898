return {
  ["gravity goes round the list"] = function(t)
    local game = t:start { layout = { "3 _ 3", "1 1 _", "2 2 _" }, options = { order = { "down", "left" } } }
    t:equal(t:gauge("Next fall"), "↓")
    t:match(1, 2, 2, 2)
    t:board { "_ _ _", "3 _ _", "2 2 3" }
    t:equal(game.gravity, "left")
    t:match(1, 3, 2, 3)
    t:board { "_ _ _", "3 _ _", "3 _ _" }
    t:equal(game.gravity, "down")
  end,

  ["every keeps a direction for several matches"] = function(t)
    local game = t:start { layout = { "1 1 2 2 3 3" }, options = { order = { "down", "up" }, every = 2 } }
    t:match(1, 1, 2, 1)
    t:equal(game.gravity, "down")
    t:match(3, 1, 4, 1)
    t:equal(game.gravity, "up")
  end,
}
