package app

import (
	"fmt"
	"path/filepath"
	"strconv"
	"sync"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// authorOverlay shows what the author of a level or a script wants to know.
type authorOverlay struct {
	shown   bool
	console console
	heard   *levels.Level
	scroll  kit.Scroll
	// The rest is worked out once for each position.
	of        *engine.State
	moves     []engine.Pair
	variables []string
}

// console keeps the last lines that scripts printed. They may print from any goroutine.
type console struct {
	mutex sync.Mutex
	lines []string
}

func (c *console) add(file string, line int, text string) {
	const kept = 50
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.lines = append(c.lines[max(len(c.lines)-kept, 0):], fmt.Sprintf("%s:%d: %s", filepath.Base(file), line, text))
}

func (c *console) last(count int) []string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.lines[max(len(c.lines)-count, 0):len(c.lines):len(c.lines)]
}

// listen sends what a level's scripts print to the console and to standard error.
func (o *authorOverlay) listen(a *App, level *levels.Level) {
	if level == o.heard {
		return
	}
	o.heard = level
	for _, printed := range level.Printed() {
		o.console.add(printed.File, printed.Line, printed.Text)
	}
	level.SetConsole(func(file string, line int, text string) {
		o.console.add(file, line, text)
		fmt.Fprintf(a.options.Stderr, "%s:%d: %s\n", file, line, text)
	})
}

func (o *authorOverlay) draw(a *App, area kit.Rect, game *record.Play, g board.Geometry) {
	const mostMoves = 200
	if state := game.State(); state != o.of {
		o.of, o.variables = state, nil
		o.moves, _ = state.LegalPairs(o.moves[:0], mostMoves)
		actions, _ := state.LegalActions(true, mostMoves-len(o.moves))
		for _, action := range actions {
			var ends engine.Pair // an action with no picks counts, and has no line
			if last := len(action.Cells) - 1; last >= 0 {
				ends = engine.Pair{A: action.Cells[0], B: action.Cells[last]}
			}
			o.moves = append(o.moves, ends)
		}
		for _, variable := range scripting.Variables(state) {
			o.variables = append(o.variables, fmt.Sprintf("%s.%s = %s", variable.Plugin, variable.Name, variable.Value))
		}
	}
	o.markBoard(a, g)
	a.Box(area, 12, slate)
	t := codeType
	t.Size = 12
	type row struct {
		text    string
		heading bool
	}
	var rows []row
	section := func(heading i18n.Message, lines ...string) {
		if len(lines) > 0 {
			rows = append(rows, row{a.Say(heading), true})
		}
		for _, line := range lines {
			for _, part := range a.Wrap(line, t, area.W-30) {
				rows = append(rows, row{text: part})
			}
		}
	}
	section(overlayCommand.Label, o.facts(a, game, g)...)
	section(i18n.M("Console"), o.console.last(12)...)
	section(i18n.M("Variables"), o.variables...)
	var hooks []string
	for _, hook := range scripting.HookTimes(o.of) {
		hooks = append(hooks, fmt.Sprintf("%s.%s %.3f ms", hook.Plugin, hook.Hook, hook.Time.Seconds()*1000))
	}
	section(i18n.M("Hooks"), hooks...)
	o.scroll.View(&a.Frame, "overlay", area.Inset(14, 2).Moved(-3, 0), float64(len(rows))*17, func(r kit.Rect) {
		for _, row := range rows {
			if row.heading {
				a.Text(row.text, r.CutTop(17), kit.Type{Size: 13, Bold: true, Align: kit.Start, Colour: kit.Gold})
			} else {
				a.Text(row.text, r.CutTop(17), t)
			}
		}
	})
}

func (o *authorOverlay) facts(a *App, game *record.Play, g board.Geometry) []string {
	verdict := [...]i18n.Message{solve.Unknown: i18n.M("not proven"), solve.Solved: i18n.M("winnable"), solve.Impossible: i18n.M("impossible")}[game.Verdict()]
	if game.Searching() && game.Verdict() == solve.Unknown {
		verdict = i18n.M("searching…")
	}
	facts := []string{
		a.Say(i18n.M("seed: %d", game.Seed)), a.Say(i18n.M("solver: %s", verdict)), a.Say(i18n.M("legal moves: %d", len(o.moves))),
		a.Say(i18n.M("frame: %.1f ms", a.FrameTime.Seconds()*1000)), a.Say(i18n.M("This game sets no record.")),
	}
	p := g.CellAt(a.Pointer())
	if tile := o.of.Board().At(p); tile.Picture != 0 {
		return append(facts, a.Say(i18n.M("[%d, %d]: picture %d", p.X, p.Y, tile.Picture)))
	}
	return append(facts, " ")
}

// markBoard numbers the columns and rows, and joins the tiles of each legal move.
func (o *authorOverlay) markBoard(a *App, g board.Geometry) {
	for _, move := range o.moves {
		if move.A == move.B {
			continue
		}
		from, to := g.Rect(move.A).Centre(), g.Rect(move.B).Centre()
		a.Line(from, to, 4.5, kit.Faded(kit.Black, 0.5))
		a.Line(from, to, 2.5, kit.Colour{R: 80, G: 230, B: 255, A: 255})
	}
	t := kit.Type{Size: min(g.Cell.Y*0.34, 13), Bold: true, Colour: kit.White, Edge: kit.Black}
	width, height := o.of.Board().Size()
	label := func(number int, outside, edge engine.Point) {
		at := g.Rect(edge).Centre().Toward(g.Rect(outside).Centre(), 0.68)
		a.Text(strconv.Itoa(number), kit.Around(at, 40, t.Size), t)
	}
	for x := 1; x <= width; x++ {
		label(x, engine.Point{X: x}, engine.Point{X: x, Y: 1})
	}
	for y := 1; y <= height; y++ {
		label(y, engine.Point{Y: y}, engine.Point{X: 1, Y: y})
	}
}
