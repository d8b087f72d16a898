name: {en: Two Turns, zh: 再拐一个弯}
intro:
  en: Two turns at most, and the line may run outside the board.
  zh: 最多拐两个弯，还可以绕到棋盘外面。
theme: fruit
layout: |
  _1_#_1_
  2_#_3_#
  #_2_#_3
  _4_#_4_
stars: [40, 40]
guide: true
