name: {en: The Long Run, zh: 十三连关}
intro:
  en: A dead end costs a life. A cleared board earns a life and a hint.
  zh: 无路可走扣一条命；每过一关，奖励一条命和一次提示。
size: 12x8
pictures: 12
spread: true
time: 4:00
shuffles: 0
undos: 0
stars: [2500, 10000, 22000]
rules: [run]
