name: {en: Along the Hedge, zh: 沿着篱笆走}
intro:
  en: Two tiles on the same edge can always be joined round the outside.
  zh: 同一条边上的相同牌，总能从外面连起来。
theme: fruit
size: 14x4
pictures: 11
spread: true
stars: [400, 650]
