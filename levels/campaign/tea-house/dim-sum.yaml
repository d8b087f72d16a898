name: {en: Dim Sum Trolleys, zh: 早茶推车}
intro:
  en: Two rows roll past. Each match buys time, and long runs pay extra.
  zh: 两行推车来回走。消除能加时，连击还有奖励。
turned_intro:
  en: Two columns roll past. Each match buys time, and long runs pay extra.
  zh: 两列牌不停滚动。每次消除都加时间，连击还有奖励。
theme: mahjong
size: 16x8
pictures: 32
time: 2:40
stars: [1400, 2500]
rules:
  - conveyor: {rows: [2, 7]}
  - time-bonus
  - combo
