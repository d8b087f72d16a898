-- Tiles show numbers, and two go together when they add up to `total`.
local endless = false

local function show(game, tile) tile:mark("number", tile.picture) end

return {
  api = 1,
  name = { en = "Sums", zh = "凑数" },
  about = { en = "Match two numbers that add up to the total.", zh = "把加起来等于目标的两个数连起来。" },
  options = { total = 10 },
  limits = { total = { min = 2, max = 1000, whole = true } },
  labels = { total = { en = "Total", zh = "目标和" } },

  level = function(level, opt)
    if not level.pictures then level.pictures, level.spread = opt.total - 1, true end
    endless = level.refill == "endless"
  end,
  setup = function(game, opt) game:gauge({ en = "Make", zh = "凑成" }, opt.total) end,
  on_enter = show,
  match = function(a, b, opt) return a.picture + b.picture == opt.total end,
  -- To leave a move, endless refills may change a tile that was already there.
  refill = function(game)
    for _, tile in ipairs(endless and game:tiles() or {}) do show(game, tile) end
  end,
}
