-- Gravity goes round a list of directions.
local signs = { down = "↓", left = "←", up = "↑", right = "→" }

local function turn(game, opt)
  if #opt.order == 0 then return end
  game.gravity = opt.order[math.floor(game.pairs / opt.every) % #opt.order + 1]
  game:gauge({ en = "Next fall", zh = "下次滑向" }, signs[game.gravity] or game.gravity)
end

return {
  api = 1,
  name = { en = "Rotating gravity", zh = "旋转重力" },
  about = { en = "Gravity turns after each match.", zh = "每次消除后，重力都会转向。" },
  options = { order = { "down", "left", "up", "right" }, every = 1 }, -- matches in each direction
  limits = {
    every = { min = 1, whole = true },
    order = { "none", "down", "up", "left", "right", "apart-x", "together-x", "apart-y", "together-y",
      "shear-x", "shear-y", "outward", "inward" },
  },
  labels = {
    order = { en = "Order of directions", zh = "方向顺序" },
    every = { en = "Matches in each direction", zh = "每个方向的步数" },
  },

  setup = turn,
  refill = turn, -- the last hook of a move, when the tiles have fallen
}
