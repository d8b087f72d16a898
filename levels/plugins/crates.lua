-- A crate blocks lines. Its `crate` is how many matches beside it break it.
local function show(tile)
  tile:unmark("iron-crate")
  tile:mark(tile.crate > 1 and "iron-crate" or "crate", tile.crate > 2 and tile.crate or nil)
end

local function hit(game, tile, strength)
  tile.crate = tile.crate - strength
  if tile.crate > 0 then return show(tile) end
  tile:remove()
  game:sound("crash")
end

return {
  api = 2,
  name = { en = "Crates", zh = "木箱" },
  about = { en = "Crates block lines, and break when a neighbour goes.", zh = "木箱会挡住连线，消除旁边的牌就能打破它。" },
  art = { crate = "crates/crate.png", ["iron-crate"] = "crates/iron-crate.png" },
  sounds = { crash = "crates/crash.wav" },
  tiles = {
    { letter = "X", properties = { single = true, crate = 1 }, mark = "crate", name = { en = "Crate", zh = "木箱" } },
    { letter = "Y", properties = { single = true, crate = 2 }, mark = "iron-crate", name = { en = "Iron crate", zh = "包铁木箱" } },
  },

  on_enter = function(game, tile)
    if tile.crate == true then tile.crate = 1 end
    if tile.crate and not tile.single then error("a crate has no partner, so its legend entry needs single: true") end
    if tile.crate then show(tile) end
  end,
  can_pick = function(game, tile) return not tile.crate end,
  on_match = function(game, move)
    for _, tile in ipairs(move:neighbours()) do
      if tile.crate then hit(game, tile, 1) end
    end
  end,
  -- Crates could wall the last tiles off for good, and no shuffle would help.
  on_stuck = function(game)
    for _, tile in ipairs(game:tiles()) do
      if tile.crate then hit(game, tile, tile.crate) end
    end
  end,
}
