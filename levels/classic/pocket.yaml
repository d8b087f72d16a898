name: {en: Pocket, zh: 袖珍}
size: 8x8
pictures: 10
spread: true
time: 2:00
