title: {en: Arcade, zh: 街机}
intro:
  en: Board after board, with lives. How far can you get?
  zh: 一关接一关，生命有限。你能闯到第几关？
icon: flame
position: 5
levels: [short-run, long-run]
