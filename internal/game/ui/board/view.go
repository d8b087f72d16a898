package board

import (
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
	if links := v.state.Rules().Links; !links.Outside && links.Turns > 1 { // with fewer turns, no line could leave
		drawFence(f, g, margin)
	}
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
