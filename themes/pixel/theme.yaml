format: 1
name: {en: Pixel quest, zh: 像素冒险}
atlas: tiles.json
smooth: false
background: background.png
frames:
  strip: skin/frames.png
  face: [1, 1, 18, 18]
  picture: [1, 1, 18, 18]
colors:
  line: "#fee761"
  text: "#ffffff"
  highlight: "#fee761"
  accent-text: "#1a1c2c"
  card-text: "#262b54"
  field-text: "#1a1c2c"
  ink: "#262b54"
  good: "#63c74d"
  danger: "#e43b44"
  focus: "#6ee7f5"
  spark: "#00000000"
skin:
  corners: square
  panel: {image: skin/panel.png, border: 3, thickness: 5}
  board: {image: skin/board.png, border: 3, thickness: 8}
  button: {image: skin/button.png, border: 3, thickness: 8}
  accent: {image: skin/accent.png, border: 3, thickness: 8}
  card: {image: skin/card.png, border: 3, thickness: 8}
  field: {image: skin/field.png, border: 2, thickness: 4}
  star: skin/star.png
  empty-star: skin/empty-star.png
font: {regular: skin/regular.ttf, bold: skin/bold.ttf}
logo: skin/logo.png
line: {style: dotted, width: 15}
particles: {count: 8, size: 25, motion: fountain, spin: false}
