return {
  ["a tile pushes its row along, and goes with the partner that it faces"] = function(t)
    local game = t:start { layout = { "1 2 3 _ _", "2 3 1 4 4" } }
    t:equal(t:can_match(1, 1, 3, 2), false)
    t:act("push", 1, 1, 3, 1, 3, 2)
    t:board { "_ _ _ 2 3", "2 3 _ 4 4" }
    t:equal(game.pairs, 1)
  end,

  ["a push needs room, and a partner at its end"] = function(t)
    t:start { layout = { "1 2 3 _ #", "2 3 1 4 4" } }
    t:equal(t:can_act("push", 1, 1, 3, 1, 3, 2), false)
    t:equal(t:can_act("push", 1, 1, 2, 1, 2, 2), false)
  end,

  ["a tile that cannot be picked does not budge"] = function(t)
    t:start { rules = { "crates" }, layout = { "1 X _ _", "2 2 1 _" } }
    t:equal(t:can_act("push", 1, 1, 3, 1, 3, 2), false)
  end,

  ["other lines turn once at most"] = function(t)
    t:equal(t:start { layout = { "1 2 2 1" } }.turns, 1)
    t:equal(t:can_match(1, 1, 4, 1), false)
  end,
}
