-- The arcade run: a board for each gravity, each with more pictures and less time than the last.
local board, lives, first_clock = 1, 0, 0
local stuck_at -- the matches made by the last dead end, which costs one life however long it lasts
local gravities = {
  "none", "down", "left", "up", "right", "apart-y", "apart-x", "shear-x", "shear-y", "together-y", "together-x", "outward", "inward",
}
local most_pictures, shortest_clock = 24, 10

local function show(game, opt)
  game:gauge({ en = "Board", zh = "关卡" }, board .. "/" .. #opt.gravities)
  game:gauge({ en = "Lives", zh = "生命" }, lives)
end

local function next_board(game, opt)
  local rows = {}
  for y = 1, game.height do rows[y] = string.rep("?", game.width) end
  game:deal(rows, math.min(game.pictures + board * opt.more, math.max(most_pictures, game.pictures), game.width * game.height / 2))
  game:add_time(math.max(first_clock - board * opt.less, shortest_clock) - game.time_left)
  game:grant("hints")
  board, lives = board + 1, lives + 1
  game.gravity = opt.gravities[board]
end

return {
  api = 2,
  name = { en = "Arcade run", zh = "街机闯关" },
  about = { en = "Board after board, with lives.", zh = "一关接一关，生命有限。" },
  options = { gravities = gravities, lives = 2, less = 10, more = 1, points = 5, life_points = 50 },
  limits = {
    gravities = gravities, lives = { min = 1, max = 99, whole = true }, less = { min = 0, max = 600 },
    more = { min = 0, max = 10, whole = true }, points = { min = 0, max = 1000, whole = true },
    life_points = { min = 0, max = 1000, whole = true },
  },
  labels = {
    gravities = { en = "Each board's gravity", zh = "每关的重力" }, lives = { en = "Lives", zh = "生命" },
    less = { en = "Seconds less each board", zh = "每关减少的秒数" }, more = { en = "Pictures more each board", zh = "每关增加的图案" },
    points = { en = "Points for a second left", zh = "每剩一秒的得分" }, life_points = { en = "Points for a life left", zh = "每剩一条命的得分" },
  },
  highest_picture = most_pictures,
  wins = false, -- the last board is won by clearing it

  level = function(level, opt)
    if level.time == "none" then error("a run needs a time limit, such as time: 4:00") end
    if #opt.gravities == 0 then error("a run needs at least one gravity") end
    level.gravity, level.high_scores, first_clock = opt.gravities[1], true, level.time
  end,
  setup = function(game, opt)
    lives = opt.lives
    show(game, opt)
  end,
  refill = function(game, opt) -- the last hook of a move
    if game.remaining > 0 then return end
    local bonus = math.floor(game.time_left) * opt.points + lives * opt.life_points
    game:add_score(bonus)
    if board == #opt.gravities then return end
    next_board(game, opt)
    game:say {
      en = "Board " .. board .. "! You earn a life, a hint and " .. bonus .. " points.",
      zh = "第 " .. board .. " 关！奖励一条命、一次提示和 " .. bonus .. " 分。",
    }
    show(game, opt)
  end,
  on_stuck = function(game, opt) -- the game shuffles what this leaves stuck
    if stuck_at == game.pairs then return end
    lives, stuck_at = lives - 1, game.pairs
    show(game, opt)
    game:shake()
    if lives > 0 then game:say { en = "A dead end costs you a life.", zh = "无路可走，扣一条命。" } end
  end,
  outcome = function()
    if lives == 0 then return "lost", { en = "A dead end took your last life.", zh = "无路可走，最后一条命也用完了。" } end
  end,
}
