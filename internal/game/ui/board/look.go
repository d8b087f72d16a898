package board

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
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

// TileColour is the ground that the theme's pictures are made to be seen on.
func (l *Look) TileColour() kit.Colour {
	return color.NRGBAModel.Convert(l.Theme.FaceColor()).(kit.Colour)
}

// Reload takes a new version of the look's theme, in which pictures may have come or gone. Each
// of a level's pictures keeps its drawing if that is still there. It reports false for another theme.
func (l *Look) Reload(theme *themes.Theme, pictures int) bool {
	places, same := theme.PlacesOf(l.Theme)
	if !same {
		return false
	}
	sprites := make([]int, max(theme.Count(), pictures))
	taken := make([]bool, len(sprites)+1)
	for i, old := range l.Sprites[:min(pictures, len(l.Sprites))] {
		if old <= len(places) {
			sprites[i], taken[places[old-1]] = places[old-1], true
		}
	}
	for i := range sprites {
		if sprites[i] == 0 {
			sprites[i] = 1 + slices.Index(taken[1:], false)
			taken[sprites[i]] = true
		}
	}
	l.Theme, l.Sprites, l.hasMark = theme, sprites, nil
	return true
}
