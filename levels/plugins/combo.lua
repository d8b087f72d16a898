-- A run of quick matches pays a bonus each time it grows by `every`.
return {
  api = 1,
  name = { en = "Combo bonus", zh = "连击奖励" },
  about = { en = "Long runs of quick matches pay extra.", zh = "连续快速消除可得额外奖励。" },
  options = { every = 5, points = 50 },
  limits = { every = { min = 2, max = 100, whole = true }, points = { min = 0, max = 1000 } },
  labels = {
    every = { en = "Matches in a run", zh = "所需连击数" },
    points = { en = "Bonus points", zh = "奖励分数" },
  },

  on_match = function(game, move, opt)
    if game.combo % opt.every == 0 then
      local bonus = math.min(game.combo / opt.every, 10) * opt.points
      game:add_score(bonus)
      game:say { en = game.combo .. " in a row! +" .. bonus, zh = game.combo .. " 连击！+" .. bonus }
    end
    game.vars.best = math.max(game.vars.best or 0, game.combo)
    game:gauge({ en = "Best run", zh = "最长连击" }, game.vars.best)
  end,
}
