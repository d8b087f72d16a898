name: {en: Switchbacks, zh: 十八盘}
intro:
  en: Three boards on one clock. After each match the tiles slide the other way.
  zh: 一个计时，连闯三盘。每消除一对，牌就滑向另一边。
theme: shapes
size: 10x7
pictures: 21
time: 2:50
rules: [{stages: {count: 3, seconds: 60}}, {rotate: {order: [left, right]}}]
