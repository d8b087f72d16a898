name: {en: First Basket, zh: 第一篮}
intro:
  en: Your turn. Clear every tile, and take a hint if you need one.
  zh: 轮到你了！消除所有牌，找不到就用提示。
theme: fruit
size: 8x6
pictures: 8
stars: [350, 500]
