name: {en: Four of a Kind, zh: 四张一组}
size: 16x8
pictures: 32
time: 6:00
