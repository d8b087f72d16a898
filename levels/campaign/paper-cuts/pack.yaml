title: {en: Paper Cuts, zh: 剪纸}
intro:
  en: Boards take shape, with gaps to cross and walls to avoid.
  zh: 棋盘有了形状：空隙能走线，墙壁要绕开。
icon: brush
picture: island.png
unlock: in-order
levels:
  - heart
  - middle
  - fish
  - cat
  - sail
  - lantern
  - pagoda
  - butterfly
  - teapot
  - great-wall
