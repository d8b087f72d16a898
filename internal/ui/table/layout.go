package table

import "lianliankan/internal/ui/kit"

// Layout is where a table's parts go. Nothing covers a tile.
type Layout struct {
	// Controls is for the aids, or whatever stands in their place.
	Bar, Controls, Board kit.Rect
	// Strip is the line for messages. Chips is empty if they share it.
	Strip, Chips kit.Rect
	// Actions is for the level's own buttons, and Banner for its bars and speech. Most levels have neither.
	Actions, Banner kit.Rect
}

// Arrange shares an area out. The controls go at its side if it is wide, unless they need a row.
func (t *Table) Arrange(area kit.Rect, controlsInRow bool) Layout {
	const asideWidth, stripHeight = 86, 32
	var l Layout
	wide, narrow := area.W > area.H && !controlsInRow, area.W < 680
	l.Bar = area.CutTop(54)
	if narrow {
		l.Bar.H += area.CutTop(34).H
	}
	area.CutTop(6)
	if wide {
		l.Controls = area.CutRight(asideWidth)
		l.Controls = l.Controls.Centred(asideWidth, min(l.Controls.H, 4*92))
		area.CutRight(8)
	} else {
		l.Controls = area.CutBottom(72)
		area.CutBottom(10)
	}
	if hasActions := len(t.buttons()) > 0 && !controlsInRow; hasActions && wide {
		l.Actions = area.CutLeft(asideWidth)
		area.CutLeft(8)
	} else if hasActions {
		l.Actions = area.CutBottom(66)
		area.CutBottom(8)
	}
	if t.hasBanner() {
		l.Banner = area.CutTop(58)
		area.CutTop(6)
	}
	l.Strip = area.CutBottom(stripHeight)
	if hasChips := len(t.chips()) > 0; hasChips && narrow {
		l.Chips = area.CutTop(stripHeight)
	} else if hasChips && l.Controls.Bottom() < l.Strip.Y {
		l.Strip.W = l.Bar.W
	}
	area.CutBottom(4)
	l.Board = area
	return l
}
