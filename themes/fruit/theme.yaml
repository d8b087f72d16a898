format: 1
name: {en: Orchard, zh: 果园}
sheet: tiles.png
cell: 40x40
background: background.jpg
tile:
  face: "#fff7e2"
  side: "#dfa95f"
  outline: "#7d5226"
  hover: "#f5a623"
  selected: "#f2541b"
  hinted: "#b324d9"
colors:
  line: "#ff4f2b"
  panel: "#1d4a2ceb"
  text: "#fffbea"
  accent: "#ffb52e"
  ink: "#43290f"
