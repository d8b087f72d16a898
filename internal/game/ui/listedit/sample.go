package listedit

import (
	"context"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
)

// sample is a real deal of the pairs around the row in hand.
type sample struct {
	*shared
	dealt *engine.Board
	look  board.Look
	// The deal is that of a revision, a row and an area.
	revision, row int
	area          kit.Rect
	shown         []wordlist.Pair
}

func (s *sample) draw(r kit.Rect, pairs []wordlist.Pair, row int) {
	caption, t := i18n.M("Sample board"), kit.Type{Size: 15, Bold: true, Colour: kit.White, Edge: kit.Faded(kit.Black, 0.6)}
	if len(pairs) == 0 {
		s.f.Box(r, 16, kit.Faded(kit.Black, 0.25))
		s.f.Text(s.f.Say(i18n.M("Your words will show here.")), r, t)
		return
	}
	s.f.Text(s.f.Say(caption), r.CutTop(26), t)
	if s.dealt == nil || s.revision != s.doc.Revision() || s.area != r || s.look.Theme != s.theme || s.row != row && !s.shows(row) {
		s.revision, s.row, s.area = s.doc.Revision(), row, r
		s.deal(pairs)
	}
	shape := s.look.Shape(s.dealt)
	shape.Margin = board.SlimMargin
	g := board.Fit(s.f, r, shape)
	s.look.DrawGround(s.f, g, s.dealt, shape.Margin)
	for p, tile := range s.dealt.Tiles() {
		s.look.DrawTile(s.f, g.Rect(p), board.Tile{Picture: tile.Picture})
	}
}

func (s *sample) shows(row int) bool {
	return slices.ContainsFunc(s.shown, func(pair wordlist.Pair) bool { return pair.Line == row+1 })
}

func (s *sample) deal(pairs []wordlist.Pair) {
	const most = 12
	at, _ := slices.BinarySearchFunc(pairs, s.row+1, func(pair wordlist.Pair, line int) int { return pair.Line - line })
	at = min(at, len(pairs)-1)
	// The row in hand comes first, so that it is among those that fit.
	page := pairs[max(min(at/most*most, len(pairs)-most), 0):]
	page = slices.DeleteFunc(slices.Clone(page[:min(len(page), most)]), func(pair wordlist.Pair) bool { return pair == pairs[at] })
	page = slices.Insert(page, 0, pairs[at])
	fitter := board.FitterFor(s.f, s.area)
	s.shown = page[:fitter.Most(page)]
	columns, _ := fitter.Columns(s.shown)
	slices.SortFunc(s.shown, func(a, b wordlist.Pair) int { return a.Line - b.Line })
	var rows []listdoc.Row
	for _, pair := range s.shown {
		rows = append(rows, listdoc.Row{Words: pair.Words})
	}
	// Finished pairs always load, and with no script a deal cannot fail.
	round, _ := s.levelOf(rows).Round(s.shown, columns)
	deal, _ := round.Recipe.Deal(context.Background(), 1)
	s.dealt, s.look = deal.Opening.Board, s.lookOf(round)
}
