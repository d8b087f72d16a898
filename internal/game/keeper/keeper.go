// Package keeper decides what becomes of a game in hand: when it is saved, when it is final, and
// whether it is ranked.
package keeper

import (
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
)

// glance is how long a player may look at a deal and leave no game behind.
const glance = time.Second

// Keeper keeps one game in the player's files: as a save while it lasts, and then as a result.
type Keeper struct {
	// Improvement is what the result was a new best in.
	Improvement profile.Improvement

	saver
	game *record.Play
}

func markOf(game *record.Play) mark { return mark{game.Revision(), game.Elapsed(), game.Paused()} }

// New keeps a game that has just been dealt.
func New(store *profile.Store, game *record.Play) *Keeper {
	return &Keeper{game: game, saver: saver{store: store, saved: markOf(game)}}
}

// Resumed keeps a game that was opened at a revision.
func Resumed(store *profile.Store, game *record.Play, revision string) *Keeper {
	return &Keeper{game: game, saver: saver{store: store, saved: markOf(game), revision: revision, inStore: true}}
}

// Trial is for a game that leaves no trace, such as a playtest.
func Trial(game *record.Play) *Keeper {
	game.Unrank()
	return &Keeper{game: game, saver: saver{final: true}}
}

// View is what the player has been shown besides the game itself.
type View struct {
	// LegalMoves is the author's overlay, and StoppedBoard a board in view while its clock stands.
	LegalMoves, StoppedBoard bool
}

// Update follows each frame of play.
func (k *Keeper) Update(now time.Time, view View) {
	if k.final {
		return
	}
	if view.LegalMoves || view.StoppedBoard {
		k.game.Unrank()
	}
	outcome := k.game.State().Outcome()
	// Any other loss can still be undone.
	runEnded := k.game.Over() && k.game.Level.IsOpenEnded() && k.game.Left().Undos == 0
	if (outcome.Status == engine.Won || outcome.Cause == engine.TimeUp || runEnded) && !k.game.AwaitsMend() {
		k.finish(now)
	} else if k.isDue(markOf(k.game)) {
		k.Save()
	}
}

// Save writes whatever has changed.
func (k *Keeper) Save() { k.save(markOf(k.game), k.begun(), k.game.Game) }

// Rest takes the game as it stands for saved. It is for a window that pauses a game which another is playing.
func (k *Keeper) Rest() { k.saved = markOf(k.game) }

func (k *Keeper) begun() bool {
	return k.hasMoves() || k.game.Elapsed() >= glance || k.game.Record().Hints > 0 && !k.game.Level.Guided
}

func (k *Keeper) hasMoves() bool {
	return k.game.Moves() > 0 || k.game.CanRedo() || k.game.AwaitsMend()
}

// AtStake reports whether giving the game up would cost the player moves.
func (k *Keeper) AtStake() bool {
	return !k.final && (k.game.AwaitsMend() || !k.game.Over() && k.game.Moves() > 0)
}

// Leave is for a player who turns to something else. A game that can go on is saved.
func (k *Keeper) Leave(now time.Time) {
	if k.game.Over() && !k.game.AwaitsMend() {
		k.finishUnlessOvertaken(now)
	} else {
		k.Save()
	}
	k.final = true
}

// GiveUp is for a player who wants another game in this one's place.
func (k *Keeper) GiveUp(now time.Time) {
	if k.game.Over() {
		k.finishUnlessOvertaken(now)
	} else if !k.final {
		k.store.RemoveGame(k.game.ID, k.revision)
	}
	k.final = true
}

// finishUnlessOvertaken waits for news first: another window may have undone this loss.
func (k *Keeper) finishUnlessOvertaken(now time.Time) {
	if k.final {
		return
	}
	k.store.Refresh()
	k.store.Flush()
	if k.Elsewhere() == Nothing {
		k.finish(now)
	}
}

func (k *Keeper) finish(now time.Time) {
	k.final = true
	result := k.game.Result(now)
	// A clock that ran out on an untouched board is no game played.
	if k.game.Ranked() && (k.game.Moves() > 0 || result.Won) {
		k.Improvement = k.store.Finish(k.game.Game(), result)
	} else {
		k.store.RemoveGame(k.game.ID, k.revision)
	}
}

// RulesChanged follows an edit of the level. What goes on from a final game is a new one.
func (k *Keeper) RulesChanged(now time.Time) {
	k.game.Unrank()
	if k.final && k.store != nil {
		k.game.ID = record.NewID(now)
		*k = Keeper{game: k.game, saver: saver{store: k.store}}
	}
}

// Elsewhere reports what another window has done, as far as the store knows. After any news but
// Nothing this game is out of date, and the keeper writes no more.
func (k *Keeper) Elsewhere() News { return k.elsewhere(k.game.ID, markOf(k.game)) }
