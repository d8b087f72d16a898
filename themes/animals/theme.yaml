format: 1
name: {en: Animals, zh: 动物}
sheet: tiles.png
cell: 40x40
background: background.jpg
tile:
  face: "#fdf3df"
  side: "#b9824a"
  outline: "#553517"
  hover: "#e9a23b"
  selected: "#e8491d"
  hinted: "#1683d8"
colors:
  line: "#7dfff0"
  panel: "#33203deb"
  text: "#fff4dc"
  accent: "#ffb347"
  ink: "#3a2614"
