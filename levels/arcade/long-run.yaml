name: {en: The Long Run, zh: 十三连关}
intro:
  en: A dead end costs a life. Clear a board to earn one, and score for each.
  zh: 无路可走扣一条命；每过一关加一条命，剩的命越多得分越高。
size: 12x8
pictures: 12
spread: true
time: 4:00
shuffles: 0
undos: 0
stars: [2500, 11000, 24000]
rules: [run]
