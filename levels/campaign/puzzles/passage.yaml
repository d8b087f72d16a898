name: {en: Narrow Passage, zh: 华容道}
intro:
  en: Tiles slide left, walls catch them, and lines stay inside.
  zh: 牌向左滑，碰到墙就停，连线也不能出界。
turned_intro:
  en: Tiles slide up, walls catch them, and lines stay inside.
  zh: 牌向上滑，墙会挡住它们，连线不能绕到外面。
theme: fruit
layout: |
  431552
  736634
  17#253
  477#11
  245626
stars: [140, 140]
gravity: left
outside: false
stuck: lose
shuffles: 0
hints: 1
