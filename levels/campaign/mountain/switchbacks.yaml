name: {en: Switchbacks, zh: 十八盘}
intro:
  en: Three boards, each larger than the last. Save time on the small ones.
  zh: 三盘棋，一盘比一盘大。在小盘上多省些时间。
theme: shapes
size: 8x7
pictures: 17
time: 2:20
rules: [{stages: {count: 3, seconds: 40}}]
