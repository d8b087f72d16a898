-- After each match, some rows move on by one cell. What leaves one end enters at the other.
local function each_belt(game, opt, act)
  local rows = #opt.rows > 0 and opt.rows or { math.ceil(game.height / 2) }
  local rightward = opt.direction == "right"
  for _, y in ipairs(rows) do
    if y > game.height then error("the board has no row " .. y) end
    local belt = {} -- its columns, from the end that tiles move toward
    for i = 1, game.width do
      local x = rightward and game.width + 1 - i or i
      if game:cell(x, y) == "tile" or game:cell(x, y) == "empty" then belt[#belt + 1] = x end
    end
    act(belt, y, rightward and "arrow-right" or "arrow-left")
    rightward = not rightward
  end
end

local function convey(game, opt, moving)
  for _, arrow in ipairs { "arrow-left", "arrow-right" } do
    for _, tile in ipairs(game:tiles(arrow)) do
      if tile.y ~= tile.belt then tile:unmark(arrow) end
    end
  end
  each_belt(game, opt, function(belt, y, arrow)
    for i, x in ipairs(belt) do
      if moving and belt[i + 1] then game:swap(x, y, belt[i + 1], y) end
      local tile = game:tile(x, y)
      if tile then tile.belt = y; tile:mark(arrow) end
    end
  end)
end

return {
  api = 1,
  name = { en = "Conveyor", zh = "传送带" },
  about = { en = "Rows with arrows move after each match.", zh = "每次消除后，带箭头的行都会移动。" },
  options = { rows = {}, direction = "right" }, -- no rows: the middle one. Each runs against the one before.
  limits = { rows = { min = 1, max = 60, whole = true }, direction = { "left", "right" } },
  labels = {
    rows = { en = "Rows, such as [2, 4]", zh = "移动的行，如 [2, 4]" },
    direction = { en = "First row moves", zh = "首行方向" },
    left = { en = "Left", zh = "向左" },
    right = { en = "Right", zh = "向右" },
  },
  setup = function(game, opt) convey(game, opt, false) end,
  settle = function(game, opt) convey(game, opt, true) end,
}
