name: {en: Before Sundown, zh: 日落之前}
intro:
  en: Now there is a clock, but it is in no hurry.
  zh: 开始计时了，不过时间很充裕。
theme: fruit
size: 10x6
pictures: 10
time: 3:30
stars: [500, 700]
