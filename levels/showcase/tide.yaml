name: {en: High Tide, zh: 涨潮}
intro: {en: A new row rises every 12 seconds. Clear the board before it overflows., zh: 每 12 秒涨起新的一行，要在溢出之前清空棋盘。}
turned_intro:
  en: A column pushes in from the left every 12 seconds. Clear the board before it overflows.
  zh: 每 12 秒从左边挤进一列，要在溢出之前清空棋盘。
layout: |
  ________
  ________
  ________
  ________
  ????????
  ????????
  ????????
  ????????
  ????????
pictures: 10
gravity: down
rules: [{rising: {seconds: 12}}]
