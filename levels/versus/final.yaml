name: {en: Grand Final, zh: 总决赛}
intro:
  en: The full board, with every item. Best on a large screen.
  zh: 完整的大棋盘，道具齐全。屏幕越大越好玩。
theme: mahjong
size: 16x10
pictures: 20
rules:
  - rivalry: {marks: 8, shields: 3, combo: 8, ice: 12, pairs: 3}
