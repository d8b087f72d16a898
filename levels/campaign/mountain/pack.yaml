title: {en: Snow Mountain, zh: 雪山}
intro:
  en: Dig through piles, link in threes, and climb stage by stage.
  zh: 挖开叠牌，三张连消，一程一程往上爬。
icon: flag
picture: island.png
unlock: in-order
levels:
  - cairn
  - twin-peaks
  - base-camp
  - switchbacks
  - three-friends
  - roped
  - snowdrift
  - summit
