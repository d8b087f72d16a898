-- A tile's `under` is how many more lie beneath it. They are dealt as refills, and buried at the start.
local at_random = false

local function depth(entry)
  return type(entry) == "table" and (entry.under == true and 1 or entry.under) or 0
end

local function count_buried(level)
  local count = 0
  for letter in table.concat(level.layout or {}):gmatch("%a") do count = count + depth(level.legend[letter]) end
  return count
end

return {
  api = 2,
  name = { en = "Stacks", zh = "叠牌" },
  about = { en = "Some tiles lie on others, which come up as they go.", zh = "有些牌下面还压着牌，消除后才会露出来。" },
  options = { pairs = 6 }, -- to bury at random, where the layout has no stacks
  limits = { pairs = { min = 0, max = 500, whole = true } },
  labels = { pairs = { en = "Pairs buried at random", zh = "随机压在下面的对数" } },
  tiles = {
    { letter = "S", properties = { under = 1 }, mark = "stack", name = { en = "Two high", zh = "两层" } },
    { letter = "D", properties = { under = 2 }, mark = "stack", name = { en = "Three high", zh = "三层" } },
  },
  art = { stack = "stacks/stack.png" }, -- for the editor; in a game, piles show by themselves

  level = function(level, opt)
    local count = count_buried(level)
    if count % 2 == 1 then error(count .. " tiles lie beneath others, which is odd: add or remove one") end
    at_random = count == 0
    if level.refill ~= "endless" then level.refill = level.refill + (at_random and opt.pairs or count / 2) end
    level.spread = true
  end,
  setup = function(game, opt)
    local tiles = {}
    for _, tile in ipairs(game:tiles()) do
      for _ = 1, depth { under = tile.under } do game:bury(tile) end
      if not tile.single then tiles[#tiles + 1] = tile end
    end
    if not at_random or #tiles == 0 then return end
    tiles = game:sample(tiles)
    for i = 0, 2 * opt.pairs - 1 do game:bury(tiles[i % #tiles + 1]) end
  end,
  -- The last pair may lie in one pile, where no shuffle could part it. So the piles topple.
  on_stuck = function(game)
    local room = game:sample(game:empty_cells())
    for _, tile in ipairs(game:tiles()) do
      local x, y = tile.x, tile.y
      while #room > 0 and game:beneath(game:tile(x, y)) > 0 do
        local cell = table.remove(room)
        game:lift(game:tile(x, y), cell.x, cell.y)
      end
    end
    game:slide(game.gravity)
  end,
}
