-- Each match adds time: less in each wave, and at last none, so every run ends.
-- Gravity turns with the wave, which stirs the tiles that had settled out of reach.
local falls = { "down", "left", "up", "right" }

local function wave(game, opt) return math.floor(game.pairs / opt.pairs) + 1 end

local function bonus(game, opt) return math.max(opt.seconds - (wave(game, opt) - 1) * opt.less, 0) end

local function show(game, opt)
  game:gauge({ en = "Wave", zh = "波次" }, wave(game, opt))
  game:gauge({ en = "Bonus seconds", zh = "每次加秒" }, bonus(game, opt))
end

return {
  api = 1,
  name = { en = "Waves", zh = "一波又一波" },
  about = { en = "Matches add less time in each wave.", zh = "每过一波，消除加的时间就更少。" },
  options = { pairs = 15, seconds = 3.5, less = 0.25 }, -- matches in a wave, the first bonus, and its fall
  limits = { pairs = { min = 1, whole = true }, seconds = { min = 0, max = 600 }, less = { min = 0 } },

  setup = show,
  on_match = function(game, move, opt) game:add_time(bonus(game, opt)) end,
  refill = function(game, opt) -- the last hook of a move, when the tiles have fallen
    if game.pairs % opt.pairs ~= 0 then return end
    local number = wave(game, opt)
    game.gravity = falls[(number - 1) % #falls + 1]
    game:say { en = "Wave " .. number .. ": gravity turns", zh = "第 " .. number .. " 波：重力转向" }
    show(game, opt)
  end,
}
