package table

import (
	"math"
	"strconv"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// sideBarHeight is that of a bar which stands beside the board.
const sideBarHeight = 236

// DrawBar draws the title, the clock and the counters. It gives the places of so many buttons.
func (t *Table) DrawBar(bar kit.Rect, title i18n.Message, buttons int) []kit.Rect {
	t.Panel(bar, 16)
	inside := bar.Inset(min(bar.W/70+2, 8), max(min(bar.H-40, 14), 0)/2)
	row := inside.CutTop(40)
	places := make([]kit.Rect, buttons)
	for i := range places {
		places[i] = row.CutLeft(46)
		row.CutLeft(6)
	}
	name, nameType := t.Say(title), kit.Type{Size: 19, Bold: true, Align: kit.Start}
	switch {
	case bar.H > bar.W:
		inside = inside.Inset(2, 0)
		t.Fitted(name, inside.CutTop(44).Inset(0, 3), kit.Type{Size: 16, Bold: true})
		t.drawTiles(inside.CutBottom(38))
		inside.CutBottom(4)
		t.drawScore(inside.CutBottom(38))
		inside.CutBottom(6)
		t.drawClock(inside)
	case bar.W < 660:
		t.drawTiles(row.CutRight(50))
		row.CutRight(4)
		t.drawScore(row.CutRight(64))
		row.CutRight(6)
		nameType.Size = 14
		t.Text(name, row.CutTop(18), nameType)
		t.drawClock(row)
	default:
		row.CutLeft(4)
		t.drawTiles(row.CutRight(84))
		row.CutRight(6)
		t.drawScore(row.CutRight(104))
		row.CutRight(8)
		t.Text(name, row.CutLeft(min(t.Width(name, nameType), row.W*0.4)), nameType)
		t.drawClock(row.Inset(12, 0).Moved(4, 0))
	}
	return places
}

func (t *Table) drawTiles(r kit.Rect) {
	t.drawCounter(r, "tiles", i18n.M("Tiles"), t.Game.State().ToClear())
}

func (t *Table) drawScore(r kit.Rect) {
	score := float64(t.Game.State().Score())
	t.drawCounter(r, "star", i18n.M("Score"), int(math.Round(t.Ease(t.Name+"score", score, score))))
}

func (t *Table) drawCounter(r kit.Rect, icon string, caption i18n.Message, value int) {
	t.Well(r, 12)
	r = r.Inset(3, 2)
	if r.W > 70 {
		r = r.Inset(4, 0)
		t.Icon(icon, r.CutLeft(24), 22, t.OnPanel(t.Colors.Accent))
	}
	t.Text(t.Say(caption), r.CutTop(14), kit.Type{Size: 11, Colour: t.Faint()})
	t.Text(strconv.Itoa(value), r, kit.Type{Size: 19, Bold: true})
}
