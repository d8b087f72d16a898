-- Makes a boss's plugin. A match takes 1 from its health, or 3 at its weak spot: a hard hit. It has
-- more health than the board has pairs, and wins once those that are left cannot finish it.
--   id             its portraits are ID.png and ID-hurt.png, beside its file
--   name, health
--   is_weak_spot   function(game, move)
--   strike         after `every` so many matches, so that a slow player meets no more of them,
--                  hit(game, target) is called for `count` of targets(game). `label` names the wait.
--   lines          rows of `when: English | Chinese`, for greeting, taunt (any number), hurt, beaten and gloat
local hard_hit, hard_hit_points = 3, 30
local hits_label = { en = "Hard hits needed", zh = "还需重击" }

local function read_lines(text)
  local lines = { taunts = {} }
  for when, en, zh in text:gmatch("(%l+): ([^|\n]+) | ([^\n]+)") do
    if when == "taunt" then table.insert(lines.taunts, { en = en, zh = zh }) else lines[when] = { en = en, zh = zh } end
  end
  lines.taunt = lines.taunts[1]
  for _, when in ipairs { "greeting", "taunt", "hurt", "beaten", "gloat" } do
    if not lines[when] then error("the boss's lines need a row `" .. when .. ": English | Chinese`") end
  end
  return lines
end

return function(boss)
  local strike, lines = boss.strike, read_lines(boss.lines)
  local health, wait, strikes = boss.health, strike.every, 0

  local function is_hurt() return health <= boss.health / 2 end
  local function face() return is_hurt() and "hurt-face" or "face" end
  local function hits_needed(game) return math.ceil(math.max(health - game.remaining / 2, 0) / (hard_hit - 1)) end
  local function show(game)
    game:bar(boss.name, health, boss.health, face())
    game:gauge(hits_label, hits_needed(game))
    game:gauge(strike.label, wait)
  end

  return {
    api = 2,
    wins = true,
    name = boss.name,
    about = lines.greeting,
    art = { face = boss.id .. ".png", ["hurt-face"] = boss.id .. "-hurt.png" },

    setup = function(game)
      show(game)
      game:say(lines.greeting, face())
    end,
    on_match = function(game, move)
      local was_hurt, damage = is_hurt(), boss.is_weak_spot(game, move) and hard_hit or 1
      health, wait = math.max(health - damage, 0), wait - 1
      game:float(move.a, "-" .. damage)
      if damage == hard_hit then
        game:add_score(hard_hit_points)
        game:burst(move.b)
      end
      if is_hurt() and not was_hurt then
        game:say(lines.hurt, face())
        game:flash()
        wait = math.max(wait, 2) -- a taunt would cut the line short
      end
    end,
    refill = function(game) -- the last hook of a move, when the other rules have had their turn
      if wait == 0 and health > 0 and game.remaining > 0 then
        for _, target in ipairs(game:sample(strike.targets(game), strike.count)) do strike.hit(game, target) end
        game:say(lines.taunts[strikes % #lines.taunts + 1], face())
        game:shake()
        wait, strikes = strike.every, strikes + 1
      end
      show(game)
    end,
    outcome = function(game)
      if health == 0 then return "won", lines.beaten end
      if hits_needed(game) > game.remaining / 2 then return "lost", lines.gloat end
    end,
  }
end
