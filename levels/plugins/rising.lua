-- On a timer, a new row of pairs pushes in from below. A tile pushed off the top loses the game.
local flooded = false

local function lift(game, x)
  local top = game.height
  while game:tile(x, top) do top = top - 1 end
  if game:cell(x, top) ~= "empty" then flooded = true return end
  for y = top + 1, game.height do game:tile(x, y):move(x, y - 1) end
end

return {
  api = 1,
  name = { en = "Rising tiles", zh = "水涨船高" },
  about = { en = "New rows push up from below. Keep them from the top.", zh = "新的一行不断从下方顶上来，别让牌冲出顶部。" },
  options = { seconds = 20 },
  limits = { seconds = { min = 1, max = 3600 } },
  labels = { seconds = { en = "Seconds between rows", zh = "每行间隔秒数" } },

  setup = function(game, opt) game:every(opt.seconds) end,
  on_timer = function(game)
    local columns = {}
    for x = 1, game.width do
      local cell = game:cell(x, game.height)
      if cell == "tile" or cell == "empty" then columns[#columns + 1] = x end
    end
    columns = game:sample(columns, #columns - #columns % 2)
    for _, x in ipairs(columns) do lift(game, x) end
    if flooded then return end
    for i = 1, #columns, 2 do
      local picture = game:random(math.max(game.pictures, 1))
      game:spawn(columns[i], game.height, picture, "below")
      game:spawn(columns[i + 1], game.height, picture, "below")
    end
  end,
  outcome = function()
    if flooded then return "lost", { en = "The tiles reached the top.", zh = "牌冲出了顶部。" } end
  end,
}
