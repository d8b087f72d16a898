package app

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

var headingType = kit.Type{Size: 26, Bold: true}

// page draws the heading of a menu with its way back, and gives the room below it, no
// wider than width. It also gives the room at the right of the heading.
func (a *App) page(title i18n.Message, width float64) (body, corner kit.Rect) {
	a.Box(a.Screen, 0, kit.Faded(kit.Black, 0.22))
	body = a.Screen.Inset(12, 10)
	bar := body.CutTop(56)
	a.Panel(bar, 18)
	bar = bar.Inset(8, 7)
	back := kit.Button{Icon: "back", Keys: []kit.Key{kit.Escape}, Tip: i18n.M("Back"), Unfocusable: true}
	if a.Button("back", bar.CutLeft(48), back) {
		a.later(a.pop)
	}
	corner = bar.CutRight(min(130, bar.W/3))
	bar.CutLeft(max(corner.W-48, 8))
	a.Text(a.Say(title), bar, headingType)
	body.CutTop(6)
	body.H += 10
	return body.Centred(min(body.W-12, width), body.H), corner
}

// grid lays cards of about one size out in rows.
type grid struct {
	columns        int
	card, gap      float64
	height, rowGap float64
}

func newGrid(width, cardWidth, cardHeight float64) grid {
	const gap = 14
	columns := max(int((width+gap)/(cardWidth+gap)), 1)
	return grid{columns, (width - gap*float64(columns-1)) / float64(columns), gap, cardHeight, gap}
}

func (g grid) heightOf(count int) float64 {
	return float64((count+g.columns-1)/g.columns) * (g.height + g.rowGap)
}

func (g grid) cell(area kit.Rect, index int) kit.Rect {
	column, row := float64(index%g.columns), float64(index/g.columns)
	return kit.Rect{X: area.X + column*(g.card+g.gap), Y: area.Y + row*(g.height+g.rowGap), W: g.card, H: g.height}
}

// card draws a raised card, and gives the room on it and whether it was chosen.
func (a *App) card(id string, r kit.Rect) (inside kit.Rect, chosen bool) {
	use := a.Sense(id, r, true)
	face := a.Card(id, r, use)
	a.FocusRing(use, r, 16)
	return face.Inset(9, 9), use.Activated
}

// figure draws a number over its caption.
func (a *App) figure(r kit.Rect, caption i18n.Message, value string) {
	a.Well(r, 12)
	r = r.Inset(6, 6)
	a.Text(a.Say(caption), r.CutBottom(18), kit.Type{Size: 13, Colour: a.Faint()})
	a.Text(value, r, kit.Type{Size: min(r.H*0.8, 26), Bold: true})
}
