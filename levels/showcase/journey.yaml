name: {en: The Journey, zh: 一路闯关}
intro: {en: Three boards on one clock. Each new deal has shapes of its own., zh: 一个计时，连闯三盘。每次发牌的形状都不一样。}
size: 8x8
pictures: 10
time: 3:00
rules: [stages]
