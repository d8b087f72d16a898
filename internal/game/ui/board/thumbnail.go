package board

import (
	"image"

	"golang.org/x/image/draw"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

// thumbnailArt is a small picture of a layout, with made-up pictures on its dealt tiles.
type thumbnailArt struct {
	theme    *themes.Theme
	layout   *engine.Board
	pictures int
	cell     image.Point
}

// tile gives an empty tile, and where its picture goes. A tiny one is a flat face, since a
// frame's edges would blur into noise.
func (a thumbnailArt) tile() (image.Image, image.Rectangle) {
	const roomForFrame, roomForGap = 24, 9 // pixels
	if a.cell.Y >= roomForFrame {
		return a.theme.Frame(themes.Normal, a.cell), a.theme.PictureArea(a.cell)
	}
	flat := image.NewRGBA(image.Rectangle{Max: a.cell})
	face := flat.Rect
	if a.cell.Y >= roomForGap {
		face.Max = face.Max.Sub(image.Pt(1, 1))
	}
	draw.Draw(flat, face, image.NewUniform(a.theme.FaceColor()), image.Point{}, draw.Src)
	return flat, face.Inset(a.cell.Y / roomForGap)
}

func (a thumbnailArt) Render() kit.Bitmap {
	width, height := a.layout.Size()
	canvas := image.NewRGBA(image.Rect(0, 0, width*a.cell.X, height*a.cell.Y))
	frame, area := a.tile()
	wall, _ := a.theme.Mark("wall", a.cell)
	pictures, random := map[int]image.Image{}, engine.Random(width*height+a.pictures)
	for p := range a.layout.Points() {
		corner := image.Pt((p.X-1)*a.cell.X, (p.Y-1)*a.cell.Y)
		cell, n := image.Rectangle{Min: corner, Max: corner.Add(a.cell)}, int(a.layout.At(p).Picture)
		if a.layout.Terrain(p) == engine.Wall && wall != nil {
			draw.Draw(canvas, cell, wall, image.Point{}, draw.Over)
		}
		if n == 0 {
			continue
		}
		draw.Draw(canvas, cell, frame, image.Point{}, draw.Over)
		if n == int(engine.Blank) {
			continue
		}
		if n == int(engine.Undealt) {
			n = 1 + random.Below(max(a.pictures, 1))
		}
		n = (n-1)%a.theme.Count() + 1
		if pictures[n] == nil {
			pictures[n] = a.theme.Picture(n, area.Size())
		}
		draw.Draw(canvas, area.Add(corner), pictures[n], image.Point{}, draw.Over)
	}
	return kit.Bitmap{Image: canvas}
}

// DrawThumbnail draws a small picture of a layout that uses so many pictures in the middle of r.
func (l *Look) DrawThumbnail(f *kit.Frame, r kit.Rect, layout *engine.Board, pictures int) {
	if l.Words != nil {
		l.drawFirstWords(f, r)
		return
	}
	used := make([]int, min(pictures, l.Theme.Count()))
	for i := range used {
		used[i] = i + 1
	}
	if l.Theme.Prepare(used...) > 0 {
		return // it shows when they have been read
	}
	g := Fit(f, r, l.Shape(layout))
	f.Draw(thumbnailArt{l.Theme, layout, pictures, pixelSize(f, g.Rect(engine.Point{}))}, g.Bounds(), kit.White)
}

// drawFirstWords stands for a board of words, which would be too small to read.
func (l *Look) drawFirstWords(f *kit.Frame, r kit.Rect) {
	shown := l.Words.samples
	for _, couple := range shown {
		l.Words.expect(couple[0])
		l.Words.expect(couple[1])
	}
	g := Fit(f, r, l.shapeOf(2, len(shown)))
	for row, couple := range shown {
		for side, picture := range couple {
			l.DrawTile(f, g.Rect(engine.Point{X: 1 + side, Y: 1 + row}), Tile{Picture: picture})
		}
	}
}
