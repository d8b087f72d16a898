-- A plugin. A level beside this file uses it by listing the file's name under `rules`.
-- docs/scripting.md is a tutorial, and docs/scripting-reference.md has the whole API.

local best = 0 -- locals and globals are undone and replayed with the board

---@type Plugin
return {
  api = 2,
  name = "NAME",
  about = { en = "Longer lines score more.", zh = "连线越长，得分越高。" },

  -- A level may set these, as in `rules: [{my-plugin: {points: 5}}]`.
  options = { points = 2 },

  -- Runs once, after the deal.
  setup = function(game)
    game:gauge({ en = "Longest", zh = "最长连线" }, best)
  end,

  -- Runs when a pair has left the board, before the tiles slide.
  on_match = function(game, move, opt)
    game:add_score(opt.points * move.length)
    if move.length > best then
      best = move.length
      game:gauge({ en = "Longest", zh = "最长连线" }, best)
    end
  end,

  -- More hooks: level, shape, on_enter, match, link, can_pick, settle, refill, on_timer, on_stuck, outcome.
}
