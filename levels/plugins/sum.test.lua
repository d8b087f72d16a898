return {
  ["two numbers match when they make the total"] = function(t)
    t:start { layout = { "3 3 7 7 5 5" } }
    t:equal(t:marks(3, 1), { number = 7 })
    t:equal(t:can_match(1, 1, 2, 1), false)
    t:equal(t:can_match(5, 1, 6, 1), true)
    t:match(2, 1, 3, 1)
  end,

  ["without pictures, it deals every number below the total"] = function(t)
    local game = t:start { size = "6x4", options = { total = 6 } }
    t:equal(game.pictures, 5)
    t:equal(t:gauge("Make"), 6)
  end,
}
