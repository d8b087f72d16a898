name: {en: Hard Bargain, zh: 讨价还价}
intro:
  en: Make 700 points in 25 moves. Spot a few pairs, then take them fast.
  zh: 25 步内拿到 700 分：先看好几对，再一口气连完。
theme: fruit
size: 14x8
pictures: 28
time: 2:50
stars: [700, 700]
goal: {score: 700}
rules: [{moves: {limit: 25}}]
