format: 1
name: {en: High contrast, zh: 高对比}
sheet: tiles.png
cell: 40x40
background: black
frames:
  strip: skin/frames.png
  face: [6, 6, 188, 188]
  picture: [24, 24, 152, 152]
colors:
  line: "#ffe600"
  text: white
  highlight: "#ffe600"
  accent-text: black
  board: "#161616"
  good: "#5cff6b"
  danger: "#ffa59e"
  focus: "#3df2ff"
  spark: white
skin:
  strong: true
  panel: skin/panel.png
  button: skin/button.png
  accent: skin/accent.png
  card: skin/card.png
  field: skin/field.png
  star: skin/star.png
  empty-star: skin/empty-star.png
logo: skin/logo.png
line: {style: flat, width: 22}
particles: {count: 4, size: 40, motion: rise, spin: false}
