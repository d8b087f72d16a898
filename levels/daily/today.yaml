name: {en: Today's Board, zh: 今日棋盘}
intro:
  en: Everyone gets this deal today. A new one comes at midnight.
  zh: 今天大家玩的都是这一局，零点换新。
size: 14x8
pictures: 20
spread: true
time: 5:00
seed: daily
