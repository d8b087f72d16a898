package editor

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// FixDeal freezes the verdict's sample into a puzzle, as one step, by writing its pictures into
// the layout. A deal that a layout cannot hold (with words, refills, or a board that a script
// makes) is frozen by its seed.
func (d *Document) FixDeal() error {
	verdict := d.Verdict()
	switch {
	case verdict.Sample == nil && verdict.Done:
		return diag.New("", 0, i18n.M("there is no deal to fix"), i18n.M("mend the level's problems first"))
	case verdict.Sample == nil:
		return outOfDate()
	}
	if next, ok := d.now.withOpening(verdict.Sample.Opening); ok {
		return d.commit(next, nil)
	}
	return d.set("seed", number(int(verdict.Seed)))
}

func (v *version) withOpening(opening engine.Opening) (*version, bool) {
	level, board := v.sketch.Level, opening.Board
	if width, height := board.Size(); level.Words != nil || len(opening.Reserve) > 0 || level.Recipe.Rules.Endless || width != v.grid.width || height != v.grid.height {
		return nil, false
	}
	root, grid, free := v.sketch.Root, v.grid.clone(), v.freeLetters()
	letters := map[engine.Tile]Cell{}
	for p, tile := range board.Tiles() {
		if _, planned, _ := v.sketch.Cell(string(grid.At(p))); planned.Picture != engine.Undealt {
			continue
		}
		tile.ID = 0
		if tile.Letter == 0 {
			letters[tile] = Fixed(int(tile.Picture))
		} else if letters[tile] == "" { // a special tile needs a letter for each of its pictures
			if len(free) == 0 {
				return nil, false
			}
			entry := v.sketch.Legend().Get(string(tile.Letter)).With("picture", number(int(tile.Picture)))
			letters[tile], free = free[0], free[1:]
			root = root.With("legend", root.Get("legend").With(string(letters[tile]), entry))
		}
		grid.set(p, letters[tile])
	}
	next, err := v.withLayoutIn(root, grid)
	if err != nil {
		return nil, false
	}
	frozen, _ := next.load()
	if frozen == nil || frozen.Recipe.Rules.Script != nil && frozen.Recipe.Rules.Script.Traits().Shape {
		return nil, false // a shape hook may put another layout in place of this one
	}
	return next, slices.EqualFunc(frozen.Recipe.Layout.Rows(), board.Rows(), slices.Equal)
}
