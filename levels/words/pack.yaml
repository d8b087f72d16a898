title: {en: Words, zh: 词语与算术}
intro:
  en: Match words to meanings, and sums to answers.
  zh: 给单词找意思，给算式找得数。
icon: book
position: 6
levels: [colours, animals, food, pinyin, sums, times-tables]
