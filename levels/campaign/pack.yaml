title: {en: Campaign, zh: 闯关}
intro:
  en: From your first link to the last puzzle, in seven chapters.
  zh: 七个章节，从第一次连线到最后一道残局。
icon: map
position: 1
unlock: in-order
levels: [orchard, paper-cuts, shifting-ground, market, wilds, tea-house, puzzles]
