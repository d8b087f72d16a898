package board

import (
	"image"
	"image/color"
	"strconv"
	"strings"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/skin"
	"lianliankan/themes"
)

// Look says how a level's pictures are shown.
type Look struct {
	Theme *themes.Theme
	// Sprites[n-1] is the theme's picture for picture n; past its end, that is n.
	Sprites []int
	// Words, if not nil, are shown in place of pictures.
	Words *Words
	// Art has the marks that the theme lacks.
	Art PluginArt
	// Turned has arrows point as they do on a turned board.
	Turned bool

	hasMark map[string]bool
}

// Tile is a tile as it is to be drawn.
type Tile struct {
	Picture engine.Picture
	Marks   []engine.Mark
	State   themes.FrameState
	// Zoom magnifies the tile about its centre; 0 is as 1.
	Zoom float64
	// Playing is how far into its animation the picture is, if it has one; 0 shows its still.
	Playing time.Duration
}

// Shape gives the shape of a board with this look.
func (l *Look) Shape(b *engine.Board) Shape {
	if l.Words != nil {
		for _, tile := range b.Tiles() {
			l.Words.expect(tile.Picture)
		}
	}
	return l.shapeOf(b.Size())
}

func (l *Look) shapeOf(columns, rows int) Shape {
	shape := Shape{Columns: columns, Rows: rows, Aspect: l.Theme.Aspect()}
	if l.Words != nil {
		shape.Aspect, shape.WidestAspect = tallestWordTile, widestWordTile
	}
	return shape
}

// DrawTile draws a tile in a cell.
func (l *Look) DrawTile(f *kit.Frame, cell kit.Rect, tile Tile) {
	size := pixelSize(f, cell)
	if tile.Zoom == 0 {
		tile.Zoom = 1
	}
	outer := cell.Scaled(tile.Zoom)
	part := func(r image.Rectangle) kit.Rect {
		unit := tile.Zoom / f.Scale
		return kit.Rect{X: outer.X + float64(r.Min.X)*unit, Y: outer.Y + float64(r.Min.Y)*unit, W: float64(r.Dx()) * unit, H: float64(r.Dy()) * unit}
	}
	f.Draw(frameArt{l.Theme, tile.State, size}, outer, kit.White)
	face, area := l.Theme.Face(size), l.Theme.PictureArea(size)
	if text, isText := l.text(tile); isText {
		// Text is set once, for the tile at rest, and only magnified from there.
		resting := part(face).Scaled(1/tile.Zoom).Inset(min(cell.W*0.09, cell.H*0.13), cell.H*0.04)
		f.Fitted(text, resting, kit.Type{Size: resting.H * 0.8, Bold: true, Colour: l.Theme.Colors.Ink, Zoom: tile.Zoom})
	} else if l.Words.Has(tile.Picture) {
		l.drawWord(f, tile.Picture, part(face), face.Size(), tile.Zoom)
	} else if tile.Picture != engine.Blank {
		l.drawPicture(f, tile.Picture, tile.Playing, part(area), area.Size())
	}
	for _, mark := range tile.Marks {
		l.drawMark(f, mark, part(face), face.Size())
	}
	// A mark may cover the frame's ring, and with it the only sign of the selection.
	if len(tile.Marks) > 0 && (tile.State == themes.Selected || tile.State == themes.Hinted) {
		f.Ring(part(face), cell.H*0.12, cell.H*0.07, l.Theme.Colors.Line)
	}
	// A theme's colour for hints may be that of ice, so a bulb says it too.
	if tile.State == themes.Hinted {
		side := cell.H * 0.38
		bulb := kit.Rect{X: outer.X - side*0.1, Y: outer.Y - side*0.1, W: side, H: side}
		f.Box(bulb, side/2, kit.Brown)
		f.Box(bulb.Scaled(0.86), side/2, kit.Gold)
		f.Icon("hint", bulb, side*0.66, kit.Brown)
	}
}

func (l *Look) text(tile Tile) (string, bool) {
	for _, mark := range tile.Marks {
		if mark.Name == "number" {
			return mark.Text, true
		}
	}
	if tile.Picture == engine.Undealt {
		return "?", true
	}
	return "", false
}

// DrawPicture draws a picture without its tile.
func (l *Look) DrawPicture(f *kit.Frame, r kit.Rect, picture engine.Picture) {
	l.drawPicture(f, picture, 0, r, pixelSize(f, r))
}

// sprite gives the theme's picture, and how many times the theme has been gone through to reach it.
func (l *Look) sprite(picture engine.Picture) (n, round int) {
	n = int(picture)
	if n >= 1 && n <= len(l.Sprites) {
		n = l.Sprites[n-1]
	}
	return (n-1)%l.Theme.Count() + 1, (n-1)/l.Theme.Count() + 1
}

// drawPicture goes round the theme again, with numbers, for pictures past its last.
func (l *Look) drawPicture(f *kit.Frame, picture engine.Picture, playing time.Duration, r kit.Rect, size image.Point) {
	n, round := l.sprite(picture)
	if l.Theme.Prepare(n) > 0 {
		return // it shows when it has been read
	}
	art := pictureArt{theme: l.Theme, picture: n, size: size}
	if playing > 0 {
		art.pose = l.Theme.PoseAt(n, playing)
	}
	f.Draw(art, r, kit.White)
	if round > 1 {
		f.Badge(strconv.Itoa(round), kit.Vec{X: r.X + r.W*0.15, Y: r.Y + r.H*0.15}, float64(size.Y)/f.Scale*0.5)
	}
}

var arrowDirections = map[string]kit.Vec{"arrow-up": {Y: -1}, "arrow-down": {Y: 1}, "arrow-left": {X: -1}, "arrow-right": {X: 1}}

var turnedArrows = map[string]string{"arrow-up": "arrow-right", "arrow-right": "arrow-down", "arrow-down": "arrow-left", "arrow-left": "arrow-up"}

func (l *Look) drawMark(f *kit.Frame, mark engine.Mark, face kit.Rect, size image.Point) {
	height := float64(size.Y) / f.Scale
	corner := kit.Vec{X: face.Centre().X + face.H/4, Y: face.Y + face.H*0.75}
	if turned, isArrow := turnedArrows[mark.Name]; isArrow && l.Turned {
		mark.Name = turned
	}
	direction, isArrow := arrowDirections[mark.Name]
	art := l.namedArt(mark.Name, size)
	switch {
	case mark.Name == "number":
	case art != nil && (mark.Name == "lock" || mark.Name == "key"):
		f.Draw(art, face, kit.White)
		drawLockNumber(f, mark.Text, face, height)
	case art != nil:
		f.Draw(art, face, kit.White)
		if mark.Name != "bomb" {
			corner.X = face.X + face.H*0.2 // only a bomb has room for its number
		}
		f.Text(mark.Text, kit.Around(corner, height*0.44, height*0.4), kit.Type{Size: height * 0.34, Bold: true, Colour: kit.White, Edge: kit.Black})
	case isArrow:
		f.Box(kit.Around(corner, height*0.44, height*0.44), height, kit.Brown)
		f.Arrowhead(corner, direction, height*0.3, kit.White)
	case mark.Text != "":
		f.Badge(mark.Text, corner, height*0.44)
	default:
		initial, _, _ := strings.Cut(strings.Join(strings.SplitN(mark.Name, "", 2), " "), " ")
		f.Badge(strings.ToUpper(initial), corner, height*0.44)
	}
}

// lockColours let a key and its locks be told from others where their number is too small to read.
var lockColours = []kit.Colour{{R: 208, G: 36, B: 48, A: 255}, {R: 20, G: 92, B: 214, A: 255}, {R: 16, G: 122, B: 56, A: 255}, {R: 122, G: 52, B: 196, A: 255}}

// drawLockNumber puts a number on a padlock, or in the bow of a key, and so off the picture.
func drawLockNumber(f *kit.Frame, text string, face kit.Rect, height float64) {
	if text == "" {
		return
	}
	colour := kit.Brown
	if number, err := strconv.Atoi(text); err == nil {
		colour = lockColours[kit.Cycle(number, -1, len(lockColours))]
	}
	style := kit.Type{Size: height * 0.27, Bold: true, Colour: kit.White}
	disc := kit.Around(kit.Vec{X: face.X + face.W*0.8, Y: face.Y + face.H*0.82}, height*0.29, height*0.29)
	width := min(max(disc.W, f.Width(text, style)+height*0.06), face.W*0.9)
	disc.X, disc.W = disc.Right()-width, width
	f.Box(disc, height, colour)
	f.Text(text, disc, style)
}

func (l *Look) themeHas(mark string) bool {
	has, known := l.hasMark[mark]
	if !known {
		if l.hasMark == nil {
			l.hasMark = map[string]bool{}
		}
		_, has = l.Theme.Mark(mark, image.Pt(1, 1))
		l.hasMark[mark] = has
	}
	return has
}

// TileColour is the ground that the theme's pictures are made to be seen on.
func (l *Look) TileColour() kit.Colour {
	return color.NRGBAModel.Convert(l.Theme.FaceColor()).(kit.Colour)
}

// DrawWall draws a wall in a cell.
func (l *Look) DrawWall(f *kit.Frame, cell kit.Rect) {
	f.Draw(markArt{l.Theme, "wall", pixelSize(f, cell)}, cell, kit.White)
}

// DrawGround draws what lies under the tiles: a plate, the walls, a socket in each empty cell,
// and the cells' marks.
func (l *Look) DrawGround(f *kit.Frame, g Geometry, b *engine.Board, margin float64, marks ...engine.CellMark) {
	reach := g.Cell.Y * margin
	plate := g.Bounds().Inset(-reach, -reach)
	ink := kit.InkOn(l.Theme.Colors.Board)
	if !f.Patch(skin.Board, plate, kit.White) {
		f.Box(plate, min(g.Cell.Y*0.35, 20), l.Theme.Colors.Board)
		f.Ring(plate, min(g.Cell.Y*0.35, 20), 1.5, kit.Faded(ink, 0.2))
	}
	var covered engine.Cells
	for _, mark := range marks {
		if l.namedArt(mark.Name, image.Point{}) != nil {
			covered.Add(mark.Point)
		}
	}
	for p := range b.Points() {
		if b.Terrain(p) == engine.Wall && !covered.Has(p) {
			l.DrawWall(f, g.Rect(p))
		} else if b.IsVacant(p) {
			f.Box(g.Rect(p).Inset(g.Cell.Y*0.08, g.Cell.Y*0.08), g.Cell.Y*0.14, kit.Faded(ink, 0.08))
		}
	}
	for _, mark := range marks {
		l.drawMark(f, mark.Mark, g.Rect(mark.Point), pixelSize(f, g.Rect(mark.Point)))
	}
}

// DrawGravity draws a gravity in r, as an arrow for each part of the board that it treats differently.
func DrawGravity(f *kit.Frame, r kit.Rect, gravity engine.Gravity, turned bool, colour kit.Colour) {
	pull := func(x, y int) kit.Vec {
		if turned {
			step := place(gravity.Pull(engine.Point{X: y + 1, Y: 2 - x}, 2, 2))
			return kit.Vec{X: -step.Y, Y: step.X}
		}
		return place(gravity.Pull(engine.Point{X: x + 1, Y: y + 1}, 2, 2))
	}
	columns, rows := 1, 1
	if pull(0, 0) != pull(1, 0) {
		columns = 2
	}
	if pull(0, 0) != pull(0, 1) {
		rows = 2
	}
	size := r.H * [...]float64{1: 0.85, 2: 0.62, 4: 0.55}[columns*rows]
	for i := range columns * rows {
		if x, y := i%columns, i/columns; gravity != engine.NoGravity {
			f.Arrowhead(r.Column(x, columns, 0).Row(y, rows, 0).Centre(), pull(x, y), size, colour)
		}
	}
}
