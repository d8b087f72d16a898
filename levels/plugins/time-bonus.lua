-- Each match puts seconds back on the countdown, and a tile with a clock gives more.
return {
  api = 1,
  name = { en = "Time bonus", zh = "时间奖励" },
  about = { en = "Each match adds time. Clocks add more.", zh = "每次消除都会加时，时钟加得更多。" },
  options = { seconds = 2 },
  limits = { seconds = { min = 0, max = 600 } },
  labels = { seconds = { en = "Seconds for a match", zh = "每次加时秒数" } },
  tiles = {
    { letter = "T", properties = { clock = 10 }, mark = "clock", name = { en = "Clock", zh = "时钟" } },
  },

  on_enter = function(game, tile)
    if tile.clock then tile:mark("clock") end
  end,

  on_match = function(game, move, opt)
    local seconds = opt.seconds
    for _, tile in ipairs(move.tiles) do
      seconds = seconds + (tile.clock == true and 10 or tile.clock or 0)
    end
    game:add_time(seconds)
  end,
}
