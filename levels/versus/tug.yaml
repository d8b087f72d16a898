name: {en: Tug of War, zh: 拔河}
intro:
  en: Every five quick matches put two more pairs on the other board.
  zh: 每连击五次，对手的棋盘就多出两对牌。
size: 8x7
pictures: 9
spread: true
gravity: down
rules:
  - rivalry: {send: [pairs], marks: 1, shields: 1, combo: 5}
