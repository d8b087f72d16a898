return {
  ["the bonus grows with the run"] = function(t)
    local game = t:start { layout = { "1 1 2 2 3 3 4 4" }, options = { every = 2, points = 100 } }
    t:match(1, 1, 2, 1)
    t:match(3, 1, 4, 1)
    t:equal(game.score, 10 + 20 + 100)
    t:match(5, 1, 6, 1)
    t:match(7, 1, 8, 1)
    t:equal(t.said, "4 in a row! +200")
    t:equal(t:gauge("Best run"), 4)
  end,

  ["a pause ends the run"] = function(t)
    local game = t:start { layout = { "1 1 2 2" }, options = { every = 2 } }
    t:match(1, 1, 2, 1)
    t:wait(5)
    t:match(3, 1, 4, 1)
    t:equal(game.score, 20)
    t:equal(t:variable("vars.best"), 1)
  end,
}
