-- Needs `hidden`, which turns her tiles back.
return require("fight") {
  id = "fox",
  name = { en = "Madam Russet", zh = "红尾夫人" },
  health = 54,
  is_weak_spot = function(game, move) return move.turns >= 2 end,
  attack = { en = "Trick in", zh = "戏法倒数" },
  every = 5,
  strike = function(game)
    for _, tile in ipairs(game:sample(game:tiles(), 4)) do tile:mark("hidden") end
  end,
  lines = {
    greeting = { en = "Chicks? What chicks, my dear?", zh = "小鸡？亲爱的，哪有什么小鸡？" },
    taunts = {
      { en = "Now you see it…", zh = "看好了，变！" },
      { en = "Lost something, darling?", zh = "丢东西啦，亲爱的？" },
      { en = "You think in such straight lines.", zh = "你呀，就是不会拐弯。" },
    },
    hurt = { en = "My tail! I had just brushed it!", zh = "我的尾巴！刚梳好的！" },
    beaten = { en = "“Keep your chicks. I prefer grapes.”", zh = "“小鸡还你，我还是去吃葡萄吧。”" },
  },
}
