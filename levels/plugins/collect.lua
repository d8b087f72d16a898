-- The game is won by clearing `count` tiles of one picture.
local collected = 0

local function show(game, opt)
  game:gauge({ en = "Collect", zh = "收集" }, math.min(collected, opt.count) .. "/" .. opt.count, opt.picture)
end

return {
  api = 1,
  name = { en = "Collect", zh = "收集" },
  about = { en = "Clear enough of the starred picture to win.", zh = "消除足够多带星的图案即可获胜。" },
  options = { picture = 1, count = 8 },
  limits = { picture = { min = 1, max = 9999, whole = true }, count = { min = 1, whole = true } },
  labels = {
    picture = { en = "Picture number", zh = "图案编号" },
    count = { en = "Tiles to clear", zh = "需消除张数" },
  },

  setup = show,
  on_enter = function(game, tile, opt)
    if tile.picture == opt.picture then tile:mark("star") end
  end,
  on_match = function(game, move, opt)
    for _, tile in ipairs(move.tiles) do
      if tile.picture == opt.picture then collected = collected + 1 end
    end
    show(game, opt)
  end,
  outcome = function(game, opt)
    if collected >= opt.count then return "won", { en = "All collected!", zh = "收集完成！" } end
    if game.count == 0 then return "lost", { en = "The tiles ran out first.", zh = "牌先用完了。" } end
  end,
}
