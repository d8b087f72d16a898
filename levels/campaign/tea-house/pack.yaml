title: {en: The Tea House, zh: 茶馆}
intro:
  en: The rules you have learned, now two and three at a time.
  zh: 学过的规则，现在两三个一起上。
icon: tiles
picture: island.png
unlock: in-order
levels:
  - dim-sum
  - avalanche
  - kettle
  - back-room
  - abacus
  - four-winds
  - fire-and-ice
  - red-dragons
  - last-cup
