return {
  ["the middle row moves on, and wraps round"] = function(t)
    t:start { layout = { "1 1 2", "3 4 5", "2 6 6", "3 4 5" }, options = { rows = {} } }
    t:match(1, 1, 2, 1)
    t:board { "_ _ 2", "5 3 4", "2 6 6", "3 4 5" }
    t:equal(t:marks(1, 2), { ["arrow-right"] = true })
  end,

  ["each belt runs against the one before, and skips walls"] = function(t)
    t:start { layout = { "1 2 # 3", "1 2 3 _", "4 4 _ _" }, options = { rows = { 1, 2 }, direction = "left" } }
    t:match(1, 3, 2, 3)
    t:board { "2 3 # 1", "_ 1 2 3", "_ _ _ _" }
  end,
}
