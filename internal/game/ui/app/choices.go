package app

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
)

// choice is a button of a menu, with what it does.
type choice struct {
	id string
	kit.Button
	do func()
}

func commandChoice(c table.Command, do func()) choice { return choice{c.ID, c.Button(), do} }

func (a *App) offer(c choice, r kit.Rect) {
	if a.Button(c.id, r, c.Button) {
		a.later(c.do)
	}
}

// drawChoices lays buttons out in rows of two, after a first that has a row to itself. A screen
// that is too low for that gets fuller rows.
func (a *App) drawChoices(r kit.Rect, choices []choice) {
	const lowestRow = 46
	first, most, height := 1, 2, min(choiceRow, r.H/float64(1+len(choices)/2))
	if height < lowestRow {
		rows := max(int(r.H/lowestRow), (len(choices)+3)/4, 1)
		most, height = (len(choices)+rows-1)/rows, min(max(r.H/float64(rows), lowestRow), choiceRow)
		first = most
	}
	for i := 0; i < len(choices); {
		row, across := r.CutTop(height).Inset(0, 4), min(len(choices)-i, most)
		if i == 0 {
			across, choices[0].Primary = first, true
		}
		for column := range across {
			choices[i].ShowsKey = !a.Narrow()
			cell := row.Column(column, across, 10)
			if i > 0 && height == choiceRow && first == 1 {
				cell = cell.Inset(0, 3)
			}
			a.offer(choices[i], cell)
			i++
		}
	}
}

const choiceRow = 56

func choicesHeight(choices []choice) float64 { return choiceRow * float64(1+len(choices)/2) }

// menuWidth is that of a dialog with choices. A phone on its side has width to spare, and no height.
func (a *App) menuWidth() float64 {
	if a.Screen.H < 480 {
		return 760
	}
	return 520
}
