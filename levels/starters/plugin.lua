-- A plugin. A level beside this file uses it by listing the file's name under `rules`. || 这是一个插件。同一文件夹里的关卡在 `rules` 中写上这个文件的名字，就能用它。
-- docs/scripting.md is a tutorial, and docs/scripting-reference.md has the whole API. || 入门见 docs/zh/levels.md，完整的 API 见 docs/scripting-reference.md。

local best = 0 -- locals and globals are undone and replayed with the board || 撤销和回放时，局部变量和全局变量会随棋盘一起恢复

---@type Plugin
return {
  api = 2,
  name = "NAME",
  about = { en = "Longer lines score more.", zh = "连线越长，得分越高。" },

  -- A level may set these, as in `rules: [{my-plugin: {points: 5}}]`. || 关卡可以改这些选项，例如 `rules: [{my-plugin: {points: 5}}]`。
  options = { points = 2 },

  -- Runs once, after the deal. || 发牌之后运行一次。
  setup = function(game)
    game:gauge({ en = "Longest", zh = "最长连线" }, best)
  end,

  -- Runs when a pair has left the board, before the tiles slide. || 每消除一对牌就运行一次，此时其他牌还没有滑动。
  on_match = function(game, move, opt)
    game:add_score(opt.points * move.length)
    if move.length > best then
      best = move.length
      game:gauge({ en = "Longest", zh = "最长连线" }, best)
    end
  end,

  -- More hooks: level, shape, on_enter, match, link, can_pick, settle, refill, on_timer, on_stuck, outcome. || 其他钩子：level、shape、on_enter、match、link、can_pick、settle、refill、on_timer、on_stuck、outcome。
}
