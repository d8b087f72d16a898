name: {en: Shisen-Sho, zh: 四川省}
theme: mahjong
size: 18x8
pictures: 36
