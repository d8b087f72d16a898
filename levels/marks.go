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
	known, seen := l.artNames(), map[string]bool{}
	for _, mark := range marksIn(state) {
		if seen[mark.Name] || slices.Contains(known, mark.Name) {
			continue
		}
		seen[mark.Name] = true
		misspelt := slices.Contains(known, yamlfile.Word(mark.Name))
		if misspelt || mark.Text == "" && !l.themeMayHave(mark.Name, themeHas) {
			problems.Add(l.missingArt(mark.Name, known, i18n.M("no art has the name of the mark %s", diag.Quote(mark.Name)),
				i18n.M("give the plugin a picture of that name under `art`, or the mark a text to show as a badge")))
		}
	}
	return problems
}

// artNames lists what has art under any theme.
func (l *Level) artNames() []string {
	names := slices.Clone(drawnMarks)
	for _, use := range l.uses {
		for _, art := range use.Plugin.Art {
			names = append(names, art.Name)
		}
	}
	return names
}

func (l *Level) themeMayHave(name string, themeHas func(mark string) bool) bool {
	return l.Theme != "" && (themeHas == nil || themeHas(name))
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

// missingArt is a warning at the line that has the name, which suggests a known one if any is close.
func (l *Level) missingArt(name string, known []string, cause, fix i18n.Message) diag.Problem {
	problem := diag.New(l.Path.String(), l.Line("rules"), cause, fix)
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
