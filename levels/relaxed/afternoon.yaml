name: {en: Long Afternoon, zh: 悠长午后}
intro:
  en: The full board, and nowhere else to be.
  zh: 满满一整盘，不慌不忙。
size: 16x10
pictures: 20
stars: [800, 800]
hints: unlimited
shuffles: unlimited
