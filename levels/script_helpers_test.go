package levels

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/scripting"
)

// folderOf makes a folder from names and texts in turn.
func folderOf(namesAndTexts ...string) files.Path {
	folder := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		folder[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return files.Top(folder, "")
}

// loadFirst loads the first file of such a folder.
func loadFirst(namesAndTexts ...string) (*Level, diag.List) {
	return Load(folderOf(namesAndTexts...).Join(namesAndTexts[0]), nil)
}

func mustLoadFirst(t testing.TB, namesAndTexts ...string) *Level {
	t.Helper()
	level, problems := loadFirst(namesAndTexts...)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return level
}

func showcaseLevels(t testing.TB) []*Level {
	t.Helper()
	var all []*Level
	for _, path := range files.Top(Bundled, "").Join("showcase").List() {
		if path.Base() != "pack.yaml" {
			level, problems := Load(path, nil)
			if len(problems) > 0 || !IsLevelFile(path) {
				t.Fatalf("%s is not a clean level: %s", path, problems)
			}
			all = append(all, level)
		}
	}
	return all
}

// scriptedGame plays a level whose layout is fixed.
type scriptedGame struct {
	*testing.T
	*engine.State
	events  engine.Events
	printed []string
}

func startScripted(t *testing.T, namesAndTexts ...string) *scriptedGame {
	t.Helper()
	level, g := mustLoadFirst(t, namesAndTexts...), &scriptedGame{T: t}
	level.SetConsole(func(_ string, _ int, text string) { g.printed = append(g.printed, text) })
	var err error
	if g.State, err = engine.Start(level.Recipe.Rules, engine.Opening{Board: level.Recipe.Layout, Seed: 1}, &g.events); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *scriptedGame) try(x1, y1, x2, y2 int) error {
	return g.Apply(engine.Move{Pair: engine.Pair{A: engine.Point{X: x1, Y: y1}, B: engine.Point{X: x2, Y: y2}}}, &g.events)
}

func (g *scriptedGame) play(x1, y1, x2, y2 int) {
	g.Helper()
	if err := g.try(x1, y1, x2, y2); err != nil {
		g.Fatal(err)
	}
}

func (g *scriptedGame) wait(until engine.Millis) {
	g.Helper()
	if err := g.Apply(engine.Move{Kind: engine.Wait, At: until}, &g.events); err != nil {
		g.Fatal(err)
	}
}

func (g *scriptedGame) want(got, wanted any) {
	g.Helper()
	if fmt.Sprint(got) != fmt.Sprint(wanted) {
		g.Errorf("got  %v\nwant %v", got, wanted)
	}
}

func (g *scriptedGame) shows(board string) {
	g.Helper()
	g.want(spellBoard(g.State), board)
}

// spellBoard writes the rows, with each tile's marks after its picture.
func spellBoard(state *engine.State) string {
	var cells []string
	for p := range state.Board().Points() {
		if p.X == 1 && p.Y > 1 {
			cells = append(cells, "/")
		}
		cell := [...]string{"_", "#", "."}[state.Board().Terrain(p)]
		if tile := state.Board().At(p); tile.Picture != 0 {
			cell = fmt.Sprint(tile.Picture)
			for _, mark := range state.Marks(tile.ID) {
				cell += strings.TrimSuffix(":"+mark.Name+"="+mark.Text, "=")
			}
		}
		cells = append(cells, cell)
	}
	return strings.Join(cells, " ")
}

// spellState writes all of a game that a player or a script can see.
func spellState(state *engine.State) string {
	return fmt.Sprint(spellBoard(state), state.Score(), state.Allowance(), state.Gravity(), state.Gauges(), state.CellMarks(), state.Places(), state.Stock("wand"), state.Outcome(), scripting.Variables(state))
}
