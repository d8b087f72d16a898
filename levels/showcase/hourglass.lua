-- A whole level in Lua, with its own gravity and refill.
local pours = 12 -- pairs still to come

-- A grain falls straight down, or else rolls off to one side.
local function fall(game, tile)
  local x, y = tile.x, tile.y + 1
  local side = (x + y) % 2 * 2 - 1
  return tile:move(x, y) or tile:move(x + side, y) or tile:move(x - side, y)
end

local function settle(game)
  local tiles = game:tiles()
  for i = #tiles, 1, -1 do -- the lowest first
    while fall(game, tiles[i]) do end
  end
end

local function show(game) game:gauge({ en = "To pour", zh = "待落下" }, 2 * pours) end

return {
  api = 1,
  name = { en = "Hourglass", zh = "沙漏" },
  about = { en = "Tiles run down like sand, and more pour in at the top.", zh = "牌像沙子一样流下，上方还会不断落入新的。" },

  level = function(level)
    level.layout = [[
      ??????????
      ??????????
      .????????.
      ..??????..
      ...????...
      ..??????..
      .????????.
      ??????????
    ]]
    level.pictures = 10
    level.spread = true
    level.time = "3:30"
  end,

  setup = show,
  settle = settle,

  refill = function(game)
    local room = {}
    for x = 1, game.width do
      if game:cell(x, 1) == "empty" then room[#room + 1] = x end
    end
    if pours == 0 or #room < 2 then return end
    local picture = game:random(game.pictures)
    for _, x in ipairs(game:sample(room, 2)) do
      local grain = game:spawn(x, 1, picture, "above")
      while fall(game, grain) do end
    end
    pours = pours - 1
    show(game)
  end,
}
