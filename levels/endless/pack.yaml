title: {en: Endless, zh: 无尽}
intro:
  en: Matches top up the clock, but by less and less.
  zh: 消除可以加时，但会越加越少。
icon: infinity
position: 5
