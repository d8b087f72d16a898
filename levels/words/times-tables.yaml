name: {en: Times Tables, zh: 九九乘法表}
intro:
  en: Join each product to its answer. Some share one.
  zh: 把乘法算式和得数连起来，有的得数相同。
size: 6x6
stars: [250, 350]
pairs: times-tables.csv
