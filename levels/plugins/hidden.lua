-- A face-down tile cannot be picked. It turns over when a neighbour goes.
local function reveal(tiles)
  for _, tile in ipairs(tiles) do tile:unmark("hidden") end
end

return {
  api = 1,
  name = { en = "Hidden faces", zh = "暗牌" },
  about = { en = "A hidden tile turns over when a neighbour goes.", zh = "消除旁边的牌，暗牌就会翻开。" },
  tiles = {
    { letter = "H", properties = { hidden = true }, mark = "hidden", name = { en = "Hidden", zh = "暗牌" } },
  },

  setup = function(game)
    for _, tile in ipairs(game:tiles()) do
      if tile.hidden then tile:mark("hidden") end
    end
    if #game:tiles("hidden") > 0 then return end
    -- The layout hides nothing, so hide all that is closed in.
    for _, tile in ipairs(game:tiles()) do
      if #tile:neighbours() == 4 then tile:mark("hidden") end
    end
  end,
  can_pick = function(game, tile) return not tile:has_mark("hidden") end,
  on_match = function(game, move) reveal(move:neighbours()) end,
  on_stuck = function(game) reveal(game:tiles("hidden")) end,
}
