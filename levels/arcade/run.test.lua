local function clear(t, game)
  local board = t:gauge("Board")
  while t.outcome == "playing" and t:gauge("Board") == board do
    local pair = game:moves(1)[1]
    t:match(pair[1].x, pair[1].y, pair[2].x, pair[2].y)
  end
end

local crossed = { "1 2 3", "2 1 3" } -- once the 3s have gone, no line is left

return {
  ["a cleared board earns a life, and brings a gravity and a tighter clock"] = function(t)
    local game = t:start { layout = { "1 1" }, pictures = 1, time = 60, options = { gravities = { "none", "down" } } }
    t:wait(20)
    t:match(1, 1, 2, 1)
    t:equal({ t:gauge("Board"), tostring(t:gauge("Lives")), game.gravity, game.time_left, game.score }, { "2/2", "3", "down", 50, 10 + 40 * 5 + 2 * 50 })
    clear(t, game)
    t:equal(t.outcome, "won")
  end,

  ["a dead end costs one life"] = function(t)
    t:start { layout = crossed, time = 60 }
    t:match(3, 1, 3, 2)
    t:wait(1)
    t:equal({ tostring(t:gauge("Lives")), t.outcome }, { "1", "playing" })
  end,

  ["the last life ends the run"] = function(t)
    t:start { layout = crossed, time = 60, options = { lives = 1 } }
    t:match(3, 1, 3, 2)
    t:equal({ t.outcome, t.reason }, { "lost", "A dead end took your last life." })
  end,
}
