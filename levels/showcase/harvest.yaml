name: {en: Harvest, zh: 丰收}
intro: {en: Collect 16 starred tiles. New tiles keep falling., zh: 收集 16 张带星的牌，新牌会不断落下。}
turned_intro:
  en: Collect 16 starred tiles. New tiles keep sliding in.
  zh: 收集 16 张带星的牌，新牌会不断滑进来。
size: 10x7
pictures: 9
spread: true
gravity: down
refill: endless
time: 3:00
stars: [600, 1000]
rules: [{collect: {picture: 1, count: 16}}]
