package table

import (
	"strconv"

	"lianliankan/engine/session"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

func (t *Table) hint() {
	if !t.Game.Hint() {
		return
	}
	t.play(audio.Hint)
	t.revealHint()
	t.hintInDoubt, t.hintAskedAt = true, t.Now
	t.followHint()
}

// followHint says so if a hint is only a legal move. It waits for the search, which often finds a line a moment later.
func (t *Table) followHint() {
	if !t.hintInDoubt {
		return
	}
	_, winning, showing := t.Game.HintedMove()
	t.hintInDoubt = showing && !winning && !t.DeadEnd()
	const patience = 0.5 // seconds
	if t.hintInDoubt && (!t.Game.Searching() || t.Now-t.hintAskedAt > patience) {
		t.hintInDoubt = false
		t.Remark(i18n.M("This pair can go, but no winning line is known from here."), "hint")
	}
}

// Shuffle spends a shuffle.
func (t *Table) Shuffle() {
	t.shuffledFrom = t.Game.State()
	t.Game.Shuffle()
	t.followShuffle()
}

// followShuffle speaks up when the player's shuffle has come to nothing.
func (t *Table) followShuffle() {
	if t.Game.Shuffling() {
		return
	}
	if t.shuffledFrom == t.Game.State() && t.Game.Fault() == nil {
		t.Remark(i18n.M("No shuffle of these tiles would leave a move."), "shuffle")
	}
	t.shuffledFrom = nil
}

// Undo takes the last move back.
func (t *Table) Undo() {
	if t.Game.Undo() {
		t.play(audio.Undo)
	} else if t.Game.Fault() == nil {
		t.Remark(i18n.M("Undoing that move would leave no time."), "clock")
	}
}

func (t *Table) redo() { t.repeating = t.Game.Redo() }

// Rewind goes back to the last position that can be won.
func (t *Table) Rewind() {
	if t.Game.Rewind() {
		t.play(audio.Undo)
	}
}

// DrawAids draws the buttons for hints, shuffles, undo and redo, along the longer side of r.
func (t *Table) DrawAids(r kit.Rect) {
	game, left := t.Game, t.Game.Left()
	playing := t.Playing() && !game.Watching() && !game.Shuffling() && !game.Paused()
	aids := []struct {
		Command
		count   int
		enabled bool
		do      func()
	}{
		{HintCommand, left.Hints, playing && left.Hints != 0, t.hint},
		{ShuffleCommand, left.Shuffles, playing && left.Shuffles != 0, t.Shuffle},
		{UndoCommand, left.Undos, game.CanUndo(), t.Undo},
		{RedoCommand, session.Unlimited, game.CanRedo(), t.redo},
	}
	if t.noUndo {
		aids = aids[:2]
	}
	for i, aid := range aids {
		button := aid.Button()
		button.Stacked, button.ShowsKey, button.Unfocusable, button.Disabled = true, r.H > 60 && !t.noUndo, true, !aid.enabled
		if aid.count != session.Unlimited {
			button.Count = strconv.Itoa(aid.count)
		}
		slot := r.Column(i, len(aids), min(r.H/7, 10))
		if r.H > r.W {
			slot = r.Row(i, len(aids), 12).Inset(2, 0)
		}
		// The aids have sounds of their own.
		clicked := t.Clicked
		t.Clicked = nil
		pressed := t.Button(t.Name+aid.ID, slot, button)
		t.Clicked = clicked
		if pressed {
			aid.do()
		}
	}
}
