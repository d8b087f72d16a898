name: {en: The Last Knot, zh: 九连环}
intro:
  en: "Every match pulls the knot tighter. Undo is free: use it."
  zh: 每走一步，结就收得更紧。撤销不限次数，尽管试。
theme: fruit
layout: |
  689154
  824971
  976683
  254734
  558627
  129313
stars: [180, 180]
gravity: inward
outside: false
stuck: lose
shuffles: 0
hints: 1
