-- Tiles go in threes. The second must link to the first, and the third to either.
local function has(list, tile)
  for _, other in ipairs(list) do
    if other == tile then return true end
  end
end

local function choices(game, picks)
  if #picks == 0 then return nil end
  local tiles = {}
  for _, picked in ipairs(picks) do
    for _, tile in ipairs(game:partners(picked)) do tiles[#tiles + 1] = tile end
  end
  return tiles
end

-- The line is drawn from each tile to the next, so the one that links to both goes in the middle.
local function triple(game, picks)
  if has(game:partners(picks[2]), picks[3]) then return picks end
  return { picks[2], picks[1], picks[3] }
end

return {
  api = 2,
  name = { en = "Triples", zh = "三张一组" },
  about = { en = "Link three of a kind to clear them.", zh = "把三张相同的牌连起来才能消除。" },
  sets = 3,
  art = { ["one-of-three"] = "triples/one-of-three.png", ["two-of-three"] = "triples/two-of-three.png" },
  actions = {
    { name = "triple", label = { en = "Three of a kind", zh = "三张相同" }, targets = { "tile", "tile", "tile" },
      marks = { "one-of-three", "two-of-three" }, direct = true, needed = true, choices = choices, run = triple },
  },
  level = function(level) level.spread = true end,
}
