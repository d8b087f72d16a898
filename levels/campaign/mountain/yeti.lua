-- Needs `stacks` for his weak spot, and `ice`, which thaws what he freezes.
return require("fight") {
  id = "yeti",
  name = { en = "Old Frostbeard", zh = "白胡子雪怪" },
  health = 58,
  is_weak_spot = function(game, move) -- a pile's next tile has already come up
    return game:tile(move.a.x, move.a.y) or game:tile(move.b.x, move.b.y)
  end,
  attack = { en = "Frost in", zh = "寒气倒数" },
  every = 5,
  strike = function(game)
    for _, tile in ipairs(game:sample(game:tiles(), 4)) do
      tile.ice = 1
      tile:mark("cracked-ice")
    end
  end,
  lines = {
    greeting = { en = "Who woke me? It's only been a century.", zh = "谁吵醒我？我才睡了一百年。" },
    taunts = {
      { en = "Ah… ah… ACHOO!", zh = "阿……阿……阿嚏！" },
      { en = "Cold hands, little climber?", zh = "小家伙，手冻僵了吧？" },
      { en = "Leave my snow piles alone!", zh = "别动我的雪堆！" },
    },
    hurt = { en = "Oof! That pile was my pillow!", zh = "哎哟！那一堆是我的枕头！" },
    beaten = { en = "“Climb on, then. But quietly!”", zh = "“上去吧，脚步轻一点！”" },
  },
}
