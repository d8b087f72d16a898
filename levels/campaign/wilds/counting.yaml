name: {en: Counting Sheep, zh: 数羊}
intro:
  en: "Look for sums this time: join two numbers that add up to 10."
  zh: 这次不找相同的，把加起来等于 10 的两个数连起来。
theme: animals
size: 14x7
pictures: 9
spread: true
time: 3:45
stars: [700, 1050]
rules: [{sum: {total: 10}}]
