name: {en: Rainfall, zh: 下雨了}
intro:
  en: After each match, the tiles above fall down.
  zh: 每次消除后，上面的牌会落下来。
turned_intro:
  en: After each match, the tiles slide to the left.
  zh: 每次消除后，牌都会向左滑。
theme: shapes
size: 10x7
pictures: 12
spread: true
time: 2:50
gravity: down
