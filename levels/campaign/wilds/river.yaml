name: {en: River Crossing, zh: 过河}
intro:
  en: The rows with arrows drift one step after each match.
  zh: 每次消除后，带箭头的行都会漂动一格。
turned_intro:
  en: The columns with arrows drift one step after each match.
  zh: 每次消除后，带箭头的列都会漂动一格。
theme: animals
size: 13x8
pictures: 27
spread: true
time: 3:30
rules: [{conveyor: {rows: [4, 5]}}]
