title: {en: The Harbour, zh: 海港}
intro:
  en: Push the cargo, break the crates, and dive through portals.
  zh: 推动货物，打破木箱，再穿过传送门。
icon: stack
picture: island.png
unlock: in-order
levels:
  - shove
  - dockers
  - unloading
  - strongroom
  - two-docks
  - lighthouse
  - full-hold
  - foreman
