name: {en: Straight Ahead, zh: 一线相连}
intro:
  en: Pick two of a kind. They go if a clear line joins them.
  zh: 点两张相同的牌，中间没有阻挡就能消除。
theme: fruit
layout: |
  11__2
  3__3_
  4____
  45_52
stars: [50, 50]
guide: true
