name: {en: Bag of Tricks, zh: 百宝箱}
intro: {en: Match a tile with a badge to earn its item. Use it when you like., zh: 消除带徽章的牌就能得到道具，随时都能用。}
size: 8x8
pictures: 16
time: 2:15
rules: [items]
