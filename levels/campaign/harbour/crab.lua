-- Needs `crates` after it, so that a crate is still there when the blow is judged.
local function is_beside_crate(game, move)
  for _, tile in ipairs(move:neighbours()) do
    if tile.crate then return true end
  end
end

-- A crate among tiles is in the way, and can be hit. One in the open would be neither.
local function gaps_beside_tiles(game)
  local gaps, seen = {}, {}
  for _, tile in ipairs(game:tiles()) do
    for _, way in ipairs(tile.crate and {} or { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }) do
      local x, y = tile.x + way[1], tile.y + way[2]
      if game:cell(x, y) == "empty" and not seen[y * game.width + x] then
        gaps[#gaps + 1], seen[y * game.width + x] = { x = x, y = y }, true
      end
    end
  end
  return gaps
end

local function drop_crate(game, cell) game:spawn(cell.x, cell.y, "X", "above") end

return require("fight") {
  id = "crab", name = { en = "Foreman Pinch", zh = "大钳工头" }, health = 75, is_weak_spot = is_beside_crate,
  strike = { label = { en = "Crates in", zh = "扔箱倒数" }, every = 4, count = 3, targets = gaps_beside_tiles, hit = drop_crate },
  lines = [[
    greeting: Nothing leaves my dock unsigned! | 没我签字，谁也别想出港！
    taunt: Special delivery! | 快递到啦，接着！
    taunt: Mind your toes! | 小心砸脚！
    taunt: I never back down. Only sideways. | 我从不后退，只会横着走。
    hurt: Hey! Those were marked fragile! | 喂！上面写着轻拿轻放！
    beaten: “All right, I'll sign. Off you sail!” | “好啦好啦，我签字。开船吧！”
    gloat: “Denied!” You needed more matches beside crates. | “不予放行！”要多在木箱旁边消除才行。
  ]],
}
