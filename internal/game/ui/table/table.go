// Package table is one board in a rectangle of the screen, with its bars. A driver makes its
// moves. It knows nothing of why it is played, so two fit side by side.
package table

import (
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Host is what a table is lent by its screen.
type Host struct {
	*kit.Frame
	// Sound may be nil, for silence.
	Sound *audio.Player
	// Tell shows a message for long enough to be read, and Remark at once and briefly.
	Tell, Remark func(text i18n.Message, icon string)
}

// Driver makes a table's moves.
type Driver interface {
	// Advance lets the time since the last frame pass.
	Advance(t *Table, elapsed time.Duration)
	// Act takes the frame's input, once the board has its place in an area, and says what is pointed at.
	Act(t *Table, area kit.Rect) board.Attention
}

// Style is how the player likes boards shown.
type Style struct {
	Theme *themes.Theme
	// Loading is set while Theme only stands in for one that is on its way.
	Loading bool
	// Speed multiplies the pace of animation; 0 is none.
	Speed          float64
	HighlightEqual bool
}

// Table shows one game.
type Table struct {
	Host
	// Name starts the IDs of the table's widgets.
	Name   string
	Game   *session.Session
	Level  *levels.Level
	Driver Driver
	View   board.View
	// Learner may be nil.
	Learner Learner
	// Upright keeps the board from being turned to fit.
	Upright bool
	// Sends is set where the items that scripts send reach a rival.
	Sends bool

	seed  uint64
	style Style
	load  pictureLoad
	equal equalTiles
	clock clockFace
	zoom  viewport
	// What the level's scripts add.
	actions actionBar
	aiming  aiming
	hinted  shownHint
	speech  speech
	sounds  map[string]*audio.Clip
	// sawReserve is set once there have been refills to count: a script may bury them all.
	sawReserve bool
	// shuffledFrom is the position in which a shuffle was asked for, until that is over.
	shuffledFrom *engine.State
	// hintInDoubt is set from hintAskedAt until it is known whether that hint wins.
	hintInDoubt bool
	hintAskedAt float64
	// repeating is set while the events are of moves that were made before.
	repeating bool
	// noUndo is set in a race, where a move may have reached the other board.
	noUndo bool
}

// New lays a game out, whose tiles drop in. The seed chooses its pictures.
func New(host Host, game *session.Session, level *levels.Level, seed uint64, driver Driver) *Table {
	t := &Table{Host: host, Game: game, Level: level, Driver: driver, seed: seed}
	t.View.Deal(game.State())
	return t
}

// Follow takes up the same game as an edit of its level has left it.
func (t *Table) Follow(game *session.Session, level *levels.Level) {
	t.Game, t.Level, t.View.Look.Words = game, level, board.WordsOf(level)
}

// Update comes first in each frame.
func (t *Table) Update(style Style, elapsed time.Duration) {
	t.style = style
	t.followTheme()
	if t.Loading() {
		elapsed = 0
	}
	t.View.Speed = style.Speed
	t.Driver.Advance(t, elapsed)
	t.followShuffle()
	t.followHint()
}

// Playing reports whether the game has not ended.
func (t *Table) Playing() bool { return t.Game.State().Outcome().Status == engine.Playing }

// DeadEnd reports whether the position is proven lost, though there are moves left.
func (t *Table) DeadEnd() bool { return t.Game.Verdict() == solve.Impossible && t.Playing() }

func (t *Table) play(effect audio.Effect) { t.Sound.Play(effect, 0) }

// DrawBoard fits the board to an area, has the driver act on it, and draws it.
func (t *Table) DrawBoard(area kit.Rect) {
	if !t.load.shown {
		t.drawProgress(area)
		return
	}
	margin := t.fit(area)
	t.Region(t.Name+"board", t.View.Geometry.Bounds().Within(area))
	attention := t.Driver.Act(t, area)
	t.showEvents()
	attention.Selected, _ = t.Game.Selection()
	attention.Hint = t.hintShown()
	t.aimAt(&attention.Aim, attention.Next)
	if t.style.HighlightEqual && attention.Selected != (engine.Point{}) {
		attention.Equal = t.equal.matching(t.Game.State(), attention.Selected)
	}
	clip := t.Screen // effects may fly beyond a whole board
	if t.zoom.In() {
		clip = area
	}
	t.Clipped(clip, func() { t.View.Draw(t.Frame, margin, attention) })
}

// Pick is a click on a cell, with the signals that answer it.
func (t *Table) Pick(cell engine.Point) {
	first, _ := t.Game.Selection()
	t.showEvents()
	t.View.Hurry()
	begun, aiming := t.Game.Aiming()
	if len(begun.Cells) > 0 {
		first = begun.Cells[0]
	}
	b := t.Game.State().Board()
	picked := t.Game.Pick(cell)
	if !aiming && t.answerWords(engine.Placed{Tile: b.At(first), Point: first}, engine.Placed{Tile: b.At(cell), Point: cell}, picked) {
		return
	}
	switch picked {
	case session.Selected, session.Deselected:
		t.play(audio.Select)
		t.askForTarget()
	case session.Blocked:
		t.View.Refuse(first)
		t.View.Refuse(cell)
		t.play(audio.Blocked)
		t.Remark(blockedMessage(t.Game.State(), first, cell), "close")
	case session.Locked:
		t.View.Refuse(cell)
		t.play(audio.Blocked)
		t.Remark(t.lockedMessage(cell, aiming && !t.Game.Ability(begun.Name).Direct), "lock")
	case session.Ignored, session.Matched, session.Acted:
	}
}

func (t *Table) lockedMessage(cell engine.Point, aiming bool) i18n.Message {
	switch state := t.Game.State(); {
	case aiming:
		return i18n.M("That cannot be its target.")
	case state.Rules().IsSingle(state.Board().At(cell)):
		return i18n.M("That tile has no partner, and cannot be picked.")
	}
	return i18n.M("That tile cannot be picked yet.")
}

func blockedMessage(state *engine.State, a, b engine.Point) i18n.Message {
	links, board := state.Rules().Links, state.Board()
	if board.Has(a) && board.Has(b) && !board.Linked(a, b, links) && board.Linked(a, b, engine.Links{Turns: links.Turns, Outside: true}) {
		return i18n.M("The fence keeps lines inside this board.")
	}
	if state.Traits().Link {
		return i18n.M("No line joins these two under this level's rules.")
	}
	if links.Turns == 0 {
		return i18n.M("No straight line joins these two.")
	}
	return i18n.N(links.Turns, "No line with at most %d turn joins these two.", "No line with at most %d turns joins these two.", links.Turns)
}
