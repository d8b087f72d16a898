name: {en: Snowball Fight, zh: 打雪仗}
intro:
  en: Match a snowflake to freeze your rival. A match beside ice melts it.
  zh: 消除带雪花的牌，冻住对手。在冰块旁消除即可解冻。
size: 8x6
pictures: 8
rules:
  - rivalry: {send: [ice], marks: 3, shields: 0, combo: 0}
