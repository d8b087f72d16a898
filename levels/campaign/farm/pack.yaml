title: {en: Rainbow Farm, zh: 彩虹农场}
intro:
  en: Bring the chicks home, with rainbows and a shed full of tools.
  zh: 带上彩虹牌和各种道具，送小鸡回家。
icon: home
picture: island.png
unlock: in-order
levels:
  - sun-shower
  - rainy-day
  - toolshed
  - frost
  - hayloft
  - terraces
  - round-up
  - vixen
