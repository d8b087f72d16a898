-- Needs `crates` after it, so that a crate is still there when the blow is judged.
return require("fight") {
  id = "crab",
  name = { en = "Foreman Pinch", zh = "大钳工头" },
  health = 50,
  is_weak_spot = function(game, move)
    for _, tile in ipairs(move:neighbours()) do
      if tile.crate then return true end
    end
  end,
  attack = { en = "Crates in", zh = "扔箱倒数" },
  every = 4,
  strike = function(game)
    for _, cell in ipairs(game:sample(game:empty_cells(), 3)) do game:spawn(cell.x, cell.y, "X", "above") end
  end,
  lines = {
    greeting = { en = "Nothing leaves my dock unsigned!", zh = "没我签字，谁也别想出港！" },
    taunts = {
      { en = "Special delivery!", zh = "快递到啦，接着！" },
      { en = "Mind your toes!", zh = "小心砸脚！" },
      { en = "I never back down. Only sideways.", zh = "我从不后退，只会横着走。" },
    },
    hurt = { en = "Hey! Those were marked fragile!", zh = "喂！上面写着轻拿轻放！" },
    beaten = { en = "“All right, I'll sign. Off you sail!”", zh = "“好啦好啦，我签字。开船吧！”" },
  },
}
