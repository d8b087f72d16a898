name: {en: Animals, zh: 动物}
intro:
  en: Join each animal to its name in Chinese. The animals vary by deal.
  zh: 把动物的英文和中文连起来，每局的动物都不一样。
size: 6x5
stars: [200, 300]
pairs: animals.csv
