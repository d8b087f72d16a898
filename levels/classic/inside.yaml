name: {en: Inside Lines, zh: 只走内线}
intro: {en: Lines may not leave the board., zh: 连线不能绕到棋盘外面。}
size: 16x10
pictures: 20
time: 5:00
outside: false
