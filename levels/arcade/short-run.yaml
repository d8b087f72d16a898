name: {en: The Short Run, zh: 五关快闯}
intro:
  en: A dead end costs a life. Clear a board to earn one, and score for each.
  zh: 无路可走扣一条命；每过一关加一条命，剩的命越多得分越高。
size: 8x6
pictures: 10
spread: true
time: 1:50
shuffles: 0
undos: 0
stars: [1200, 4000, 6200]
rules:
  - run: {gravities: [none, down, left, apart-y, inward], less: 10, more: 2}
