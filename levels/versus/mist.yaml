name: {en: Morning Mist, zh: 晨雾}
intro:
  en: Clouds fog your rival for a while. A shield blocks one.
  zh: 云朵让对手暂时陷入迷雾，护盾可以挡住一次。
theme: animals
size: 8x7
pictures: 10
spread: true
rules:
  - rivalry: {send: [fog], marks: 4, shields: 2, combo: 0}
