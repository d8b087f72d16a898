-- Matching a marked tile earns its item, to use at any time. No board needs one to be won.
local function is_plain(tile) return tile.item or not tile.letter end -- other letters belong to other rules

local function targets(game)
  return game:tiles(function(tile) return is_plain(tile) and game:can_pick(tile) end)
end

-- A tile with the partners that it would go with, or nil.
local function set_of(game, tile)
  if not tile or not is_plain(tile) or not game:can_pick(tile) then return nil end
  local partners = game:tiles(function(other) return is_plain(other) and game:matches(tile, other) end)
  if #partners >= game.set - 1 then return { tile, unpack(partners, 1, game.set - 1) } end
end

local function blast(game, picks)
  for i = 0, 8 do -- three cells by three. Each tile takes its partners with it, so the rest still pair off.
    for _, tile in ipairs(set_of(game, game:tile(picks[1].x + i % 3 - 1, picks[1].y + math.floor(i / 3) - 1)) or {}) do
      tile:remove()
      game:add_score(5)
    end
  end
  game:shake()
  game:sound("boom")
end

local function mirror(game)
  for y = 1, game.height do
    for x = 1, math.floor(game.width / 2) do game:swap(x, y, game.width + 1 - x, y) end
  end
end

local actions = {
  { name = "wand", label = { en = "Wand", zh = "魔杖" }, count = 0, targets = { "tile" }, choices = targets,
    run = function(game, picks) return set_of(game, picks[1]) or game:grant("wand") end }, -- a miss is free
  { name = "blast", label = { en = "Blast", zh = "爆破" }, count = 0, targets = { "cell" }, choices = targets, run = blast },
  { name = "mirror", label = { en = "Mirror", zh = "镜子" }, count = 0, run = mirror },
  { name = "freeze", label = { en = "Freeze", zh = "冻结" }, count = 0, ready = function(game) return game.time_left end,
    run = function(game, picks, opt) game:freeze(opt.seconds); game:flash() end },
}

local art, tiles = {}, {}
for i, action in ipairs(actions) do
  local name, mark = action.name, action.name .. "-item"
  art[name], art[mark] = "items/" .. name .. ".png", "items/" .. mark .. ".png"
  tiles[i] = { letter = ("AOVF"):sub(i, i), properties = { item = name }, mark = mark, name = action.label }
end

return {
  api = 2,
  name = { en = "Items", zh = "道具" },
  about = { en = "Match a marked tile to earn its item, and use it when you like.", zh = "消除带标记的牌可得到道具，随时都能用。" },
  options = { count = 8, seconds = 15 }, -- tiles to mark at random, where the layout has none
  limits = { count = { min = 0, whole = true }, seconds = { min = 1, max = 600 } },
  labels = { count = { en = "Items at random", zh = "随机道具数" }, seconds = { en = "Seconds frozen", zh = "冻结秒数" } },
  actions = actions, art = art, tiles = tiles, sounds = { boom = "items/boom.wav" },

  setup = function(game, opt)
    if #game:tiles(function(tile) return tile.item end) > 0 then return end
    for i, tile in ipairs(game:sample(game:tiles(), opt.count)) do
      if not tile.letter then tile.item = actions[(i - 1) % (game.time_left and 4 or 3) + 1].name end
    end
  end,
  on_enter = function(game, tile)
    if tile.item then tile:mark(tile.item .. "-item") end
  end,
  on_match = function(game, move)
    for _, tile in ipairs(move.tiles) do
      if tile.item then game:grant(tile.item); game:burst(tile) end
    end
  end,
}
