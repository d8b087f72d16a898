package studio

import (
	"image"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const sampleKinds = 12

// sampleRows has pairs for lines of each shape.
var sampleRows = [][]engine.Picture{
	{1, 2, 2, 3, 4, 1},
	{5, 6, 7, 7, 4, 8},
	{5, 9, 9, 6, 10, 8},
	{11, 3, 12, 12, 10, 11},
}

var sampleRules = &engine.Rules{Links: engine.Links{Turns: 2, Outside: true}}

// sample is a small game in the theme, to be looked at and played.
type sample struct {
	*shared
	background board.Background
	view       board.View
	state      *engine.State
	kinds      int
	selected   engine.Point
	// endedAt is when the last move was made, if there is no other.
	endedAt float64
	// showsLine keeps a link line in view, while its look is being set.
	showsLine bool
}

func (s *sample) drawBackground() {
	if theme := s.preview.shown.theme; theme != nil {
		s.background.Draw(s.f, theme)
	} else {
		ground := kit.Blend(s.f.Colors.Panel, kit.Black, 0.4)
		ground.A = 0xff
		s.f.Box(s.f.Screen, 0, ground)
	}
}

func (s *sample) deal(kinds int) {
	b := engine.NewBoard(len(sampleRows[0]), len(sampleRows), nil)
	for p := range b.Points() {
		b.Put(p, engine.Tile{Picture: (sampleRows[p.Y-1][p.X-1]-1)%engine.Picture(kinds) + 1})
	}
	s.state, _ = engine.Start(sampleRules, engine.Opening{Board: b}, &engine.Events{}) // only scripts fail
	s.kinds, s.selected, s.endedAt = kinds, engine.Point{}, 0
	s.view.Deal(s.state)
}

// drawBoard shows the dozen pictures among which is the one at a place.
func (s *sample) drawBoard(r kit.Rect, place int) {
	const pause = 1.2 // seconds
	f, theme := s.f, s.preview.shown.theme
	if theme == nil {
		return
	}
	kinds := min(theme.Count(), sampleKinds)
	if kinds != s.kinds || s.endedAt > 0 && f.Now > s.endedAt+pause {
		s.deal(kinds)
	}
	sprites := make([]int, kinds)
	for i := range sprites {
		sprites[i] = min(place/sampleKinds*sampleKinds, theme.Count()-kinds) + i + 1
	}
	if s.view.Look.Theme != theme || !slices.Equal(sprites, s.view.Look.Sprites) {
		s.view.Look = board.Look{Theme: theme, Sprites: sprites}
	}
	s.view.Speed = 1
	if f.Still {
		s.view.Speed = 0
	}
	shape := s.view.Look.Shape(s.state.Board())
	shape.Margin = board.LineMargin
	g := board.Fit(f, r, shape)
	s.view.Geometry, s.preview.tile = g, image.Pt(f.Pixels(g.Cell.X*0.8), f.Pixels(g.Cell.Y*0.8))
	attention := board.Attention{}
	f.Region("sample", g.Bounds())
	if f.Under(g.Bounds()) && s.state.Board().Has(g.CellAt(f.Pointer())) {
		if f.Input.Left.Pressed {
			s.pick(g.CellAt(f.Pointer()))
		} else if !f.Input.Touch {
			attention.Hovered, f.Hand = g.CellAt(f.Pointer()), true
		}
	}
	attention.Selected = s.selected
	f.Themed(theme, func() { s.view.Draw(f, board.LineMargin, attention) })
	if s.showsLine {
		s.drawLine(g)
	}
}

// drawLine links the pair whose line has most turns, as that shows most of its style.
func (s *sample) drawLine(g board.Geometry) {
	var longest []engine.Point
	pairs, _ := s.state.LegalPairs(nil, sampleKinds)
	for _, pair := range pairs {
		if path := s.state.Board().Path(pair.A, pair.B, sampleRules.Links); len(path) > len(longest) {
			longest = path
		}
	}
	if longest != nil {
		s.view.Look.DrawLine(s.f, g, longest, 1)
	}
}

func (s *sample) pick(p engine.Point) {
	first, b := s.selected, s.state.Board()
	s.selected = p
	if first == p {
		s.selected = engine.Point{}
	}
	if first == (engine.Point{}) || first == p || b.At(first).Picture != b.At(p).Picture {
		s.host.Sound.Play(audio.Select, 0)
		return
	}
	next, events := s.state.Clone(), engine.Events{}
	if next.Apply(engine.Move{Kind: engine.Match, Pair: engine.Pair{A: first, B: p}}, &events) != nil {
		s.view.Refuse(first)
		s.host.Sound.Play(audio.Blocked, 0)
		return
	}
	s.state, s.selected = next, engine.Point{}
	s.view.Show(next, events)
	s.host.Sound.Play(audio.Link, 0)
	if pairs, _ := next.LegalPairs(nil, 1); len(pairs) == 0 {
		s.endedAt = s.f.Now
	}
}

// drawWidgets cuts a bar like the game's off the top of r, and on request and with room a card of the menus too.
func (s *sample) drawWidgets(r *kit.Rect, withCard bool) {
	f, theme := s.f, s.preview.shown.theme
	if theme == nil {
		return
	}
	width, height := min(r.W, 560), min(r.H*0.17, 52)
	f.Themed(theme, func() {
		bar := r.CutTop(height).Centred(width, height)
		f.Panel(bar, height*0.3)
		bar = bar.Inset(8, height*0.12)
		side := bar.H * 1.15
		if f.Button("sample/hint", bar.CutRight(side), kit.Button{Icon: "hint", Primary: true, Unfocusable: true}) {
			s.host.Sound.Play(audio.Hint, 0)
		}
		bar.CutRight(6)
		if f.Button("sample/shuffle", bar.CutRight(side), kit.Button{Icon: "shuffle", Unfocusable: true}) {
			s.host.Sound.Play(audio.Shuffle, 0)
			s.kinds = 0
		}
		f.Text("2:30", bar.CutLeft(64), kit.Type{Size: bar.H * 0.55, Bold: true})
		f.Text("1,280", bar.CutRight(80), kit.Type{Size: bar.H * 0.5, Bold: true, Colour: f.Colors.Highlight})
		f.Meter(bar.Centred(bar.W-8, bar.H*0.36), 0.7, f.Colors.Accent)
		if withCard && r.H > 300 {
			s.drawCard(r.CutBottom(54).Centred(width, 54))
		}
	})
}

func (s *sample) drawCard(r kit.Rect) {
	f := s.f
	face := f.Card("sample/card", r, kit.Use{}).Inset(10, 8)
	for _, sign := range []struct {
		icon   string
		colour kit.Colour
	}{{"close", f.Colors.Danger}, {"check", f.Colors.Good}} {
		disc := face.CutRight(34).Centred(26, 26)
		f.Box(disc, 13, sign.colour)
		f.Icon(sign.icon, disc, 15, kit.InkOn(sign.colour))
	}
	field := face.CutRight(face.W/2).Inset(6, 0)
	f.Box(field, 8, f.Colors.Field)
	f.Ring(field, 8, 2, f.Colors.Focus)
	f.Text(f.Say(i18n.M("Boxes to type in")), field, kit.Type{Size: 14, Colour: f.Colors.FieldText})
	f.Text(f.Say(i18n.M("Cards")), face, kit.Type{Size: 18, Bold: true, Align: kit.Start, Colour: f.Colors.CardText})
}
