package editor

import (
	"context"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
)

// Fix is an edit that mends one of a verdict's problems.
type Fix struct {
	Label i18n.Message
	// Cells are those that it changes.
	Cells []engine.Point

	from, to *version
}

// Apply makes a fix, as one step. It is refused if the document has changed since.
func (d *Document) Apply(fix Fix) error {
	if fix.from == nil || fix.from.text != d.now.text || fix.from.location != d.now.location {
		return outOfDate()
	}
	return d.commit(fix.to, nil)
}

func outOfDate() error {
	return diag.New("", 0, i18n.M("the level has changed since it was checked"), i18n.M("wait for the new verdict"))
}

// fixer tries likely edits. The loader, not a second copy of its rules, says which help.
type fixer struct {
	*version
	ctx      context.Context
	problems diag.List
	found    []Fix
}

func (v *version) fixes(ctx context.Context, problems diag.List) []Fix {
	if v.locked != nil {
		return nil
	}
	f := &fixer{version: v, ctx: ctx, problems: problems}
	if _, refused := v.sketch.Refusal("layout"); refused {
		f.try(i18n.M("Write the layout as shown"), false, func() (*version, error) { return v.withLayout(v.grid) })
	}
	f.tryMarkedCells()
	_, dealt := v.countTiles()
	withReserve := dealt + 2*v.sketch.Level.Recipe.Reserve
	if dealt%2 == 1 && v.grid.count(Dealt) > 0 {
		f.tryTile(Dealt, spareTile(v.grid))
	} else if withReserve > 1 {
		f.tryPictures(withReserve)
	}
	return f.found
}

// try keeps an edit that leaves fewer errors, or, if it is one of several steps, other errors.
func (f *fixer) try(label i18n.Message, isWhole bool, edit func() (*version, error), cells ...engine.Point) {
	const mostFixes = 8
	if f.ctx.Err() != nil || len(f.found) == mostFixes {
		return
	}
	next, err := edit()
	if err != nil {
		return
	}
	_, problems := next.load()
	before, after := errorsIn(f.problems), errorsIn(problems)
	mendsOne := slices.ContainsFunc(before, func(cause string) bool { return !slices.Contains(after, cause) })
	if len(after) < len(before) || !isWhole && mendsOne && len(after) == len(before) {
		f.found = append(f.found, Fix{Label: label, Cells: cells, from: f.version, to: next})
	}
}

func errorsIn(problems diag.List) (causes []string) {
	for _, problem := range problems {
		if problem.Severity == diag.Error {
			causes = append(causes, problem.Cause.String())
		}
	}
	return causes
}

func (f *fixer) tryPictures(dealt int) {
	counts := []int{levels.UsualPictures(dealt)}
	if pictures := f.sketch.Level.Recipe.Rules.Pictures; pictures > 0 {
		counts = levels.NearestPictures(dealt, pictures)
	}
	for _, count := range counts {
		f.try(i18n.N(count, "Use %d picture", "Use %d pictures", count), true, func() (*version, error) { return f.with("pictures", number(count)) })
	}
	f.try(i18n.M("Allow unequal counts"), true, func() (*version, error) { return f.with("spread", yamlfile.NewValue("true")) })
}

// tryMarkedCells mends unknown cells, and fixed pictures that lack a partner.
func (f *fixer) tryMarkedCells() {
	for _, problem := range f.problems {
		var cells []engine.Point
		for _, cell := range problem.Cells {
			cells = append(cells, engine.Point{X: cell[0], Y: cell[1]})
		}
		if len(cells) == 0 {
			continue
		}
		last := cells[len(cells)-1]
		if _, tile, known := f.sketch.Cell(string(f.grid.At(last))); !known {
			f.tryPaint(i18n.M("Turn each %s into a dealt tile", diag.Quote(string(f.grid.At(last)))), Dealt, cells...)
		} else if tile.Picture != engine.Undealt {
			if _, dealt := f.countTiles(); dealt%2 == 1 && f.grid.count(Dealt) > 0 {
				partner := spareTile(f.grid)
				f.tryPaint(i18n.M("Put picture %d at [%d, %d]", tile.Picture, partner.X, partner.Y), f.grid.At(last), partner)
			}
			f.tryTile(f.grid.At(last), last)
		}
	}
}

// tryTile evens a count by removing a tile, or adding one like it.
func (f *fixer) tryTile(cell Cell, spare engine.Point) {
	if p, found := freeCell(f.grid); found {
		label := i18n.M("Add a tile at [%d, %d]", p.X, p.Y)
		if _, tile, _ := f.sketch.Cell(string(cell)); tile.Picture != engine.Undealt {
			label = i18n.M("Put picture %d at [%d, %d]", tile.Picture, p.X, p.Y)
		}
		f.tryPaint(label, cell, p)
	}
	f.tryPaint(i18n.M("Remove the tile at [%d, %d]", spare.X, spare.Y), Gap, spare)
}

func (f *fixer) tryPaint(label i18n.Message, cell Cell, points ...engine.Point) {
	f.try(label, false, func() (*version, error) { return f.withGrid(f.grid.with(cell, points...)) }, points...)
}

// spareTile is the dealt tile that a shape misses least.
func spareTile(g Grid) engine.Point {
	p, _ := leastNoticed(g, func(p engine.Point) bool { return g.At(p) == Dealt })
	return p
}

// freeCell is the best place for one more tile.
func freeCell(g Grid) (engine.Point, bool) {
	isFree := func(p engine.Point) bool { return g.At(p) == Gap || g.At(p) == Empty }
	return leastNoticed(g, func(p engine.Point) bool {
		neighbours := p.Neighbours()
		return isFree(p) && slices.ContainsFunc(neighbours[:], func(q engine.Point) bool { return !isFree(q) && g.At(q) != Wall })
	})
}

// leastNoticed picks the cell to change that mends the shape's symmetry, or else keeps it,
// and is nearest to the middle.
func leastNoticed(g Grid, allowed func(engine.Point) bool) (best engine.Point, found bool) {
	lowest := 0
	for p, cell := range g.All() {
		if !allowed(p) {
			continue
		}
		cost := p.Distance(reflect(p, g.Bounds(), Axes{X: true, Y: true}))
		for _, axes := range []Axes{{X: true}, {X: true}, {Y: true}} { // left and right count double
			if twin := reflect(p, g.Bounds(), axes); g.At(twin) != cell {
				cost -= 4 * engine.MaxSide
			} else if twin != p {
				cost += 4 * engine.MaxSide
			}
		}
		if !found || cost < lowest {
			best, lowest, found = p, cost, true
		}
	}
	return best, found
}
