format: 1
name: {en: Mahjong, zh: 麻将}
sheet: tiles.png
cell: 40x40
background: background.jpg
tile:
  face: "#fbf7e9"
  side: "#2f9e73"
  outline: "#14503b"
  hover: "#d9a92e"
  selected: "#e2452b"
  hinted: "#1f74dd"
colors:
  line: "#ffd75e"
  panel: "#0d3329eb"
  text: "#f8f3df"
  accent: "#e6b84c"
  ink: "#1b2a25"
