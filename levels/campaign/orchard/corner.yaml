name: {en: Round the Corner, zh: 拐个弯}
intro:
  en: The line may turn a corner on its way.
  zh: 连线也可以拐一个弯。
theme: fruit
layout: |
  1____2
  __12__
  __34__
  3____4
stars: [40, 40]
guide: true
