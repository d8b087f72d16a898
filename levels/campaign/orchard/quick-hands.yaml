name: {en: Quick Hands, zh: 眼疾手快}
intro:
  en: Match again within four seconds for more points and more stars.
  zh: 四秒内接着消除就是连击，分数高，星星也多。
theme: fruit
size: 10x7
pictures: 11
spread: true
time: 3:20
