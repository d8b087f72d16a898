title: {en: Versus, zh: 对战}
intro:
  en: Race the computer or a friend, and send items across.
  zh: 和电脑或朋友比快，还能互扔道具。
icon: flag
position: 5
levels: [snowball, mist, tug, mirrors, brawl, downpour, final]
