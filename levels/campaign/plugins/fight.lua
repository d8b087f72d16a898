-- Makes a boss's plugin. A match takes 1 from its health, or 3 at its weak spot, and clearing the
-- board takes the rest. It strikes after every few matches, so a slow player meets no more strikes.
--   id             its portraits are ID.png and ID-hurt.png, beside its file
--   name, health
--   is_weak_spot   function(game, move)
--   strike         function(game), with its label in `attack`, after `every` so many matches
--   lines          greeting, taunts (a list), hurt and beaten
return function(boss)
  local health, wait, strikes = boss.health, boss.every, 0

  local function is_hurt() return health <= boss.health / 2 end
  local function face() return is_hurt() and "hurt-face" or "face" end
  local function show(game)
    game:bar(boss.name, health, boss.health, face())
    game:gauge(boss.attack, wait)
  end

  return {
    api = 2,
    wins = true,
    name = boss.name,
    about = boss.lines.greeting,
    art = { face = boss.id .. ".png", ["hurt-face"] = boss.id .. "-hurt.png" },

    setup = function(game)
      show(game)
      game:say(boss.lines.greeting, face())
    end,
    on_match = function(game, move)
      local was_hurt, damage = is_hurt(), boss.is_weak_spot(game, move) and 3 or 1
      health, wait = math.max(health - damage, 0), wait - 1
      game:float(move.a, "-" .. damage)
      if damage > 1 then game:burst(move.b) end
      if is_hurt() and not was_hurt then
        game:say(boss.lines.hurt, face())
        game:flash()
        wait = math.max(wait, 2) -- a taunt would cut the line short
      end
    end,
    refill = function(game) -- the last hook of a move, when the other rules have had their turn
      if game.remaining == 0 then health = 0 end
      if wait == 0 and health > 0 then
        boss.strike(game)
        game:say(boss.lines.taunts[strikes % #boss.lines.taunts + 1], face())
        game:shake()
        wait, strikes = boss.every, strikes + 1
      end
      show(game)
    end,
    outcome = function()
      if health == 0 then return "won", boss.lines.beaten end
    end,
  }
end
