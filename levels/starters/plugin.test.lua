-- Tests of the plugin beside this file. `game test` runs them, and docs/testing.md lists what t can do. || 旁边那个插件的测试。用 `game test` 运行；t 的用法见 docs/testing.md。

---@type table<string, fun(t: Test)>
return {
  ["a longer line scores more"] = function(t)
    local game = t:start { -- any keys of a level, and the plugin's options || 可以写关卡的任何设置项，以及插件的选项
      layout = {
        "1 _ _ 1",
        "2 2 3 3",
      },
      options = { points = 5 },
    }
    t:match(1, 1, 4, 1) -- column and row of each tile || 两张牌各自的列号和行号
    t:equal(game.score, 10 + 3 * 5)
    t:equal(t:gauge("Longest"), 3)
    t:board {
      "_ _ _ _",
      "2 2 3 3",
    }
  end,

  ["the longest line is remembered to the end"] = function(t)
    t:start { layout = { "1 _ 1 2 2" } }
    t:match(1, 1, 3, 1)
    t:wait(5)
    t:match(4, 1, 5, 1)
    t:equal(t:variable("best"), 2)
    t:equal(t.outcome, "won")
  end,
}
