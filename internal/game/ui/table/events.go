package table

import (
	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/i18n"
)

// showEvents gives the view, the speakers and the message line what has happened.
func (t *Table) showEvents() {
	events := t.Game.TakeEvents()
	t.View.Show(t.Game.State(), events)
	afterItem := false
	for _, event := range events {
		switch event.Kind {
		case engine.Acted:
			afterItem = t.Game.Ability(event.Name).Incoming
		case engine.Linked:
			t.play(audio.Link)
			if event.Amount > 1 {
				t.Sound.Play(audio.Combo, event.Amount-2)
			}
		case engine.Shuffled:
			t.play(audio.Shuffle)
			t.announceShuffle(event.Amount == 1, afterItem)
		case engine.Said:
			if event.Name == "" {
				t.Tell(i18n.Variants(event.Text), "info")
			} else {
				t.speech = speech{i18n.Variants(event.Text), event.Name, t.Now}
			}
		case engine.Sent:
			if t.Sends {
				t.Remark(i18n.M("Sent: %s", i18n.Variants(t.Game.Ability(event.Name).Label)), "share")
			}
		case engine.Sounded:
			t.playSound(event.Name)
		case engine.TimeAdded:
			t.clock.added, t.clock.addedAt = engine.Millis(event.Amount), t.Now
		default:
		}
	}
	t.repeating = false
}

// skipEvents shows the position as it is, without a word of how it came about.
func (t *Table) skipEvents() {
	t.Game.TakeEvents()
	t.View.Deal(t.Game.State())
	t.View.Hurry()
}

func (t *Table) announceShuffle(askedByScript, afterItem bool) {
	switch step, found := t.Game.LastStep(); {
	case !found || step.ByPlayer || askedByScript:
	case afterItem:
		t.Tell(i18n.M("Shuffled for free, so that you can still win."), "shuffle")
	case t.Game.State().Traits().OnStuck: // which may have charged for it, as a run does
		t.Remark(i18n.M("No move was left, so the tiles were shuffled."), "shuffle")
	default:
		t.Remark(i18n.M("No move was left, so the tiles were shuffled for free."), "shuffle")
	}
	// A shuffle that is repeated was proven, or not, when it was first made.
	if t.Game.Verdict() != solve.Solved && !t.repeating {
		t.Tell(i18n.M("Not proven: no winning line was found for this shuffle."), "warning")
	}
}
