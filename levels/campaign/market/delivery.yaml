name: {en: Morning Delivery, zh: 清早进货}
intro:
  en: Twelve more pairs drop in from above. Clear those too.
  zh: 还有十二对会从上面落下，也要一起消除。
turned_intro:
  en: Twelve more pairs slide in from the right. Clear those too.
  zh: 还有十二对牌会从右边滑进来，也要一起消除。
theme: fruit
size: 8x7
pictures: 10
time: 3:05
gravity: down
refill: 12
