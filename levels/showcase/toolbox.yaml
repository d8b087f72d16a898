name: {en: Bag of Tricks, zh: 百宝箱}
intro: {en: Match a tile with a badge to earn its item. Use it when you like., zh: 消除带徽章的牌就能得到道具，随时都能用。}
size: 10x8
pictures: 20
time: 2:30
rules: [items]
