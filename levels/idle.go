package levels

import (
	"context"
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// The warnings here are of what an author wrote to no effect. They come from watching the
// plugins run, so they hold for any plugin.

// undoneTiles warns of special tiles that a plugin marks and unmarks again as the game is set
// up, as a lock is when there is no key. It looks at several deals: on one, it may be chance.
func (l *Level) undoneTiles() (problems diag.List) {
	const deals = 8
	for seed := range uint64(deals) {
		opening, err := l.unproven(seed + 1)
		if err != nil {
			return nil
		}
		problems = l.undoneIn(opening)
		if problems == nil {
			break
		}
	}
	return problems
}

func (l *Level) undoneIn(opening engine.Opening) (problems diag.List) {
	rules, given := *l.Recipe.Rules, map[engine.TileID][]string{}
	rules.Script = l.script.ObserveMarks(func(tile engine.TileID, name string) { given[tile] = append(given[tile], name) })
	start, err := engine.Start(&rules, opening, nil)
	if err != nil {
		return nil
	}
	cells := map[byte][]engine.Point{}
	var letters []byte
	for p, tile := range start.Board().Tiles() {
		_, marks := l.marksMeantFor(tile.Letter)
		hasOne := slices.ContainsFunc(start.Marks(tile.ID), func(mark engine.Mark) bool { return slices.Contains(marks, mark.Name) })
		hadOne := slices.ContainsFunc(given[tile.ID], func(name string) bool { return slices.Contains(marks, name) })
		if hadOne && !hasOne {
			if cells[tile.Letter] == nil {
				letters = append(letters, tile.Letter)
			}
			cells[tile.Letter] = append(cells[tile.Letter], p)
		}
	}
	for _, letter := range letters {
		plugin, marks := l.marksMeantFor(letter)
		last := cells[letter][len(cells[letter])-1]
		fix := i18n.M("add the tiles that it works with, or make it a plain one")
		if !plugin.About.IsZero() {
			fix = i18n.M("%s: “%s”", fix, plugin.About)
		}
		problem := l.boardProblem(i18n.M("the tile %s at [%d, %d] loses its %s before the first move", string(letter), last.X, last.Y, diag.Quote(marks[0])), fix, cells[letter]...)
		problem.Severity = diag.Warning
		problems.Add(problem)
	}
	return problems
}

// marksMeantFor gives the first plugin whose special tiles share a property with a letter, and their marks.
func (l *Level) marksMeantFor(letter byte) (plugin *scripting.Plugin, marks []string) {
	own := &yamlfile.Node{Kind: yamlfile.Map, Entries: l.Legend[letter].properties}
	for _, use := range l.uses {
		for _, tile := range use.Plugin.Tiles {
			if tile.Mark != "" && slices.ContainsFunc(tile.Properties, func(property yamlfile.Entry) bool { return own.Get(property.Key) != nil }) {
				marks = append(marks, tile.Mark)
			}
		}
		if marks != nil {
			return use.Plugin, marks
		}
	}
	return nil, nil
}

// idleOptions warns of an option that the level sets, and that its plugin reads on a board of
// plain tiles but never on this one.
func (l *Level) idleOptions(ctx context.Context, deal solve.Deal) (problems diag.List) {
	plain, lettered := deal.Opening, false
	plain.Board = plain.Board.Clone()
	for p, tile := range deal.Opening.Board.Tiles() {
		lettered, tile.Letter = lettered || tile.Letter != 0, 0
		plain.Board.Put(p, tile)
	}
	if !lettered || !slices.ContainsFunc(l.uses, func(use scripting.Use) bool { return use.Options != nil && len(use.Options.Entries) > 0 }) {
		return nil
	}
	r := l.Source.reader()
	r.quiet = true
	observed, _ := r.read()
	if observed == nil || len(observed.uses) != len(l.uses) {
		return nil
	}
	type option struct {
		plugin int
		name   string
	}
	idle, onPlainBoard := map[option]bool{}, true
	observed.SetConsole(nil)
	observed.script.ObserveOptions(func(plugin int, name string) { idle[option{plugin, yamlfile.Word(name)}] = onPlainBoard })
	_, _ = engine.Start(observed.Recipe.Rules, plain, nil) // a plugin that fails without its tiles has read what it has
	onPlainBoard = false
	if observed.until(ctx).playThrough(ctx, deal, func(*engine.State, engine.Events) {}) != nil || ctx.Err() != nil {
		return nil
	}
	for i, use := range l.uses {
		if use.Options == nil {
			continue
		}
		for _, entry := range use.Options.Entries {
			if idle[option{i, yamlfile.Word(entry.Key)}] {
				problems.Warn(entry.Value.File, entry.Line, i18n.M("the option %s of %s does nothing, because the layout has tiles of its own for that plugin", diag.Quote(entry.Key), diag.Quote(use.Plugin.ID)),
					i18n.M("remove the option, or those tiles"))
			}
		}
	}
	return problems
}
