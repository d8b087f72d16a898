package app

import (
	"lianliankan/engine"
	"lianliankan/internal/profile"
)

// keeping puts a game in the player's files: while it lasts as the game to continue, and
// then as a result.
type keeping struct {
	// saved is the position last saved, or the opening, which is not worth a save.
	saved     *engine.State
	savedAt   float64
	begun     bool
	finished  bool
	bestCombo int
	// improvement is what the result was a new best in.
	improvement profile.Improvement
}

func (s *playScreen) snapshot() profile.Game {
	return profile.Game{Name: s.name, Source: s.level.Source, Seed: s.seed, Untimed: s.untimed, Record: s.game.Record()}
}

func (k *keeping) update(a *App, s *playScreen) {
	const clockSaves = 3 // seconds
	state := s.game.State()
	combo, _ := state.Combo()
	k.bestCombo = max(k.bestCombo, combo)
	k.begun = k.begun || s.game.CanUndo() || state.Pairs() > 0
	switch outcome := state.Outcome(); {
	case s.purpose != forPlay || k.finished:
	case outcome.Status == engine.Won || outcome.Cause == engine.TimeUp:
		k.finish(a, s) // any other loss can still be undone
	case k.begun && (state != k.saved || a.Now-k.savedAt > clockSaves && !s.paused && outcome.Status == engine.Playing):
		k.saved, k.savedAt = state, a.Now
		a.store.SaveGame(s.snapshot())
	}
}

func (k *keeping) leave(a *App, s *playScreen) {
	switch {
	case s.purpose != forPlay || k.finished:
	case s.game.State().Outcome().Status != engine.Playing:
		k.finish(a, s)
	case k.begun || s.game.State().Pairs() > 0:
		a.store.SaveGame(s.snapshot())
	}
}

func (k *keeping) finish(a *App, s *playScreen) {
	k.finished = true
	state := s.game.State()
	if !k.begun && state.Pairs() == 0 {
		return
	}
	defer a.store.ClearGame() // last, so that a crash between the two loses nothing
	today, _ := s.level.Seed(a.Input.Date)
	k.improvement = a.store.Finish(profile.Result{
		Game: s.snapshot(), Fingerprint: s.level.Fingerprint(), Won: state.Outcome().Status == engine.Won,
		Stars: s.level.Stars(state), Score: state.Score(), Pairs: state.Pairs(), BestCombo: k.bestCombo,
		Time: s.game.Elapsed(), Date: a.Input.Date, Daily: s.level.IsDaily() && s.seed == today,
	})
}
