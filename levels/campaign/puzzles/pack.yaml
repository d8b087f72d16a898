title: {en: Puzzles, zh: 残局}
intro:
  en: Fixed boards with no clock and no shuffles. Think first.
  zh: 棋盘固定，不计时，也不能洗牌。三思而后行。
icon: hint
picture: island.png
unlock: in-order
levels:
  - bait
  - pillars
  - haystack
  - well
  - elbow
  - passage
  - knot
