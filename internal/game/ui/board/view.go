package board

import (
	"math"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

// How long things take, in seconds at the usual speed.
const (
	lineSeconds    = 0.09
	linkSeconds    = 0.17 // until the pair pops, and other tiles start to slide
	popSeconds     = 0.2
	pushSeconds    = 0.14
	slideSeconds   = 0.22
	shuffleSeconds = 0.5
	shakeSeconds   = 0.45
	dealSeconds    = 0.45
	enterSeconds   = 0.25
)

// View shows a game. The state is always final, and the view only catches up with it, so
// input never waits for an animation.
type View struct {
	Look     Look
	Geometry Geometry
	// Speed multiplies the pace of all animation. At 0, tiles do not move and only lines are drawn.
	Speed float64

	now     float64
	state   *engine.State
	sprites map[engine.TileID]*sprite
	leaving []leavingTile
	effects effects
	// hintedAt is when the hint now showing appeared.
	hinted   *Hint
	hintedAt float64
	poses    poses
	// previewing is set while tiles stand where a preview has them.
	previewing bool
}

type sprite struct {
	from, to kit.Vec
	// The sprite moves from movesAt for so many seconds, and appears at entersAt.
	movesAt, seconds, entersAt float64
	// sign is what the tile has answered since shakenAt.
	sign                Sign
	shakenAt, changedAt float64
	seen                bool
}

type leavingTile struct {
	Tile
	// It goes from one place to the other by arrivesAt, if the same move has brought it there.
	from, at          kit.Vec
	arrivesAt, popsAt float64
	// bare is set when the picture has left the tile, to play its animation.
	bare bool
}

// Attention is what the player is pointing at.
type Attention struct {
	Hovered, Selected, Cursor engine.Point
	// Next is the cell that the player may be about to pick for an action.
	Next engine.Point
	Aim  Aim
	Hint *Hint
	// Equal tiles are those that would match the selected one.
	Equal *engine.Cells
}

func (a *Attention) isPicked(p engine.Point) bool {
	return p == a.Selected || slices.Contains(a.Aim.Picked, p)
}

func (a *Attention) isHinted(p engine.Point) bool {
	return a.Hint != nil && slices.Contains(a.Hint.Tiles, p)
}

func newSprite(at kit.Vec, entersAt float64) *sprite {
	return &sprite{from: at, to: at, seconds: 1, entersAt: entersAt, shakenAt: math.Inf(-1), changedAt: math.Inf(-1)}
}

func (s *sprite) position(now float64) kit.Vec {
	return s.from.Toward(s.to, kit.EaseInOut((now-s.movesAt)/s.seconds))
}

// slide sends the sprite to a place, if it is not on its way there.
func (s *sprite) slide(to kit.Vec, now, delay, seconds float64) {
	if s.to != to {
		s.from, s.to, s.movesAt, s.seconds = s.position(now), to, now+delay, seconds
	}
}

// Deal starts on a new game, whose tiles drop in as a wave.
func (v *View) Deal(state *engine.State) {
	v.state, v.sprites, v.leaving, v.effects = state, map[engine.TileID]*sprite{}, nil, effects{}
	v.poses = poses{}
	width, height := state.Board().Size()
	for p, tile := range state.Board().Tiles() {
		v.sprites[tile.ID] = newSprite(place(p), v.now+dealSeconds*float64(p.X+p.Y-2)/float64(width+height))
	}
}

// Show moves on to a new state. The events say how it came about; whatever they leave
// unexplained, as after an undo, simply slides, enters or leaves.
func (v *View) Show(state *engine.State, events engine.Events) {
	if state == v.state {
		return
	}
	if v.sprites == nil {
		v.Deal(state)
	}
	// An action's own slides come before its line, and take the lead.
	delay, lead, seconds, acting := 0.0, 0.0, slideSeconds, false
	for _, event := range events {
		switch event.Kind {
		case engine.Acted:
			acting = slices.ContainsFunc(events, func(later engine.Event) bool { return later.Kind == engine.Linked })
		case engine.Slid:
			if s := v.sprites[event.Tile.ID]; acting && s != nil && s.to != place(event.To) {
				lead = pushSeconds
				s.slide(place(event.To), v.now, 0, lead)
			}
		case engine.Linked:
			delay, acting = lead+linkSeconds, false
			v.effects.link(event, v.now+lead)
		case engine.Flashed, engine.Shook, engine.Burst, engine.Floated:
			v.signal(event, v.now+delay)
		case engine.Removed:
			v.leave(event.Tile, place(event.From), delay, themes.Selected)
		case engine.Spawned:
			v.sprites[event.Tile.ID] = newSprite(place(event.From), v.now+delay)
		case engine.Changed:
			if s := v.sprites[event.Tile.ID]; s != nil {
				s.changedAt = v.now + delay
			}
		case engine.Shuffled:
			delay, seconds = 2*delay, shuffleSeconds
		case engine.Scored:
			v.effects.score(event.Amount, v.now+lead)
		default:
		}
	}
	for p, tile := range state.Board().Tiles() {
		s := v.sprites[tile.ID]
		if s == nil {
			s = newSprite(place(p), v.now+delay)
			v.sprites[tile.ID] = s
		}
		s.seen = true
		s.slide(place(p), v.now, delay, seconds)
	}
	for p, tile := range v.state.Board().Tiles() {
		if s := v.sprites[tile.ID]; s != nil && !s.seen {
			v.leave(tile, place(p), 0, themes.Normal)
		}
	}
	for _, s := range v.sprites {
		s.seen = false
	}
	v.state = state
}

func (v *View) leave(tile engine.Tile, at kit.Vec, delay float64, state themes.FrameState) {
	leaving := leavingTile{Tile: Tile{Picture: tile.Picture, Marks: v.state.Marks(tile.ID), State: state}, from: at, at: at, popsAt: v.now + delay}
	switch s := v.sprites[tile.ID]; {
	case s == nil || v.Speed == 0:
	case s.to != at: // it has fallen there since the line was drawn
		delay += pushSeconds
		leaving.from, leaving.arrivesAt, leaving.popsAt = s.to, v.now+delay, v.now+delay
	case s.movesAt == v.now: // an action has pushed it there
		leaving.from, leaving.arrivesAt = s.from, v.now+s.seconds
	}
	delete(v.sprites, tile.ID)
	v.leaving = append(v.leaving, leaving)
	if state == themes.Selected && v.Speed > 0 {
		v.effects.particles.launch(v.Look.Theme.Skin().Particles, at, v.now+delay)
		v.poses.farewell(&v.Look, &v.leaving[len(v.leaving)-1])
	}
}

// Refuse shakes a tile and crosses it, to say that it cannot go.
func (v *View) Refuse(p engine.Point) { v.Answer(p, Cross) }

// Answer has a tile show a sign for a moment.
func (v *View) Answer(p engine.Point, sign Sign) {
	if s := v.sprites[v.state.Board().At(p).ID]; s != nil {
		s.shakenAt, s.sign = v.now, sign
	}
}

// Hurry brings each tile to its cell at once, so that a player who clicks ahead sees what was picked.
func (v *View) Hurry() {
	for _, s := range v.sprites {
		s.from, s.entersAt = s.to, min(s.entersAt, v.now-enterSeconds)
	}
}

// Draw draws the board where Geometry says, with so many cells of margin.
func (v *View) Draw(f *kit.Frame, margin float64, attention Attention) {
	if v.Speed == 0 {
		v.now += f.Step
		v.Hurry()
	}
	v.now += f.Step * v.Speed
	if attention.Hint != v.hinted {
		v.hinted, v.hintedAt = attention.Hint, v.now
	}
	v.poses.follow(f, v, attention.Selected)
	v.showPreview(attention.Aim.Preview)
	atRest := v.Geometry
	defer func() { v.Geometry = atRest }()
	v.Geometry.Origin = v.Geometry.Origin.Add(v.jolt())
	b, g := v.state.Board(), v.Geometry
	v.Look.DrawGround(f, g, b, margin, v.state.CellMarks()...)
	// The tiles that stand out are drawn last, over their neighbours.
	var raised []engine.Point
	for p := range b.Tiles() {
		if attention.isPicked(p) || attention.isHinted(p) {
			raised = append(raised, p)
		} else {
			v.drawSprite(f, p, &attention)
		}
	}
	for _, p := range raised {
		v.drawSprite(f, p, &attention)
	}
	if attention.Hint != nil && !v.previewing {
		v.drawHint(f, attention.Hint)
	}
	v.drawAim(f, &attention.Aim, attention.Next)
	v.effects.drawLines(f, v)
	v.drawLeaving(f)
	v.poses.drawFarewells(f, v)
	v.effects.draw(f, v)
	v.drawSignals(f)
	if attention.Cursor != (engine.Point{}) {
		cell := g.Rect(attention.Cursor)
		f.FocusRing(kit.Use{Ringed: true}, cell.Inset(2, 2), cell.H*0.12)
	}
}

func (v *View) drawSprite(f *kit.Frame, p engine.Point, attention *Attention) {
	const hintBounces = 2.4 // seconds; after that the board is still, and costs nothing to show
	held := v.state.Board().At(p)
	s := v.sprites[held.ID]
	entered := kit.Clamp((v.now - s.entersAt) / enterSeconds)
	if entered == 0 {
		return
	}
	cell := v.Geometry.rectAt(s.position(v.now))
	tile := Tile{Picture: held.Picture, Marks: v.state.Marks(held.ID), Zoom: 0.5 + 0.5*kit.Overshoot(entered)}
	lift, moving := 0.0, min(v.Speed*1000, 1)
	switch {
	case attention.isPicked(p):
		tile.State, tile.Playing, lift = themes.Selected, v.poses.ofSelected(&v.Look, tile), 0.06
	case attention.isHinted(p):
		tile.State = themes.Hinted
		if v.now-v.hintedAt < hintBounces {
			lift = 0.13 * moving * math.Abs(math.Sin((v.now-v.hintedAt)*math.Pi/0.4))
		}
	case attention.Equal != nil && attention.Equal.Has(p):
		tile.State, lift = themes.Hover, 0.04
	case p == attention.Hovered:
		tile.State, lift = themes.Hover, 0.025
	}
	if changed := (v.now - s.changedAt) / enterSeconds; changed > 0 && changed < 1 {
		tile.Zoom += 0.14 * moving * math.Sin(changed*math.Pi)
	}
	shaken := (v.now - s.shakenAt) / shakeSeconds
	if shaken < 1 && s.sign == Tick {
		lift += 0.1 * moving * math.Sin(shaken*math.Pi)
	} else if shaken < 1 {
		cell.X += cell.H * 0.09 * moving * (1 - shaken) * math.Sin(shaken*7*math.Pi)
	}
	opacity := f.Opacity
	f.Opacity *= min(entered*2, 1)
	if attention.Aim.isDimmed(p) || p == attention.Aim.Dragged && !v.previewing {
		f.Opacity *= 0.4
	}
	beneath := v.state.Beneath(held.ID)
	if beneath > 0 {
		cell = v.Look.drawPile(f, cell, beneath)
	}
	cell.Y -= float64(f.Pixels(cell.H*lift)) / f.Scale
	v.Look.DrawTile(f, cell, tile)
	if beneath > 0 {
		drawPileCount(f, cell, beneath)
	}
	f.Opacity = opacity
	corner := kit.Around(kit.Vec{X: cell.Right() - cell.H*0.16, Y: cell.Y + cell.H*0.16}, cell.H*0.4, cell.H*0.4)
	if v.now-s.shakenAt < s.sign.seconds() {
		s.sign.draw(f, corner)
	} else if attention.Equal != nil && attention.Equal.Has(p) {
		f.Draw(f.Asset("star-full", corner.W), corner, kit.White)
	}
}

func (v *View) drawLeaving(f *kit.Frame) {
	v.leaving = slices.DeleteFunc(v.leaving, func(tile leavingTile) bool { return v.now > tile.popsAt+popSeconds })
	opacity := f.Opacity
	for _, tile := range v.leaving {
		popped := kit.Clamp((v.now - tile.popsAt) / popSeconds)
		f.Opacity = opacity * (1 - popped*popped)
		if v.Speed > 0 {
			tile.Zoom = 1 + 0.9*popped - 1.7*popped*popped
		}
		cell := v.Geometry.rectAt(tile.from.Toward(tile.at, kit.EaseInOut(1-(tile.arrivesAt-v.now)/pushSeconds)))
		if tile.bare {
			f.Draw(frameArt{v.Look.Theme, tile.State, pixelSize(f, cell)}, cell.Scaled(tile.Zoom), kit.White)
		} else {
			v.Look.DrawTile(f, cell, tile.Tile)
		}
	}
	f.Opacity = opacity
}
