name: {en: Rush Order, zh: 加急订单}
intro:
  en: "No need to clear the stall: any 30 pairs fill the order."
  zh: 不用清空摊位，消除任意 30 对就能交货。
theme: fruit
size: 14x8
pictures: 19
spread: true
time: 2:05
goal: {pairs: 30}
