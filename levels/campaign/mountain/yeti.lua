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
  lines = [[
    greeting: Who woke me? It's only been a century. | 谁吵醒我？我才睡了一百年。
    taunt: Ah… ah… ACHOO! | 阿……阿……阿嚏！
    taunt: Cold hands, little climber? | 小家伙，手冻僵了吧？
    taunt: Leave my snow piles alone! | 别动我的雪堆！
    hurt: Oof! Who rolled that snowball? | 哎哟！谁滚的大雪球？
    beaten: “Climb on, then. But quietly!” | “上去吧，脚步轻一点！”
    gloat: “Back to sleep.” You needed more long lines. | “接着睡喽。”要多连长线才行。
  ]],
}
