return {
  ["a line enters one portal and leaves by the other"] = function(t)
    local game = t:start { layout = { "1 P # 2 2", "# # # P 1" }, outside = false }
    t:equal({ game:cell(2, 1), game:cell_mark(2, 1) }, { "wall", "portal" })
    t:match(1, 1, 5, 2)
    t:board { "_ # # 2 2", "# # # # _" }
  end,

  ["the turns on both sides add up"] = function(t)
    local rows = { "_ P # P _", "1 # # # 1" }
    t:start { layout = rows, outside = false, turns = 2 }
    t:equal(t:can_match(1, 2, 5, 2), true)
    t:start { layout = rows, outside = false, turns = 1 }
    t:equal(t:can_match(1, 2, 5, 2), false)
  end,

  ["portals of two colours do not connect"] = function(t)
    t:start { layout = { "Q # 1 P # Q 1 # P" }, outside = false }
    t:equal(t:can_match(3, 1, 7, 1), false)
  end,
}
