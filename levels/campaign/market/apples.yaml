name: {en: Apples Only, zh: 只要苹果}
intro:
  en: Collect 8 starred apples. Clear other fruit to bring them together.
  zh: 收集 8 个带星的苹果，消除别的水果让它们碰头。
theme: fruit
size: 10x7
pictures: 14
spread: true
time: 3:50
stars: [400, 700]
gravity: down
refill: endless
rules: [{collect: {picture: 1, count: 8}}]
