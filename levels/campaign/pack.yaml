title: {en: Campaign, zh: 闯关}
intro:
  en: From your first link to the dragon's palace, in eleven chapters.
  zh: 十一个章节，从第一次连线到龙王的天宫。
icon: map
position: 1
unlock: in-order
levels: [orchard, paper-cuts, shifting-ground, market, wilds, tea-house, puzzles, harbour, farm, mountain, sky]
