-- A tile may push the tiles in front of it along into free space, if it then faces a partner.
local directions = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

-- The tiles that a push moves, nearest first, and how many cells they have room to go.
local function train(game, tile, dx, dy)
  local tiles, room, x, y = {}, 0, tile.x, tile.y
  while tile and game:can_pick(tile) do
    tiles[#tiles + 1], x, y = tile, x + dx, y + dy
    tile = game:tile(x, y)
  end
  while game:cell(x + room * dx, y + room * dy) == "empty" do room = room + 1 end
  return tiles, room
end

-- The partners that a tile would face from a cell, to either side of its way there.
local function facing(game, tile, cell)
  local found, dx, dy = {}, cell.x == tile.x and 1 or 0, cell.y == tile.y and 1 or 0
  for side = -1, 1, 2 do
    local other = game:first_tile(cell, side * dx, side * dy)
    if other and game:matches(tile, other) and game:can_pick(other) then found[#found + 1] = other end
  end
  return found
end

local function choices(game, picks)
  local tile, stops = picks[1], {}
  if #picks == 0 then return nil end
  if #picks == 2 then return facing(game, tile, picks[2]) end
  for _, way in ipairs(directions) do
    local _, room = train(game, tile, way[1], way[2])
    for step = 1, room do
      local cell = { x = tile.x + step * way[1], y = tile.y + step * way[2] }
      if #facing(game, tile, cell) > 0 then stops[#stops + 1] = cell end
    end
  end
  return stops
end

local function push(game, picks)
  local tile, dx, dy = picks[1], picks[2].x - picks[1].x, picks[2].y - picks[1].y
  local length = math.abs(dx + dy)
  local tiles = train(game, tile, dx / length, dy / length)
  for i = #tiles, 1, -1 do tiles[i]:move(tiles[i].x + dx, tiles[i].y + dy) end
  game:sound("slide")
  return { tile, picks[3] }
end

return {
  api = 2,
  name = { en = "Push", zh = "推牌" },
  about = { en = "Drag a tile to push its row along, until it faces its partner.", zh = "拖动一张牌推着整行走，让它正对自己的同伴。" },
  sets = 2,
  art = { pushable = "push/pushable.png" },
  sounds = { slide = "push/slide.wav" },
  actions = {
    { name = "push", label = { en = "Push", zh = "推动" }, targets = { "tile", "drag", "tile" }, marks = { "pushable" },
      direct = true, needed = true, choices = choices, run = push },
  },
  level = function(level) level.turns = level.turns == 0 and 0 or 1 end,
}
