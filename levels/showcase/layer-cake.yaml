name: {en: Layer Cake, zh: 千层糕}
intro: {en: The raised tiles lie on others. Clear one to uncover the next., zh: 垫高的牌下面还压着牌，消除上面的才能看到下面的。}
layout: |
  ..????..
  .?SSSS?.
  ??SDDS??
  ??SDDS??
  .?SSSS?.
  ..????..
pictures: 14
time: 3:30
rules: [stacks]
