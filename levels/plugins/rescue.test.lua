return {
  ["the game is won when every chick has reached the bottom"] = function(t)
    local game = t:start { layout = { "R _ R _ 3", "1 1 2 2 3" } }
    t:equal(game:cell_mark(1, 2), "nest")
    t:match(1, 2, 2, 2)
    t:equal({ t:gauge("Rescued"), game:cell_mark(1, 2), t.outcome }, { "1/2", "home", "playing" })
    t:match(3, 2, 4, 2)
    t:equal(t.outcome, "won")
  end,

  ["a chick that rests on another follows it"] = function(t)
    t:start { layout = { "R _", "R _", "1 1" } }
    t:match(1, 3, 2, 3)
    t:equal(t:gauge("Rescued"), "2/2")
  end,

  ["a chick on a wall is stranded"] = function(t)
    t:start { layout = { "R _ _", "# 1 1" } }
    t:match(2, 2, 3, 2)
    t:equal(t.outcome, "lost")
  end,
}
