title: {en: Relaxed, zh: 休闲}
intro:
  en: No clock, and all the hints and shuffles you like.
  zh: 不计时，提示和洗牌想用就用。
icon: leaf
position: 3
levels: [tea-break, blossom, leaves, moon-gate, afternoon]
