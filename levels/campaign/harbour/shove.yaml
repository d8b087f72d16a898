name: {en: Give It a Shove, zh: 推一把}
intro:
  en: Lines cannot turn here. Drag a tile until it faces its twin.
  zh: 这里的连线不能拐弯。拖动一张牌，让它正对同伴。
theme: animals
layout: |
  1_2__3
  _4__5_
  __1_3_
  5____4
  _2____
turns: 0
outside: false
guide: true
stars: [50, 50]
rules: [push]
