-- A locked tile cannot be picked until every key with its number has gone.
local function open_locks(game)
  local keys_left = {}
  for _, key in ipairs(game:tiles("key")) do keys_left[key.key] = true end
  for _, tile in ipairs(game:tiles("lock")) do
    if not keys_left[tile.lock] then tile:unmark("lock") end
  end
end

return {
  api = 1,
  name = { en = "Locks and keys", zh = "锁与钥匙" },
  about = { en = "Clear the keys to open the locks with their number.", zh = "消除钥匙，打开编号相同的锁。" },
  tiles = {
    { letter = "K", properties = { key = 1 }, mark = "key", name = { en = "Key 1", zh = "1 号钥匙" } },
    { letter = "L", properties = { lock = 1 }, mark = "lock", name = { en = "Lock 1", zh = "1 号锁" } },
    { letter = "J", properties = { key = 2 }, mark = "key", name = { en = "Key 2", zh = "2 号钥匙" } },
    { letter = "M", properties = { lock = 2 }, mark = "lock", name = { en = "Lock 2", zh = "2 号锁" } },
  },

  setup = function(game)
    for _, tile in ipairs(game:tiles()) do
      if tile.key then tile:mark("key", tile.key ~= true and tile.key or nil) end
      if tile.lock then tile:mark("lock", tile.lock ~= true and tile.lock or nil) end
    end
    open_locks(game)
  end,
  can_pick = function(game, tile) return not tile:has_mark("lock") end,
  on_match = function(game, move)
    if move.a.key or move.b.key then open_locks(game) end
  end,
}
