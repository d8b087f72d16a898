package keeper

import (
	"time"

	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/versus"
)

// MatchKeeper keeps a match whose first round has begun: as one saved game while it lasts, and then as a result.
type MatchKeeper struct {
	saver
	match *versus.Match
}

// NewMatch keeps a match that was opened at a revision, or with "" one that has just been dealt.
func NewMatch(store *profile.Store, match *versus.Match, revision string) *MatchKeeper {
	k := &MatchKeeper{saver{store: store, revision: revision, inStore: revision != ""}, match}
	k.saved = k.mark()
	return k
}

// mark leaves the pause out, as a match always goes on from one.
func (k *MatchKeeper) mark() mark {
	return mark{revision: k.match.Revision(), played: k.match.Games[0].Elapsed()}
}

// Update follows each frame of play.
func (k *MatchKeeper) Update(now time.Time) {
	m := k.match
	switch _, decided := m.Rounds().Winner(); {
	case k.final:
	case decided:
		k.final = true
		k.store.FinishMatch(k.Result(now), m.Boards(now))
	case k.isDue(k.mark()):
		k.Save()
	}
}

// Result is the match as the records list it.
func (k *MatchKeeper) Result(now time.Time) profile.Match {
	m := k.match
	return profile.Match{ID: m.ID, Name: m.Name, Title: m.Games[0].Level.Name.ByLanguage(), Date: now, Rival: m.Rival, Rounds: m.Rounds()}
}

// Save writes whatever has changed.
func (k *MatchKeeper) Save() { k.save(k.mark(), k.match.Begun(), k.match.Game) }

// AtStake reports whether giving the match up would cost anyone moves.
func (k *MatchKeeper) AtStake() bool { return !k.final && k.match.Begun() }

// GiveUp forgets the match, which counts for nobody.
func (k *MatchKeeper) GiveUp() {
	if !k.final {
		k.store.RemoveGame(k.match.ID, k.revision)
	}
	k.final = true
}

// Elsewhere is as for a game.
func (k *MatchKeeper) Elsewhere() News { return k.elsewhere(k.match.ID, k.mark()) }
