name: {en: Expert, zh: 专家}
size: 16x10
pictures: 40
time: 5:00
