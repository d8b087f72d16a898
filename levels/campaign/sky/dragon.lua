-- Needs `portals`, whose ends are walls: no other line touches one.
local winds = { "down", "left", "up", "right" }

return require("fight") {
  id = "dragon",
  name = { en = "The Dragon King", zh = "云海龙王" },
  health = 48,
  is_weak_spot = function(game, move)
    for _, cell in ipairs(move.path) do
      if game:cell(cell.x, cell.y) == "wall" then return true end
    end
  end,
  attack = { en = "Gale in", zh = "狂风倒数" },
  every = 5,
  strike = function(game) game:slide(winds[game:random(#winds)]) end,
  lines = {
    greeting = { en = "A guest! Show me what you have learned.", zh = "稀客！让本王看看你的本事。" },
    taunts = {
      { en = "Wind, rise!", zh = "风来！" },
      { en = "That was only the tip of my tail.", zh = "本王只动了动尾巴尖。" },
      { en = "Clouds never keep still.", zh = "云，可不会待着不动。" },
    },
    hurt = { en = "By my whiskers! You are good.", zh = "好家伙，胡子都气歪了！" },
    beaten = { en = "“The pearl is yours, master of links.”", zh = "“龙珠归你了，连连看大师。”" },
  },
}
