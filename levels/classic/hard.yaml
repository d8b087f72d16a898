name: {en: Hard, zh: 困难}
size: 16x10
pictures: 20
time: 5:00
