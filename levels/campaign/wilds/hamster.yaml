name: {en: Hamster Wheel, zh: 仓鼠跑轮}
intro:
  en: Gravity turns after every third match. Watch where it points next.
  zh: 每消除三次，重力就转一次向，留意下次滑向哪边。
theme: animals
size: 10x8
pictures: 14
spread: true
time: 3:10
shuffles: 5
rules: [{rotate: {every: 3}}]
