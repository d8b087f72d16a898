local function earn(t, item, rows, time)
  local game = t:start { legend = { E = { picture = 9, item = item } }, layout = rows, time = time }
  t:equal(game:stock(item), 0)
  t:match(1, 1, 2, 1)
  t:equal(game:stock(item), 1)
  return game
end

return {
  ["a wand clears a pair that no line joins, once"] = function(t)
    local game = earn(t, "wand", { "E 9 _", "1 2 _", "2 1 _" })
    t:act("wand", 1, 2)
    t:board { "_ _ _", "_ 2 _", "2 _ _" }
    t:equal(game:stock("wand"), 0)
    t:equal(t:can_act("wand", 2, 2), false)
  end,

  ["a blast takes the tiles around a cell, with their partners"] = function(t)
    earn(t, "blast", { "E 9 3 3 1 2", "1 2 4 4 5 5" })
    t:act("blast", 1, 2)
    t:board { "_ _ 3 3 _ _", "_ _ 4 4 5 5" }
  end,

  ["a mirror swaps left and right"] = function(t)
    earn(t, "mirror", { "E 9 1 1", "2 2 3 3" })
    t:act("mirror")
    t:board { "1 1 _ _", "3 3 2 2" }
  end,

  ["a freeze holds the countdown"] = function(t)
    local game = earn(t, "freeze", { "E 9 1 1" }, 60)
    t:act("freeze")
    t:wait(10)
    t:equal(game.time_left, 60)
    t:wait(10)
    t:equal(game.time_left, 55)
  end,

  ["with no countdown, no freeze is handed out"] = function(t)
    local game = t:start { size = "6x4", pictures = 2, options = { count = 6 } }
    t:equal({ #game:tiles("wand-item"), #game:tiles("freeze-item") }, { 2, 0 })
  end,
}
