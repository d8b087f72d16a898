name: {en: The Short Run, zh: 五关快闯}
intro:
  en: A dead end costs a life. A cleared board earns a life and a hint.
  zh: 无路可走扣一条命；每过一关，奖励一条命和一次提示。
size: 8x6
pictures: 10
spread: true
time: 1:50
shuffles: 0
undos: 0
stars: [1200, 3500, 5500]
rules:
  - run: {gravities: [none, down, left, apart-y, inward], less: 10, more: 2}
