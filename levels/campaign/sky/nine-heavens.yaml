name: {en: Cloud upon Cloud, zh: 九重天}
intro:
  en: Three boards in threes, on one clock.
  zh: 一个计时，连闯三盘，每次都要消三张。
theme: mahjong
size: 10x6
pictures: 12
time: 3:55
stars: [600, 850]
rules: [stages, triples]
