name: {en: Grand Final, zh: 总决赛}
intro:
  en: The largest board, with every item and heavier blows.
  zh: 最大的棋盘，道具齐全，威力也更大。
size: 10x8
pictures: 16
spread: true
rules:
  - rivalry: {marks: 8, shields: 2, combo: 8, ice: 10, pairs: 3}
