package app

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/audio"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

// boardInput is how the player points at the board.
type boardInput struct {
	// cursor is the keyboard's and the gamepad's cell; it is shown from the first arrow to the next click.
	cursor      engine.Point
	cursorShown bool
	// equal holds the tiles that match the one at equalTo, in the position equalIn.
	equal   engine.Cells
	equalTo engine.Point
	equalIn *engine.State
}

// hidesBoard is false for an author, who must see the board while typing in another window.
func (s *playScreen) hidesBoard() bool { return s.paused && !s.previewing() }

func (s *playScreen) previewing() bool { return s.paused && s.authoring && !s.asked }

func (s *playScreen) drawBoard(a *App, area kit.Rect) {
	state := s.game.State()
	shape := s.view.Look.Shape(state.Board())
	if shape.Margin = 0.16; state.Rules().Links.Outside && state.Rules().Links.Turns > 1 {
		shape.Margin = board.LineMargin
	}
	// Gravity and scripts speak of up and down, and words need their width.
	shape.MayTurn = state.Gravity() == engine.NoGravity && state.Script() == nil && s.level.Words == nil
	s.view.Geometry = board.Fit(&a.Frame, area, shape)
	if s.hidesBoard() {
		return
	}
	a.Region("board", s.view.Geometry.Bounds())
	if s.previewing() {
		s.game.Unrank() // the board is in view with the clock stopped
		if a.Under(area) && a.Input.Left.Pressed {
			s.resume()
		}
	}
	attention := s.point(a, area)
	s.showEvents(a)
	attention.Selected, _ = s.game.Selection()
	if pair, _, showing := s.game.Hinted(); showing {
		attention.Hint = pair
	}
	if a.Settings.HighlightEqual && attention.Selected != (engine.Point{}) {
		attention.Equal = s.board.matching(s.game.State(), attention.Selected)
	}
	s.view.Draw(&a.Frame, shape.Margin, attention)
}

// point turns clicks and keys into picks.
func (s *playScreen) point(a *App, area kit.Rect) (attention board.Attention) {
	if s.purpose == forReplay || s.game.Watching() || s.game.State().Outcome().Status != engine.Playing {
		return attention
	}
	in, b := &s.board, s.game.State().Board()
	if cell := s.view.Geometry.CellAt(a.Pointer()); a.Under(area) {
		if a.Input.Left.Pressed {
			in.cursorShown = false
			s.pick(a, cell)
		}
		if !a.Input.Touch && !in.cursorShown && b.Has(cell) {
			attention.Hovered, a.Hand = cell, true
		}
	}
	if selected, has := s.game.Selection(); has && a.Active() && a.Input.Right.Pressed {
		s.game.Pick(selected)
	}
	width, height := b.Size()
	for step, pressed := a.Arrow(); pressed; step, pressed = a.Arrow() {
		if move := s.view.Geometry.Step(step); in.cursorShown {
			in.cursor = engine.Point{X: 1 + kit.Cycle(in.cursor.X-1, move.X, width), Y: 1 + kit.Cycle(in.cursor.Y-1, move.Y, height)}
		}
		in.cursorShown = true
	}
	if !b.Contains(in.cursor) {
		in.cursor = engine.Point{X: 1, Y: 1}
	}
	if a.Pressed(pickCommand.keys...) {
		if in.cursorShown {
			s.pick(a, in.cursor)
		}
		in.cursorShown = true
	}
	if in.cursorShown {
		attention.Cursor = in.cursor
	}
	return attention
}

func (s *playScreen) pick(a *App, cell engine.Point) {
	first, _ := s.game.Selection()
	s.showEvents(a)
	s.view.Hurry()
	if s.game.State().Board().Contains(cell) {
		s.board.cursor = cell
	}
	switch s.game.Pick(cell) {
	case session.Selected, session.Deselected:
		a.play(audio.Select)
	case session.Blocked:
		s.view.Refuse(first)
		s.view.Refuse(cell)
		a.play(audio.Blocked)
		a.remark(blockedMessage(s.game.State().Rules().Links), "close")
	case session.Locked:
		s.view.Refuse(cell)
		a.play(audio.Blocked)
		a.remark(i18n.M("That tile cannot be picked yet."), "lock")
	case session.Ignored, session.Matched:
	}
}

func blockedMessage(links engine.Links) i18n.Message {
	if links.Turns == 0 {
		return i18n.M("No straight line joins these two.")
	}
	return i18n.N(links.Turns, "No line with at most %d turn joins these two.", "No line with at most %d turns joins these two.", links.Turns)
}

// showEvents gives the view, the speakers and the message line what has happened.
func (s *playScreen) showEvents(a *App) {
	events := s.game.TakeEvents()
	s.view.Show(s.game.State(), events)
	for _, event := range events {
		switch event.Kind {
		case engine.Linked:
			if a.play(audio.Link); event.Amount > 1 {
				a.system.Sound.Play(audio.Combo, event.Amount-2)
			}
		case engine.Shuffled:
			a.play(audio.Shuffle)
			s.announceShuffle(a)
		case engine.Said:
			a.tell(i18n.Variants(event.Text), "info")
		case engine.TimeAdded:
			s.hud.timeAdded, s.hud.timeAddedAt = engine.Millis(event.Amount), a.Now
		default:
		}
	}
}

func (s *playScreen) announceShuffle(a *App) {
	steps := s.game.Record().Steps
	if len(steps) > 0 && !steps[len(steps)-1].ByPlayer {
		a.remark(i18n.M("No move was left, so the tiles were shuffled for free."), "shuffle")
	}
	if s.game.Verdict() != solve.Solved && s.purpose != forReplay && !s.hud.redoing {
		a.tell(i18n.M("Not proven: no winning line was found for this shuffle."), "warning")
	}
}

// matching gives the tiles that could be picked and would match one.
func (in *boardInput) matching(state *engine.State, selected engine.Point) *engine.Cells {
	if in.equalIn == state && in.equalTo == selected {
		return &in.equal
	}
	in.equal, in.equalIn, in.equalTo = engine.Cells{}, state, selected
	first := engine.Placed{Tile: state.Board().At(selected), Point: selected}
	for p, tile := range state.Board().Tiles() {
		// A script's error will be met, and shown, if the player makes that pick.
		matches, err := state.Matches(first, engine.Placed{Tile: tile, Point: p})
		if err != nil {
			break
		}
		if pickable, _ := state.CanPick(p); matches && pickable && p != selected && !isHidden(state.Marks(tile.ID)) {
			in.equal.Add(p)
		}
	}
	return &in.equal
}

func isHidden(marks []engine.Mark) bool {
	return slices.ContainsFunc(marks, func(mark engine.Mark) bool { return mark.Name == "hidden" })
}
