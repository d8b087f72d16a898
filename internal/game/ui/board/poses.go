package board

import (
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

const (
	// A selected picture plays for at least leastPlay, to the end of a round, and then rests.
	leastPlay = 2 * time.Second
	// A matched picture plays once, within these many seconds.
	shortestFarewell, longestFarewell = 0.5, 0.9
)

// poses plays the animations of a theme's pictures: on the selected tile, and over a matched one.
type poses struct {
	selected  engine.TileID
	elapsed   time.Duration
	farewells []farewell
}

type farewell struct {
	picture engine.Picture
	at      kit.Vec
	length  time.Duration
	age     float64
}

func (f farewell) seconds() float64 {
	return min(max(f.length.Seconds(), shortestFarewell), longestFarewell)
}

// follow starts the animation anew for each tile that is selected. With reduced motion nothing plays.
func (p *poses) follow(f *kit.Frame, v *View, selected engine.Point) {
	var id engine.TileID
	if selected != (engine.Point{}) && v.Speed > 0 {
		id = v.state.Board().At(selected).ID
	}
	if id != p.selected || v.Speed == 0 {
		p.selected, p.elapsed = id, 0
	} else {
		p.elapsed += f.Input.Elapsed
	}
}

// animation is how long a tile's picture plays, or 0 if it is still or not to be seen.
func (l *Look) animation(tile Tile) time.Duration {
	if _, isText := l.text(tile); isText || tile.Picture == engine.Blank || slices.ContainsFunc(tile.Marks, func(mark engine.Mark) bool { return mark.Name == "hidden" }) {
		return 0
	}
	n, _ := l.sprite(tile.Picture)
	return l.Theme.Animation(n)
}

func (p *poses) ofSelected(look *Look, tile Tile) time.Duration {
	if length := look.animation(tile); length > 0 && p.elapsed/length*length < leastPlay {
		return p.elapsed
	}
	return 0
}

// farewell lifts an animated picture off its tile, so that it has the time to play after that has gone.
func (p *poses) farewell(look *Look, leaving *leavingTile) {
	if length := look.animation(leaving.Tile); length > 0 {
		leaving.bare = true
		p.farewells = append(p.farewells, farewell{picture: leaving.Picture, at: leaving.at, length: length})
	}
}

func (p *poses) drawFarewells(f *kit.Frame, v *View) {
	p.farewells = slices.DeleteFunc(p.farewells, func(gone farewell) bool { return gone.age >= gone.seconds() || v.Speed == 0 })
	for i := range p.farewells {
		gone := &p.farewells[i]
		share, cell := gone.age/gone.seconds(), v.Geometry.rectAt(gone.at)
		area := v.Look.Theme.PictureArea(pixelSize(f, cell))
		r := kit.Rect{X: cell.X + float64(area.Min.X)/f.Scale, Y: cell.Y + float64(area.Min.Y)/f.Scale, W: float64(area.Dx()) / f.Scale, H: float64(area.Dy()) / f.Scale}
		f.Translucent(4*(1-share), func() {
			v.Look.drawPicture(f, gone.picture, 1+time.Duration(share*float64(gone.length)), r.Moved(0, -0.5*cell.H*share*share), area.Size())
		})
		gone.age += f.Step * v.Speed
	}
}
