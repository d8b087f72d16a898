name: {en: Roaring Trade, zh: 一口气卖光}
intro:
  en: Every fifth match in a row earns a bonus, and the bonus grows.
  zh: 每连击五次就有奖励，而且一次比一次多。
theme: fruit
size: 12x8
pictures: 21
spread: true
time: 3:00
stars: [1050, 1850]
rules: [combo]
