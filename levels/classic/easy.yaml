name: {en: Easy, zh: 简单}
size: 16x10
pictures: 8
time: 5:00
