name: {en: Falling Leaves, zh: 落叶}
intro:
  en: Tiles drift down after each match. Let them settle.
  zh: 每次消除后牌都会飘落，随它们去吧。
turned_intro:
  en: Tiles drift left after each match. Let them settle.
  zh: 每次消除后，牌会向左飘，等它们停稳。
size: 12x8
pictures: 12
stars: [480, 480]
gravity: down
hints: unlimited
shuffles: unlimited
