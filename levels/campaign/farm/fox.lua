-- Needs `hidden`, which turns her tiles back.
local function has_two_turns(game, move) return move.turns >= 2 end
local function tiles(game) return game:tiles() end
local function turn_over(game, tile) tile:mark("hidden") end

return require("fight") {
  id = "fox", name = { en = "Madam Russet", zh = "红尾夫人" }, health = 67, is_weak_spot = has_two_turns,
  strike = { label = { en = "Trick in", zh = "戏法倒数" }, every = 5, count = 4, targets = tiles, hit = turn_over },
  lines = [[
    greeting: Chicks? What chicks, my dear? | 小鸡？亲爱的，哪有什么小鸡？
    taunt: Now you see it… | 看好了，变！
    taunt: Lost something, darling? | 丢东西啦，亲爱的？
    taunt: You think in such straight lines. | 你呀，就是不会拐弯。
    hurt: My tail! I had just brushed it! | 我的尾巴！刚梳好的！
    beaten: “Keep your chicks. I prefer grapes.” | “小鸡还你，我还是去吃葡萄吧。”
    gloat: “Outfoxed, my dear.” You needed more lines with two turns. | “还是我更狡猾。”要多连拐两个弯的线才行。
  ]],
}
