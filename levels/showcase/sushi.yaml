name: {en: Sushi Bar, zh: 回转寿司}
intro: {en: The rows with arrows move on after each match., zh: 每次消除后，带箭头的行都会前进一格。}
turned_intro:
  en: The columns with arrows move on after each match.
  zh: 每次消除后，带箭头的列都会前进一格。
size: 12x7
pictures: 14
time: 4:00
rules:
  - conveyor: {rows: [2, 4, 6]}
