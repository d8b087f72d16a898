-- A line that runs into a portal comes out of its twin, in any direction. The turns on both sides add up.
local passages = {} -- each { from = cell, to = cell }, once for each way
local looks = { "portal", "amber-portal" }

-- The line with the fewest turns, and how many those are.
local function straightest(game, from, to, most)
  for turns = 0, most do
    local line = game:line(from, to, turns)
    if line then return line, turns end
  end
end

return {
  api = 2,
  name = { en = "Portals", zh = "传送门" },
  about = { en = "A line may enter a portal and leave by its twin.", zh = "连线可以从一个传送门进去，再从同色的另一个出来。" },
  art = { portal = "portals/portal.png", ["amber-portal"] = "portals/amber-portal.png" },
  sounds = { warp = "portals/warp.wav" },
  tiles = {
    { letter = "P", properties = { single = true, portal = 1 }, mark = "portal", name = { en = "Blue portal", zh = "蓝色传送门" } },
    { letter = "Q", properties = { single = true, portal = 2 }, mark = "amber-portal", name = { en = "Amber portal", zh = "橙色传送门" } },
  },

  setup = function(game)
    local ends = {}
    for _, tile in ipairs(game:tiles()) do
      if tile.portal then -- it stands in the layout as a tile, and becomes part of the ground
        local number = tonumber(tile.portal) or 1
        ends[number] = ends[number] or {}
        table.insert(ends[number], { x = tile.x, y = tile.y })
        tile:remove()
        game:set_cell(tile.x, tile.y, "wall")
        game:mark_cell(tile.x, tile.y, looks[(number - 1) % 2 + 1], number > 2 and number or nil)
      end
    end
    for number, cells in pairs(ends) do
      if #cells ~= 2 then error("portal " .. number .. " needs two ends, but has " .. #cells) end
      table.insert(passages, { from = cells[1], to = cells[2] })
      table.insert(passages, { from = cells[2], to = cells[1] })
    end
  end,
  link = function(game, a, b)
    if game:line(a, b) then return nil end
    for _, passage in ipairs(passages) do
      local there, turns = straightest(game, a, passage.from, game.turns)
      local onward = there and game:line(passage.to, b, game.turns - turns)
      if onward then return { there, onward } end
    end
  end,
  on_match = function(game, move)
    for _, cell in ipairs(move.path) do
      if game:cell(cell.x, cell.y) == "wall" then return game:sound("warp") end
    end
  end,
}
