-- The level's goal must be reached within a number of matches.
local function show(game, opt)
  game:gauge({ en = "Moves left", zh = "剩余步数" }, opt.limit - game.pairs)
end

return {
  api = 1,
  name = { en = "Move limit", zh = "限定步数" },
  about = { en = "Reach the goal before the moves run out.", zh = "在步数用完之前达成目标。" },
  options = { limit = 30 },
  limits = { limit = { min = 1, max = 9999, whole = true } },
  labels = { limit = { en = "Moves", zh = "步数" } },

  setup = show,
  on_match = function(game, move, opt) show(game, opt) end,
  outcome = function(game, opt)
    if game.pairs >= opt.limit then -- "over" lets the last move still win
      return "over", { en = "The move limit is used up.", zh = "步数用完了。" }
    end
  end,
}
