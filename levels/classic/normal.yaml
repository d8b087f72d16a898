name: {en: Normal, zh: 普通}
size: 16x10
pictures: 10
time: 5:00
