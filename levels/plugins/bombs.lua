-- A bomb counts down with each match. If it is still there at 0, the game is lost.
local exploded = false

local function arm(tile, fuse)
  tile.bomb = fuse
  tile:mark("bomb", fuse)
end

return {
  api = 1,
  name = { en = "Bombs", zh = "炸弹" },
  about = { en = "Clear each bomb before it counts down to 0.", zh = "在倒数到 0 之前消除每一颗炸弹。" },
  options = { count = 3, fuse = 12 }, -- where the layout has none: how many, and the matches between them
  limits = { count = { min = 0, whole = true }, fuse = { min = 1, max = 999, whole = true } },
  labels = {
    count = { en = "Random bombs", zh = "随机炸弹数" },
    fuse = { en = "Matches between bombs", zh = "炸弹间隔步数" },
  },
  tiles = {
    { letter = "B", properties = { bomb = 15 }, mark = "bomb", name = { en = "Bomb", zh = "炸弹" } },
  },

  setup = function(game, opt)
    for _, tile in ipairs(game:tiles()) do
      if tile.bomb then arm(tile, tile.bomb == true and opt.fuse or tile.bomb) end
    end
    if #game:tiles("bomb") > 0 then return end
    for i, tile in ipairs(game:sample(game:tiles(), opt.count)) do arm(tile, i * opt.fuse) end
  end,
  on_match = function(game)
    for _, tile in ipairs(game:tiles("bomb")) do
      arm(tile, tile.bomb - 1)
      exploded = exploded or tile.bomb <= 0
    end
  end,
  outcome = function()
    if exploded then return "lost", { en = "A bomb went off.", zh = "炸弹爆炸了。" } end
  end,
}
