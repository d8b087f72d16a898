-- One game over several boards, each larger than the last. The score and the clock carry on.
local stage, has_layout = 1, false

-- Grows a blot from the middle of the left half, and mirrors it.
local function grow(game, opt)
  local half, height = math.floor(game.width / 2), game.height
  local size = math.floor(half * height * (0.35 + 0.5 * stage / opt.count) / 3) * 3 -- so that threes divide it too
  local rows, edge = {}, { { half, math.ceil(height / 2) } }
  for y = 1, height do
    rows[y] = {}
    for x = 1, 2 * half do rows[y][x] = "." end
  end
  for _ = 1, math.min(math.max(size, 3), half * height) do
    local x, y
    repeat x, y = unpack(table.remove(edge, game:random(#edge))) until rows[y][x] == "."
    rows[y][x], rows[y][2 * half + 1 - x] = "?", "?"
    for _, cell in ipairs { { x - 1, y }, { x + 1, y }, { x, y - 1 }, { x, y + 1 } } do
      if cell[1] >= 1 and cell[1] <= half and rows[cell[2]] then edge[#edge + 1] = cell end
    end
  end
  return rows
end

local function show(game, opt)
  game:gauge({ en = "Stage", zh = "关卡" }, stage .. "/" .. opt.count, stage < opt.count and "stage" or "last-stage")
end

return {
  api = 2,
  name = { en = "Stages", zh = "连闯数关" },
  about = { en = "Clear one board after another, on one clock.", zh = "一盘接一盘地消除，时间和分数都会延续。" },
  options = { count = 3, seconds = 30 },
  limits = { count = { min = 1, max = 9, whole = true }, seconds = { min = 0, max = 600 } },
  labels = { count = { en = "Boards", zh = "盘数" }, seconds = { en = "Seconds for a new board", zh = "每盘加时秒数" } },
  art = { stage = "stages/stage.png", ["last-stage"] = "stages/last-stage.png" },
  sounds = { onward = "stages/onward.wav" },

  level = function(level)
    if level.width < 2 then error("the board needs at least two columns") end
    has_layout, level.spread = level.layout ~= nil, true
  end,
  shape = function(game, opt)
    if not has_layout then return grow(game, opt) end
  end,
  setup = show,
  refill = function(game, opt) -- the last hook of a move
    if game.remaining > 0 or stage == opt.count then return end
    stage = stage + 1
    game:deal(grow(game, opt))
    game:add_time(opt.seconds)
    game:grant("hints")
    game:say { en = "Stage " .. stage .. "! You earn a hint.", zh = "第 " .. stage .. " 关！奖励一次提示。" }
    game:sound("onward")
    show(game, opt)
  end,
}
