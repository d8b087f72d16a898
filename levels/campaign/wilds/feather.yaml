name: {en: Birds of a Feather, zh: 物以类聚}
intro:
  en: "Same badge, same family: any two birds match, as do any two bugs."
  zh: 标记相同就是一家：鸟和鸟能连，虫和虫也能连。
theme: animals
size: 12x7
pictures: 19
spread: true
time: 2:45
stars: [700, 1100]
rules:
  - groups: {groups: [[5, 11, 16, 18], [8, 15, 19]]}
