name: {en: The Well, zh: 坐井观天}
intro:
  en: No lines outside the board. The well is all the room you have.
  zh: 连线不能出界，能周转的只有中间这口井。
theme: fruit
layout: |
  535625
  14__24
  34__36
  721634
  271516
stars: [130, 130]
outside: false
stuck: lose
shuffles: 0
hints: 1
