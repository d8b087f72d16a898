-- Needs `hidden`, which turns her tiles back.
local function has_two_turns(game, move) return move.turns >= 2 end
local function tiles(game) return game:tiles() end
local function turn_over(game, tile) tile:mark("hidden") end

return require("fight") {
  id = "fox", name = { en = "Madam Russet", zh = "红尾夫人" }, health = 67, is_weak_spot = has_two_turns,
  strike = { label = { en = "Trick in", zh = "戏法倒数" }, every = 5, count = 4, targets = tiles, hit = turn_over },
  greeting = { en = "Chicks? What chicks, my dear?", zh = "小鸡？亲爱的，哪有什么小鸡？" },
  taunts = {
    { en = "Now you see it…", zh = "看好了，变！" }, { en = "Lost something, darling?", zh = "丢东西啦，亲爱的？" },
    { en = "You think in such straight lines.", zh = "你呀，就是不会拐弯。" },
  },
  hurt = { en = "My tail! I had just brushed it!", zh = "我的尾巴！刚梳好的！" },
  beaten = { en = "“Keep your chicks. I prefer grapes.”", zh = "“小鸡还你，我还是去吃葡萄吧。”" },
  gloat = { en = "“Outfoxed, my dear.” You needed more lines with two turns.", zh = "“还是我更狡猾。”要多连拐两个弯的线才行。" },
}
