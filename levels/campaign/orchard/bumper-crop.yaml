name: {en: Bumper Crop, zh: 硕果累累}
intro:
  en: Sixteen kinds, packed tight. Peel the board from its edges.
  zh: 十六种果蔬挤得满满的，从外往里一层层剥。
theme: fruit
size: 12x8
pictures: 16
time: 3:35
