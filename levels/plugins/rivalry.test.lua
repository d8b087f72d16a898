local rows = { "1 1 2 2 3 3", "4 4 5 5 6 6" }

local function start(t, options, layout)
  options.marks, options.shields = options.marks or 0, options.shields or 0
  return t:start { layout = layout or rows, options = options }
end

return {
  ["a marked pair sends its item"] = function(t)
    start(t, { marks = 12, send = { "fog" } })
    t:equal(t.sent, nil)
    t:match(1, 1, 2, 1)
    t:equal(t.sent, "fog")
  end,

  ["each combo sends the next item"] = function(t)
    start(t, { combo = 2, send = { "flip", "ice" } })
    t:match(1, 1, 2, 1)
    t:equal(t.sent, nil)
    t:match(3, 1, 4, 1)
    t:equal(t.sent, "flip")
    t:match(5, 1, 6, 1)
    t:match(1, 2, 2, 2)
    t:equal(t.sent, "ice")
  end,

  ["ice takes a third of the tiles at most"] = function(t)
    local game = start(t, { ice = 9 })
    t:act("ice")
    t:act("ice")
    t:equal(#game:tiles("cracked-ice"), 4)
    t:equal(game:can_pick(game:tiles("cracked-ice")[1]), false)
  end,

  ["fog does not pile up"] = function(t)
    local game = start(t, {})
    for _ = 1, 6 do t:act("fog") end
    t:equal(#game:tiles("fog"), 4)
  end,

  ["fog lifts by itself"] = function(t)
    local game = start(t, { fog = 3 })
    t:act("fog")
    t:equal(#game:tiles("fog"), 4)
    t:wait(3)
    t:equal(#game:tiles("fog"), 0)
  end,

  ["extra pairs fill empty cells, as far as there is room"] = function(t)
    local game = start(t, { pairs = 5 }, { "1 1 _ _ _" })
    t:act("pairs")
    t:equal(game.count, 4)
  end,

  ["a mirror swaps left and right"] = function(t)
    start(t, {})
    t:act("flip")
    t:board { "3 3 2 2 1 1", "6 6 5 5 4 4" }
  end,

  ["a shield blocks one item"] = function(t)
    start(t, { shields = 12 })
    t:match(1, 1, 2, 1)
    t:equal(t:gauge("Shields"), 2)
    t:act("flip")
    t:act("flip")
    t:board { "_ _ 2 2 3 3", "4 4 5 5 6 6" }
    t:act("flip")
    t:board { "3 3 2 2 _ _", "6 6 5 5 4 4" }
  end,
}
