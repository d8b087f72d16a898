package app

import (
	"lianliankan/internal/ui/kit"
	"lianliankan/internal/ui/table"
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

// drawChoices lays buttons out in rows of two, after a first that has a row to itself.
func (a *App) drawChoices(r kit.Rect, choices []choice) {
	for i := 0; i < len(choices); {
		row, across := r.CutTop(choiceRow).Inset(0, 4), min(len(choices)-i, 2)
		if i == 0 {
			across, choices[0].Primary = 1, true
		}
		for column := range across {
			choices[i].ShowsKey = !a.Narrow()
			cell := row.Column(column, across, 10)
			if i > 0 {
				cell = cell.Inset(0, 3)
			}
			a.offer(choices[i], cell)
			i++
		}
	}
}

const choiceRow = 56

func choicesHeight(choices []choice) float64 { return choiceRow * float64(1+len(choices)/2) }
