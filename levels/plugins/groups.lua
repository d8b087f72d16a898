-- Any two pictures of one group go together, as mahjong's flowers and seasons do.
local group_of = {}

return {
  api = 1,
  name = { en = "Groups", zh = "同组相配" },
  about = { en = "Tiles with the same badge match each other.", zh = "标记相同的牌可以互相消除。" },
  options = { groups = { { 35, 36, 37, 38 }, { 39, 40, 41, 42 } } }, -- the mahjong theme's
  limits = { groups = { min = 1, max = 9999, whole = true } },
  labels = { groups = { en = "Groups of pictures", zh = "图案分组" } },

  level = function(level, opt)
    for i, pictures in ipairs(opt.groups) do
      for _, picture in ipairs(pictures) do
        group_of[picture] = i <= 26 and string.char(64 + i) or i
      end
    end
  end,
  on_enter = function(game, tile)
    if group_of[tile.picture] then tile:mark("group", group_of[tile.picture]) end
  end,
  match = function(a, b)
    local group = group_of[a.picture]
    if group and group == group_of[b.picture] then return true end
    -- No answer leaves the pair to the usual rule.
  end,
}
