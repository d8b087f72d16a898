name: {en: Tea Break, zh: 茶歇}
intro:
  en: A small board, for as long as the tea stays warm.
  zh: 小小一局，正好一盏茶的工夫。
size: 10x6
pictures: 10
stars: [300, 300]
hints: unlimited
shuffles: unlimited
