-- In a race, a marked pair or a run of quick matches sends an item to the rival. A shield blocks one.
local function show_shields(game)
  game:gauge({ en = "Shields", zh = "护盾" }, game.vars.shields, "shield")
end

-- Tiles that no other rule has a claim on.
local function plain_tiles(game)
  local tiles = {}
  for _, tile in ipairs(game:tiles()) do
    if not tile.letter and not tile.sends and game:can_pick(tile) then tiles[#tiles + 1] = tile end
  end
  return tiles
end

local function thaw(tile) tile.frost = nil; tile:unmark("cracked-ice") end

local function lift_fog(game)
  for _, tile in ipairs(game:tiles("fog")) do tile:unmark("fog") end
  game:cancel("fog")
end

local function ice(game, opt) -- until a third of the board is frozen
  local room = math.floor(game.count / 3) - #game:tiles("cracked-ice")
  for _, tile in ipairs(game:sample(plain_tiles(game), math.max(math.min(opt.ice, room), 0))) do
    tile.frost = true
    tile:mark("cracked-ice")
  end
end

local function fog(game, opt) -- over the third of the tiles that lie nearest to one of them
  lift_fog(game) -- or a run of them would cover it all
  local tiles = game:tiles()
  local centre = tiles[game:random(#tiles)]
  local function distance(tile) return (tile.x - centre.x) ^ 2 + (tile.y - centre.y) ^ 2 + tile.id / 10000 end
  table.sort(tiles, function(a, b) return distance(a) < distance(b) end)
  for i = 1, math.floor(#tiles / 3) do tiles[i]:mark("fog") end
  game:after(opt.fog, "fog", false)
end

local function extra(game, opt) -- copies of pairs that are there, so that words and sums get true partners
  local tiles, cells, left = game:sample(plain_tiles(game)), game:sample(game:empty_cells()), opt.pairs
  for _, tile in ipairs(tiles) do
    if left == 0 or #cells < game.set then return end
    local set = { tile }
    for _, other in ipairs(tiles) do
      if #set < game.set and other ~= tile and game:matches(tile, other) then set[#set + 1] = other end
    end
    if #set == game.set then
      for _, model in ipairs(set) do
        local cell = table.remove(cells)
        game:spawn(cell.x, cell.y, model.picture, "above")
      end
      left = left - 1
    end
  end
end

local function flip(game)
  for y = 1, game.height do
    for x = 1, math.floor(game.width / 2) do game:swap(x, y, game.width + 1 - x, y) end
  end
end

local function item(name, label, effect)
  return { name = name, label = label, icon = name .. "-sent", incoming = true, run = function(game, picks, opt)
    game:shake()
    game:sound("hit")
    effect(game, opt)
  end }
end

local actions = {
  item("ice", { en = "Ice", zh = "冰块" }, ice), item("fog", { en = "Fog", zh = "迷雾" }, fog),
  item("pairs", { en = "Extra pairs", zh = "加牌" }, extra), item("flip", { en = "Mirror", zh = "镜子" }, flip),
}

local art = { fog = "rivalry/fog.png", shield = "rivalry/shield.png", ["shield-badge"] = "rivalry/shield-badge.png" }
for _, action in ipairs(actions) do
  art[action.icon], art[action.name .. "-badge"] = "rivalry/" .. action.icon .. ".png", "rivalry/" .. action.name .. "-badge.png"
end

local function use(game, name, place)
  game:burst(place)
  if name ~= "shield" then return game:send(name) end
  game.vars.shields = game.vars.shields + 1
  show_shields(game)
end

return {
  api = 2,
  name = { en = "Rivalry", zh = "对战道具" },
  about = { en = "In a race, marked pairs and combos send items to the rival.", zh = "对战时，消除带标记的牌或连击，可向对手发送道具。" },
  options = { send = { "ice", "fog", "pairs", "flip" }, marks = 4, shields = 1, combo = 8, ice = 6, fog = 6, pairs = 2 },
  limits = {
    send = { "ice", "fog", "pairs", "flip" }, marks = { min = 0, whole = true }, shields = { min = 0, whole = true },
    combo = { min = 0, whole = true }, ice = { min = 1, whole = true }, fog = { min = 1, max = 60 }, pairs = { min = 1, max = 20, whole = true },
  },
  labels = {
    send = { en = "Items to send", zh = "可发送的道具" }, marks = { en = "Tiles with an item", zh = "道具牌张数" },
    shields = { en = "Tiles with a shield", zh = "护盾牌张数" }, combo = { en = "Combo that sends one", zh = "发送所需连击数" },
    ice = { en = "Ice", zh = "冰块" }, fog = { en = "Fog", zh = "迷雾" }, pairs = { en = "Extra pairs", zh = "加牌" }, flip = { en = "Mirror", zh = "镜子" },
  },
  actions = actions, art = art, sounds = { hit = "rivalry/hit.wav", block = "rivalry/block.wav" },

  setup = function(game, opt)
    game.vars.shields, game.vars.combos = 0, 0
    if opt.shields > 0 then show_shields(game) end
    for i, tile in ipairs(game:sample(plain_tiles(game), opt.shields + (#opt.send > 0 and opt.marks or 0))) do
      tile.sends = i <= opt.shields and "shield" or opt.send[(i - opt.shields - 1) % #opt.send + 1]
      tile:mark(tile.sends .. "-badge")
    end
  end,
  can_pick = function(game, tile) return not tile.frost and not tile:has_mark("fog") end,
  on_match = function(game, move, opt)
    for _, tile in ipairs(move:neighbours()) do
      if tile.frost then thaw(tile) end
    end
    for _, tile in ipairs(move.tiles) do
      if tile.sends then use(game, tile.sends, tile) end
    end
    if opt.combo > 0 and #opt.send > 0 and game.combo % opt.combo == 0 then
      use(game, opt.send[game.vars.combos % #opt.send + 1], move.b)
      game.vars.combos = game.vars.combos + 1
    end
  end,
  on_incoming = function(game)
    if game.vars.shields == 0 then return end
    game.vars.shields = game.vars.shields - 1
    show_shields(game)
    game:flash()
    game:sound("block")
    game:say({ en = "The shield blocked it!", zh = "护盾挡住了！" })
    return false
  end,
  on_timer = lift_fog,
  on_stuck = function(game)
    lift_fog(game)
    for _, tile in ipairs(game:tiles()) do
      if tile.frost then thaw(tile) end
    end
  end,
}
