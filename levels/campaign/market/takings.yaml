name: {en: The Day's Takings, zh: 生意兴隆}
intro:
  en: Earn 800 points. Quick matches pay up to five times as much.
  zh: 赚到 800 分。连击最多能拿五倍分数。
theme: fruit
size: 10x8
pictures: 17
spread: true
time: 3:00
stars: [800, 800]
gravity: left
refill: endless
goal: {score: 800}
