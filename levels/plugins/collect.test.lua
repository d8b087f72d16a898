return {
  ["enough of the starred picture wins, with tiles left"] = function(t)
    t:start { layout = { "1 1 2 2 3 3 2 2" }, options = { picture = 2, count = 4 } }
    t:equal(t:marks(3, 1), { star = true })
    t:equal(t:marks(1, 1), {})
    t:match(1, 1, 2, 1)
    t:match(3, 1, 4, 1)
    t:equal(t:gauge("Collect"), "2/4")
    t:match(7, 1, 8, 1)
    t:equal(t.outcome, "won")
  end,

  ["clearing the board without enough loses"] = function(t)
    t:start { layout = { "1 1" }, options = { count = 4 } }
    t:match(1, 1, 2, 1)
    t:equal(t:variable("collected"), 2)
    t:equal(t.outcome, "lost")
  end,
}
