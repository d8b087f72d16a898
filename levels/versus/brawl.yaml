name: {en: Free-for-All, zh: 大乱斗}
intro:
  en: Ice, fog, extra pairs and mirrors, from marked tiles and long combos.
  zh: 冰块、迷雾、加牌、镜子齐上阵，标记牌和长连击都能发送。
theme: animals
size: 8x8
pictures: 11
spread: true
rules:
  - rivalry: {marks: 4, shields: 2, combo: 7}
