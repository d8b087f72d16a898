name: {en: The Abacus, zh: 打算盘}
intro:
  en: Make 13. The beads close in on the middle, and more keep coming.
  zh: 凑成 13。算珠向中间靠拢，还会不断补上。
theme: mahjong
size: 10x6
pictures: 12
time: 3:10
stars: [600, 900]
gravity: together-y
refill: 12
rules: [{sum: {total: 13}}]
