-- A wild tile matches any other. That one's partner leaves too, so the rest still pair off.
local function twin(game, tile) -- lettered tiles belong to other rules, and are left alone
  for _, other in ipairs(game:tiles()) do
    if not other.letter and game:matches(tile, other) then return other end
  end
end

return {
  api = 2,
  name = { en = "Wildcards", zh = "百搭牌" },
  about = { en = "A rainbow tile matches any other, and takes its partner too.", zh = "彩虹牌能和任何牌相连，还会带走那张牌的同伴。" },
  sets = 2,
  art = { wild = "wildcard/wild.png" },
  tiles = {
    { letter = "W", properties = { single = true, wild = true }, mark = "wild", name = { en = "Wildcard", zh = "百搭牌" } },
  },

  on_enter = function(game, tile)
    if tile.wild and not tile.single then error("a wild tile has no partner, so its legend entry needs single: true") end
    if tile.wild then tile:mark("wild") end
  end,
  match = function(a, b, opt, game)
    if a.wild and b.wild then return true end
    if not a.wild and not b.wild then return nil end
    local plain = a.wild and b or a
    return not plain.single and twin(game, plain) ~= nil
  end,
  on_match = function(game, move)
    if not move.a.wild == not move.b.wild then return end
    local other = twin(game, move.a.wild and move.b or move.a)
    if other then other:remove() end
    game:add_score(10)
  end,
}
