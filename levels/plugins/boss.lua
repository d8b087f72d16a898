-- Each match hurts the foe: 1, and 1 more for each turn of its line. On a timer, it inks some tiles.
local health
local foe = { en = "Captain Ink", zh = "墨墨船长" }
local taunts = {
  { en = "Have some ink!", zh = "尝尝我的墨汁！" },
  { en = "Eight arms, and you have just the two?", zh = "我有八只手，你才两只？" },
  { en = "Too slow, landlubber!", zh = "太慢啦，旱鸭子！" },
}

local function wash(tiles)
  for _, tile in ipairs(tiles) do tile:unmark("ink") end
end

return {
  api = 2,
  wins = true,
  name = { en = "Boss", zh = "首领战" },
  about = { en = "Matches hurt the foe, and bent lines hurt more.", zh = "每次消除都能攻击首领，连线拐弯越多越疼。" },
  options = { health = 40, seconds = 12, ink = 3 },
  limits = { health = { min = 1, max = 9999, whole = true }, seconds = { min = 2, max = 600 }, ink = { min = 0, whole = true } },
  labels = {
    health = { en = "Health", zh = "生命值" },
    seconds = { en = "Seconds between strikes", zh = "攻击间隔秒数" },
    ink = { en = "Tiles inked in a strike", zh = "每次喷墨张数" },
  },
  art = { foe = "boss/foe.png", ["hurt-foe"] = "boss/hurt-foe.png", ink = "boss/ink.png" },
  sounds = { splat = "boss/splat.wav" },

  setup = function(game, opt)
    health = opt.health
    game:bar(foe, health, opt.health, "foe")
    game:every(opt.seconds, "strike", { en = "Ink", zh = "喷墨" })
    game:say({ en = "Who dares to tidy my reef?", zh = "谁敢来收拾我的珊瑚礁？" }, "foe")
  end,
  on_timer = function(game, name, opt)
    for _, tile in ipairs(game:sample(game:tiles(), opt.ink)) do tile:mark("ink") end
    game:say(taunts[game:random(#taunts)], "foe")
    game:shake()
    game:sound("splat")
  end,
  can_pick = function(game, tile) return not tile:has_mark("ink") end,
  on_match = function(game, move, opt)
    local before, damage = health, 1 + move.turns
    health = health - damage
    wash(move:neighbours())
    game:float(move.a, "-" .. damage)
    game:bar(foe, health, opt.health, health > opt.health / 2 and "foe" or "hurt-foe")
    if before > opt.health / 2 and health <= opt.health / 2 and health > 0 then
      game:say({ en = "Ow! That was my best arm!", zh = "哎哟！那是我最得意的一只手！" }, "hurt-foe")
      game:flash()
    end
  end,
  on_stuck = function(game) wash(game:tiles("ink")) end,
  outcome = function(game)
    if health <= 0 then return "won", { en = "Captain Ink gives up!", zh = "墨墨船长投降了！" } end
    if game.remaining == 0 then return "lost", { en = "The tiles ran out first.", zh = "牌先用完了。" } end
  end,
}
