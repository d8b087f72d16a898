return {
  ["each turn of a line hurts the foe more"] = function(t)
    t:start { layout = { "1 2 2 1 3 3" }, options = { health = 4 } }
    t:match(1, 1, 4, 1)
    t:equal(t:gauge("Captain Ink"), 1)
    t:equal(t.said, "Ow! That was my best arm!")
    t:match(2, 1, 3, 1)
    t:equal(t.outcome, "won")
  end,

  ["it inks tiles on its timer, and they cannot be picked"] = function(t)
    local game = t:start { size = "6x4", pictures = 1, options = { seconds = 5, ink = 2, health = 10 } }
    t:wait(4)
    t:equal(#game:tiles("ink"), 0)
    t:wait(1)
    t:equal(#game:tiles("ink"), 2)
    t:equal(game:can_pick(game:tiles("ink")[1]), false)
  end,

  ["ink that leaves no move washes off"] = function(t)
    local game = t:start { layout = { "1 1" }, options = { seconds = 5, health = 1 } }
    t:wait(5)
    t:equal(#game:tiles("ink"), 0)
  end,

  ["running out of tiles loses"] = function(t)
    t:start { layout = { "1 1" } }
    t:match(1, 1, 2, 1)
    t:equal(t.outcome, "lost")
  end,
}
