title: {en: Classic, zh: 经典}
intro: {en: "The original game, from easy to expert, and its variants.", zh: 原汁原味的连连看，从简单到专家，还有几种变体。}
icon: tiles
position: 2
levels: [easy, normal, hard, expert, inside, courtyard, fours, pocket, shisen, singles]
