name: {en: The Bait, zh: 诱饵}
intro:
  en: No move left means you lose. One easy pair here is a trap.
  zh: 无路可走就算输。有一对看着顺手，其实是陷阱。
theme: fruit
layout: |
  435122
  153344
  224311
stars: [90, 90]
stuck: lose
shuffles: 0
hints: 1
