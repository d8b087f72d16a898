name: {en: Whirlpool, zh: 漩涡}
intro:
  en: Everything is drawn to the centre, and no hole stays open.
  zh: 所有牌都被吸向中心，不留一点空隙。
theme: shapes
size: 12x8
pictures: 12
time: 3:20
gravity: inward
shuffles: 5
