package board

import (
	"strconv"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

// drawPile draws the edges of the tiles beneath one, and gives the place for that one, which is higher.
func (l *Look) drawPile(f *kit.Frame, cell kit.Rect, beneath int) kit.Rect {
	const mostShown, rise = 3, 0.085
	step := float64(f.Pixels(cell.H*rise)) / f.Scale
	for layer := range min(beneath, mostShown) {
		f.Draw(frameArt{l.Theme, themes.Normal, pixelSize(f, cell)}, cell, kit.Blend(kit.White, kit.Brown, 0.42-0.12*float64(layer)))
		cell = cell.Moved(-step/2, -step)
		f.Box(cell.Inset(1, 1).Moved(step/3, step/2), cell.H*0.14, kit.Faded(kit.Black, 0.3))
	}
	return cell
}

// drawPileCount says how high a pile is, which its edges alone do not past three.
func drawPileCount(f *kit.Frame, top kit.Rect, beneath int) {
	side := max(top.H*0.3, 13)
	disc := kit.Rect{X: top.X + 1, Y: top.Bottom() - side - 1, W: side, H: side}
	f.Box(disc, side/2, kit.White)
	f.Box(disc.Inset(1, 1), side/2, kit.Brown)
	f.Text(strconv.Itoa(beneath+1), disc, kit.Type{Size: side * 0.72, Bold: true, Colour: kit.White})
}
