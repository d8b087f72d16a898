package levels

import (
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// drawnMarks are those that every theme has, or that the game draws itself.
var drawnMarks = strings.Fields("ice cracked-ice lock key bomb hidden star clock arrow arrow-left arrow-up arrow-down arrow-right wall particle " + engine.NumberMark)

// undrawnMarks warns of marks that have no art. One with a text shows as a badge, which is
// taken as meant unless its name is another mark's in other letters.
func (l *Level) undrawnMarks(state *engine.State, themeHas func(mark string) bool) (problems diag.List) {
	known := slices.Clone(drawnMarks)
	for _, use := range l.uses {
		for _, art := range use.Plugin.Art {
			known = append(known, art.Name)
		}
	}
	seen := map[string]bool{}
	for _, mark := range marksIn(state) {
		if seen[mark.Name] || slices.Contains(known, mark.Name) {
			continue
		}
		seen[mark.Name] = true
		misspelt := slices.Contains(known, yamlfile.Word(mark.Name))
		mayBeTheThemes := l.Theme != "" && (themeHas == nil || themeHas(mark.Name))
		if misspelt || mark.Text == "" && !mayBeTheThemes {
			problems.Add(l.undrawnMark(mark.Name, known))
		}
	}
	return problems
}

// marksIn lists the marks of a position's tiles and cells, and those that its actions put on picks.
func marksIn(state *engine.State) (marks []engine.Mark) {
	for _, tile := range state.Board().Tiles() {
		marks = append(marks, state.Marks(tile.ID)...)
	}
	for _, cell := range state.CellMarks() {
		marks = append(marks, cell.Mark)
	}
	for _, ability := range state.Abilities() {
		for _, name := range ability.Marks {
			marks = append(marks, engine.Mark{Name: name})
		}
	}
	return marks
}

func (l *Level) undrawnMark(name string, known []string) diag.Problem {
	problem := diag.New(l.Path.String(), l.Line("rules"), i18n.M("no art has the name of the mark %s", diag.Quote(name)),
		i18n.M("give the plugin a picture of that name under `art`, or the mark a text to show as a badge"))
	problem.Severity = diag.Warning
	if closest, found := diag.Closest(name, known); found {
		problem.Fix = i18n.M("did you mean %s?", diag.Quote(closest))
	}
	for _, use := range slices.Backward(l.uses) {
		if file, line, found := use.Plugin.Mentions(name); found {
			problem.File, problem.Line = file, line
			break
		}
	}
	return problem
}
