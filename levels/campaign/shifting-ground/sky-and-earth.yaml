name: {en: Sky and Earth, zh: 开天辟地}
intro:
  en: The top half rises and the bottom half sinks. Link along the horizon.
  zh: 上半升，下半沉，沿着中间的天际线连吧。
turned_intro:
  en: The halves part to left and right. Link along the gap between them.
  zh: 两半分别向左右分开，沿着中间的空隙连吧。
theme: shapes
size: 12x8
pictures: 25
spread: true
time: 3:10
gravity: apart-y
