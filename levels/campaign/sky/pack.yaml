title: {en: The Sky Palace, zh: 天宫}
intro:
  en: All that you have learned, mixed, on the way to the dragon.
  zh: 学过的本领一起用上，去会一会云中的龙王。
icon: star
picture: island.png
unlock: in-order
levels:
  - south-gate
  - peaches
  - stables
  - milky-way
  - nine-heavens
  - magpies
  - furnace
  - dragon-king
