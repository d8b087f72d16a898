format: 1
name: {en: Shapes, zh: 图形}
sheet: tiles.png
cell: 40x40
background: background.jpg
tile:
  face: "#fafaff"
  side: "#8e92dd"
  outline: "#2c2a6b"
  hover: "#7b6cf0"
  selected: "#f0590f"
  hinted: "#0a8fd6"
colors:
  line: "#ffd93d"
  panel: "#191746eb"
  text: "#f3f2ff"
  accent: "#ffc53d"
  ink: "#1a1840"
