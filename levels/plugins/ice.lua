-- A frozen tile cannot be picked. Its `ice` is how many neighbours must go before it thaws.
local function freeze(tile, layers)
  tile.ice = layers > 0 and layers or nil
  tile:unmark("ice")
  tile:unmark("cracked-ice")
  if layers > 0 then tile:mark(layers > 1 and "ice" or "cracked-ice") end
end

return {
  api = 1,
  name = { en = "Ice", zh = "冰块" },
  about = { en = "Ice cracks, then thaws, as its neighbours go.", zh = "消除旁边的牌，冰会先裂开，再融化。" },
  options = { count = 8 }, -- tiles to freeze at random, where the layout has no ice
  limits = { count = { min = 0, whole = true } },
  labels = { count = { en = "Tiles frozen at random", zh = "随机冰冻张数" } },
  tiles = {
    { letter = "I", properties = { ice = 2 }, mark = "ice", name = { en = "Ice", zh = "冰块" } },
    { letter = "C", properties = { ice = 1 }, mark = "cracked-ice", name = { en = "Thin ice", zh = "碎冰" } },
  },

  setup = function(game, opt)
    for _, tile in ipairs(game:tiles()) do
      if tile.ice then freeze(tile, tile.ice == true and 1 or tile.ice) end
    end
    if #game:tiles("ice") + #game:tiles("cracked-ice") > 0 then return end
    for _, tile in ipairs(game:sample(game:tiles(), opt.count)) do freeze(tile, 2) end
  end,
  can_pick = function(game, tile) return not tile.ice end,
  on_match = function(game, move)
    for _, tile in ipairs(move:neighbours()) do
      if tile.ice then freeze(tile, tile.ice - 1) end
    end
  end,
  -- Ice with nothing left beside it would never thaw.
  on_stuck = function(game)
    for _, tile in ipairs(game:tiles()) do
      if tile.ice then freeze(tile, 0) end
    end
  end,
}
