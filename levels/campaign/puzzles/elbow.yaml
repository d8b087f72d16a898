name: {en: Elbow Room, zh: 只许一弯}
intro:
  en: Lines may turn only once, so neighbours are not always partners.
  zh: 连线只能拐一个弯，挨着的未必就该配成一对。
theme: fruit
layout: |
  124446
  765763
  21__47
  331552
  156372
stars: [140, 140]
turns: 1
stuck: lose
shuffles: 0
hints: 1
