return {
  ["three of a kind go, and two do not"] = function(t)
    local game = t:start { layout = { "1 1 1", "2 2 2" } }
    t:equal(t:can_match(1, 1, 2, 1), false)
    t:equal(t:can_act("triple", 1, 1, 2, 1, 2, 2), false)
    t:act("triple", 1, 1, 2, 1, 3, 1)
    t:board { "_ _ _", "2 2 2" }
    t:equal(game.score, 10)
  end,

  ["the third may link to either of the others, but must to one"] = function(t)
    t:start { layout = { "1 1 1 2 2 3 2 3 3" }, outside = false }
    t:equal(t:can_act("triple", 4, 1, 5, 1, 7, 1), false)
    t:act("triple", 2, 1, 1, 1, 3, 1)
  end,

  ["pictures are dealt in threes"] = function(t)
    local counts = {}
    for _, tile in ipairs(t:start { size = "3x3", pictures = 3 }:tiles()) do counts[tile.picture] = (counts[tile.picture] or 0) + 1 end
    t:equal(counts, { 3, 3, 3 })
  end,
}
