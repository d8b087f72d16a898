name: {en: Downpour, zh: 倾盆大雨}
intro:
  en: The tiles keep coming. The first to 30 pairs wins.
  zh: 牌不断落下，先消满 30 对的人获胜。
size: 7x8
pictures: 12
spread: true
gravity: down
refill: endless
goal: {pairs: 30}
rules:
  - rivalry: {send: [fog, ice, flip], marks: 3, shields: 1, combo: 6}
