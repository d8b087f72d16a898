-- Needs `portals`, whose ends are walls: no other line touches one.
local function is_through_portal(game, move)
  for _, cell in ipairs(move.path) do
    if game:cell(cell.x, cell.y) == "wall" then return true end
  end
end
local function winds() return { "down", "left", "up", "right" } end
local function blow(game, wind) game:slide(wind) end

return require("fight") {
  id = "dragon", name = { en = "The Dragon King", zh = "云海龙王" }, health = 84, is_weak_spot = is_through_portal,
  strike = { label = { en = "Gale in", zh = "狂风倒数" }, every = 3, count = 1, targets = winds, hit = blow },
  greeting = { en = "A guest! Show me what you have learned.", zh = "稀客！让本王看看你的本事。" },
  taunts = {
    { en = "Wind, rise!", zh = "风来！" }, { en = "That was only the tip of my tail.", zh = "本王只动了动尾巴尖。" },
    { en = "Clouds never keep still.", zh = "云，可不会待着不动。" },
  },
  hurt = { en = "By my whiskers! You are good.", zh = "好家伙，胡子都气歪了！" },
  beaten = { en = "“The pearl is yours, master of links.”", zh = "“龙珠归你了，连连看大师。”" },
  gloat = { en = "“The pearl stays with me.” You needed more lines through portals.", zh = "“龙珠还得归本王。”要多穿过传送门连线才行。" },
}
