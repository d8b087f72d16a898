title: {en: The Wilds, zh: 荒野奇遇}
intro:
  en: "Ice, locks, bombs and more: a new rule on every board."
  zh: 冰块、锁、炸弹……每一关都有新规则。
icon: globe
picture: island.png
unlock: in-order
levels:
  - counting
  - iceberg
  - river
  - flood
  - night-owl
  - keeper
  - hamster
  - feather
  - firecrackers
