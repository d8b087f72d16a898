return {
  ["a bomb counts matches down, and loses the game at 0"] = function(t)
    t:start { legend = { B = { picture = 9, bomb = 2 } }, layout = { "1 1 2 2 B 9" } }
    t:equal(t:marks(5, 1), { bomb = 2 })
    t:match(1, 1, 2, 1)
    t:equal(t:marks(5, 1), { bomb = 1 })
    t:equal(t.outcome, "playing")
    t:match(3, 1, 4, 1)
    t:equal(t.outcome, "lost")
    t:equal(t.reason, "A bomb went off.")
  end,

  ["a bomb cleared on its last count does no harm"] = function(t)
    t:start { legend = { B = { picture = 9, bomb = 1 } }, layout = { "1 1 B 9" } }
    t:match(3, 1, 4, 1)
    t:match(1, 1, 2, 1)
    t:equal(t.outcome, "won")
  end,

  ["random bombs are a fuse apart"] = function(t)
    local game = t:start { size = "4x2", pictures = 2, options = { count = 2, fuse = 5 } }
    local fuses = {}
    for i, tile in ipairs(game:tiles("bomb")) do fuses[i] = tile.bomb end
    table.sort(fuses)
    t:equal(fuses, { 5, 10 })
  end,
}
