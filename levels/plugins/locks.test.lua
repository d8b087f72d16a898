return {
  ["a lock opens when all the keys with its number have gone"] = function(t)
    t:start {
      legend = {
        K = { picture = 1, key = 1 }, L = { picture = 2, lock = 1 },
        J = { picture = 3, key = 2 }, M = { picture = 4, lock = 2 },
      },
      layout = { "K K K K L 2 J J M 4" },
    }
    t:match(1, 1, 2, 1)
    t:equal(t:marks(5, 1), { lock = 1 })
    t:equal(t:can_match(5, 1, 6, 1), false)
    t:match(3, 1, 4, 1)
    t:match(5, 1, 6, 1)
    t:equal(t:marks(9, 1), { lock = 2 })
  end,
}
