title: {en: Market Day, zh: 赶集}
intro:
  en: Fresh tiles keep coming, and there are new ways to win.
  zh: 新牌不断补进来，获胜的方式也变多了。
icon: flag
picture: island.png
unlock: in-order
levels:
  - delivery
  - mushrooms
  - order
  - takings
  - barrel
  - haggle
  - hawker
  - apples
  - closing
