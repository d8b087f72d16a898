local function is_mirrored(game)
  for _, tile in ipairs(game:tiles()) do
    if not game:tile(game.width + 1 - tile.x, tile.y) then return false end
  end
  return game.count > 0
end

return {
  ["a cleared board brings the next, with the score and more time"] = function(t)
    local game = t:start { layout = { "1 1 . .", ". . . .", ". . . ." }, pictures = 1, time = 60, options = { count = 2, seconds = 20 } }
    t:match(1, 1, 2, 1)
    t:equal({ t:gauge("Stage"), game.score, game.time_left, is_mirrored(game) }, { "2/2", 10, 80, true })
    while t.outcome == "playing" do
      local pair = game:moves(1)[1]
      t:match(pair[1].x, pair[1].y, pair[2].x, pair[2].y)
    end
    t:equal(t.outcome, "won")
  end,

  ["with no layout, the seed shapes the first board"] = function(t)
    local function outline(seed)
      local game, cells = t:start { size = "10x8", pictures = 6, seed = seed }, ""
      t:equal({ is_mirrored(game), game.seed }, { true, seed })
      for _, tile in ipairs(game:tiles()) do cells = cells .. tile.x .. "," .. tile.y .. " " end
      return cells
    end
    t:equal(outline(1) == outline(1), true)
    t:equal(outline(1) == outline(2), false)
  end,
}
