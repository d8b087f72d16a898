-- A chick cannot be matched. Clear what is under it, and it falls to its nest in the bottom row.
local saved, chicks = 0, 0

local function show(game) game:gauge({ en = "Rescued", zh = "已救出" }, saved .. "/" .. chicks, "chick") end

local function landed(game)
  for _, tile in ipairs(game:tiles("chick")) do
    if game:cell(tile.x, tile.y + 1) == "gap" then return tile end -- all around the board is a gap
  end
end

return {
  api = 2,
  wins = true,
  name = { en = "Rescue", zh = "小鸡回巢" },
  about = { en = "Bring every chick down to the bottom row.", zh = "让每只小鸡都落到最下面一行。" },
  art = { chick = "rescue/chick.png", nest = "rescue/nest.png", home = "rescue/home.png" },
  sounds = { chirp = "rescue/chirp.wav" },
  tiles = {
    { letter = "R", properties = { single = true, chick = true }, mark = "chick", name = { en = "Chick", zh = "小鸡" } },
  },

  level = function(level)
    if level.gravity == "none" then level.gravity = "down" end
  end,
  on_enter = function(game, tile)
    if not tile.chick then return end
    tile:mark("chick")
    local y = tile.y
    while game:cell(tile.x, y + 1) ~= "gap" do y = y + 1 end
    game:mark_cell(tile.x, y, "nest")
    chicks = chicks + 1
    show(game)
  end,
  can_pick = function(game, tile) return not tile.chick end,
  settle = function(game)
    for tile in landed, game do
      tile:remove()
      saved = saved + 1
      game:mark_cell(tile.x, tile.y, "home")
      game:add_score(100)
      game:float(tile, { en = "Safe!", zh = "到家啦！" })
      game:sound("chirp")
      game:slide(game.gravity)
      show(game)
    end
  end,
  outcome = function(game)
    if chicks == 0 then return nil end
    if saved == chicks then return "won", { en = "Every chick is home!", zh = "小鸡都回家啦！" } end
    if game.remaining == 0 then return "lost", { en = "A chick is stranded.", zh = "有小鸡被困住了。" } end
  end,
}
