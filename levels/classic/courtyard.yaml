name: {en: Courtyard, zh: 小院}
intro: {en: Lines may not leave the board., zh: 连线不能绕到棋盘外面。}
size: 10x8
pictures: 10
time: 3:00
outside: false
