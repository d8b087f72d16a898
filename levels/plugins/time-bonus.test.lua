return {
  ["a match adds time, and a clock adds more"] = function(t)
    local game = t:start { legend = { T = { picture = 2, clock = 10 } }, layout = { "1 1 T 2 3 3" }, time = 30 }
    t:equal(t:marks(3, 1), { clock = true })
    t:wait(5)
    t:match(1, 1, 2, 1)
    t:equal(game.time_left, 27)
    t:match(3, 1, 4, 1)
    t:equal(game.time_left, 39)
  end,
}
