-- Needs `ice`, which thaws what he freezes.
local function is_long(game, move) return move.length >= 7 end -- steps, so eight cells with both ends
local function tiles(game) return game:tiles() end
local function freeze(game, tile)
  tile.ice = 1
  tile:mark("cracked-ice")
end

return require("fight") {
  id = "yeti", name = { en = "Old Frostbeard", zh = "白胡子雪怪" }, health = 72, is_weak_spot = is_long,
  strike = { label = { en = "Frost in", zh = "寒气倒数" }, every = 4, count = 5, targets = tiles, hit = freeze },
  greeting = { en = "Who woke me? It's only been a century.", zh = "谁吵醒我？我才睡了一百年。" },
  taunts = {
    { en = "Ah… ah… ACHOO!", zh = "阿……阿……阿嚏！" }, { en = "Cold hands, little climber?", zh = "小家伙，手冻僵了吧？" },
    { en = "Leave my snow piles alone!", zh = "别动我的雪堆！" },
  },
  hurt = { en = "Oof! Who rolled that snowball?", zh = "哎哟！谁滚的大雪球？" },
  beaten = { en = "“Climb on, then. But quietly!”", zh = "“上去吧，脚步轻一点！”" },
  gloat = { en = "“Back to sleep.” You needed more long lines.", zh = "“接着睡喽。”要多连长线才行。" },
}
