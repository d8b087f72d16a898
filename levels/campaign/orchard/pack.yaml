title: {en: The Orchard, zh: 果园}
intro:
  en: Learn the three links, then race a gentle clock.
  zh: 学会三种连法，再和时间慢慢赛跑。
icon: leaf
picture: island.png
unlock: in-order
levels:
  - straight
  - corner
  - two-turns
  - basket
  - hedge
  - sundown
  - quick-hands
  - rows
  - fence
  - bumper-crop
