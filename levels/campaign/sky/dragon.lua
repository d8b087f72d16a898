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
  lines = [[
    greeting: A guest! Show me what you have learned. | 稀客！让本王看看你的本事。
    taunt: Wind, rise! | 风来！
    taunt: That was only the tip of my tail. | 本王只动了动尾巴尖。
    taunt: Clouds never keep still. | 云，可不会待着不动。
    hurt: By my whiskers! You are good. | 好家伙，胡子都气歪了！
    beaten: “The pearl is yours, master of links.” | “龙珠归你了，连连看大师。”
    gloat: “The pearl stays with me.” You needed more lines through portals. | “龙珠还得归本王。”要多穿过传送门连线才行。
  ]],
}
