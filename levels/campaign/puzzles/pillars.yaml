name: {en: Two Pillars, zh: 两根柱子}
intro:
  en: Four of a kind can be paired in three ways. Not all of them work.
  zh: 四张相同的牌有三种配法，可不是哪种都行。
theme: fruit
layout: |
  431552
  2#25#4
  1#42#3
  135134
stars: [100, 100]
stuck: lose
shuffles: 0
hints: 1
