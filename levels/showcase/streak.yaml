name: {en: Streak, zh: 一气呵成}
intro: {en: "Keep matching quickly: every fifth match in a row pays a growing bonus.", zh: 手别停：每连击五次都有奖励，而且越来越多。}
size: 10x8
pictures: 10
time: 2:30
stars: [1600, 2600]
rules: [combo]
