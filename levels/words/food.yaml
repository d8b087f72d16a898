name: {en: Food, zh: 食物}
intro:
  en: Join each food to its name in Chinese. Tiles fall as you go.
  zh: 把食物的英文和中文连起来，牌会往下落。
size: 6x6
stars: [250, 350]
gravity: down
pairs: food.csv
