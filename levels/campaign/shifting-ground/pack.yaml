title: {en: Shifting Ground, zh: 斗转星移}
intro:
  en: Tiles slide after each match, in twelve different ways.
  zh: 每次消除后牌都会滑动，共有十二种滑法。
icon: arrow
picture: island.png
unlock: in-order
levels:
  - rain
  - balloon
  - bookshelf
  - arrow
  - curtains
  - zip
  - sky-and-earth
  - sandwich
  - street
  - water-wheel
  - firework
  - whirlpool
