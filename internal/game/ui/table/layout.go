package table

import "lianliankan/internal/game/ui/kit"

// Layout is where a table's parts go. Nothing covers a tile.
type Layout struct {
	// Controls is for the aids, or whatever stands in their place.
	Bar, Controls, Board kit.Rect
	// Strip is the line for messages. Chips is empty if they share it.
	Strip, Chips kit.Rect
	// Actions is for the level's own buttons, and Banner for its bars and speech. Most levels have neither.
	Actions, Banner kit.Rect
}

const stripHeight = 32

// Arrange shares an area out. The controls go at its side if it is wide, unless they need a row.
func (t *Table) Arrange(area kit.Rect, controlsInRow bool) Layout {
	hasActions := len(t.buttons()) > 0 && !controlsInRow
	var l Layout
	switch {
	case area.W > 1.3*area.H && area.H < 520:
		l = t.arrangeSideways(&area, controlsInRow, hasActions)
	case area.W < 680:
		l = t.arrangeUpright(&area, hasActions)
	default:
		l = t.arrangeRoomy(&area, controlsInRow, hasActions)
	}
	if t.hasBanner() {
		l.Banner = area.CutTop(58)
		area.CutTop(4)
	}
	l.Board = area
	return l
}

// arrangeRoomy is for a desktop or a tablet.
func (t *Table) arrangeRoomy(area *kit.Rect, controlsInRow, hasActions bool) (l Layout) {
	const aside = 86
	*area = area.Inset(10, 8)
	wide := area.W > area.H && !controlsInRow
	l.Bar = area.CutTop(54)
	area.CutTop(6)
	if wide {
		l.Controls = area.CutRight(aside)
		l.Controls = l.Controls.Centred(aside, min(l.Controls.H, 4*92))
		area.CutRight(8)
	} else {
		l.Controls = area.CutBottom(72)
		area.CutBottom(10)
	}
	if hasActions && wide {
		l.Actions = area.CutLeft(aside)
		area.CutLeft(8)
	} else if hasActions {
		l.Actions = area.CutBottom(66)
		area.CutBottom(8)
	}
	l.Strip = area.CutBottom(stripHeight)
	if len(t.chips()) > 0 && l.Controls.Bottom() < l.Strip.Y && !hasActions {
		l.Strip.W = l.Bar.W
	}
	area.CutBottom(4)
	return l
}

// arrangeUpright is for a phone, whose height is what a board lacks.
func (t *Table) arrangeUpright(area *kit.Rect, hasActions bool) (l Layout) {
	*area = area.Inset(5, 4)
	l.Bar = area.CutTop(48)
	area.CutTop(3)
	l.Controls = area.CutBottom(52)
	area.CutBottom(5)
	if hasActions {
		l.Actions = area.CutBottom(60)
		area.CutBottom(5)
	}
	l.Strip = area.CutBottom(stripHeight + 4)
	area.CutBottom(2)
	if len(t.chips()) > 0 {
		l.Chips = area.CutTop(26)
		area.CutTop(2)
	}
	*area = area.Inset(-3, 0)
	return l
}

// arrangeSideways is for a phone on its side: the bars stand beside the board.
func (t *Table) arrangeSideways(area *kit.Rect, controlsInRow, hasActions bool) (l Layout) {
	const aside, chipRow = 76, 32
	*area = area.Inset(5, 5)
	side := area.CutLeft(132)
	area.CutLeft(5)
	l.Bar = side.CutTop(sideBarHeight)
	side.CutTop(5)
	if count := len(t.chips()); count > 0 {
		l.Chips = side.CutTop(min(float64(count)*(chipRow+12), side.H))
	}
	if controlsInRow {
		l.Controls = area.CutBottom(50)
		area.CutBottom(3)
	} else {
		l.Controls = area.CutRight(aside).Inset(0, 4)
		area.CutRight(5)
	}
	if hasActions {
		l.Actions = area.CutLeft(aside)
		area.CutLeft(5)
	}
	l.Strip = area.CutBottom(stripHeight - 4)
	area.CutBottom(2)
	return l
}
