title: {en: Classic, zh: 经典}
position: 2
levels: [easy, normal, hard, expert, inside, courtyard, fours, pocket, shisen, singles]
