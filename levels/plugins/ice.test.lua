return {
  ["ice cracks, then thaws, as its neighbours go"] = function(t)
    t:start { legend = { I = { picture = 9, ice = 2 } }, layout = { "1 1 I 2 2 9 3 3" } }
    t:equal(t:marks(3, 1), { ice = true })
    t:match(1, 1, 2, 1)
    t:equal(t:marks(3, 1), { ["cracked-ice"] = true })
    t:equal(t:can_match(3, 1, 6, 1), false)
    t:match(4, 1, 5, 1)
    t:equal(t:marks(3, 1), {})
    t:match(3, 1, 6, 1)
  end,

  ["count freezes tiles at random"] = function(t)
    local game = t:start { size = "6x4", pictures = 2, options = { count = 3 } }
    t:equal(#game:tiles("ice"), 3)
  end,

  ["all thaws when no move is left"] = function(t)
    t:start { legend = { I = { picture = 9, ice = 2 } }, layout = { "1 1 _ I 9" } }
    t:match(1, 1, 2, 1)
    t:equal(t:can_match(4, 1, 5, 1), true)
  end,
}
