// Package versus is the rules of a race between two boards: who wins a round and a match, how
// items cross over, and how the computer plays. docs/versus.md describes them.
package versus

import (
	"cmp"
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/levels"
)

const (
	// Warning is how long an item is announced before it arrives.
	Warning = 2 * time.Second
	// mostWaiting bounds the items on their way to one board, so that no run buries a player.
	mostWaiting = 3
)

// Draw stands in place of the winning seat, 0 or 1.
const Draw = -1

// IsFor reports whether a level is made for racing: its rules have items to send.
func IsFor(level *levels.Level) bool {
	if actor, acts := level.Recipe.Rules.Script.(engine.Actor); acts {
		for _, ability := range actor.Abilities() {
			if ability.Incoming {
				return true
			}
		}
	}
	return false
}

// Round is two games of one deal. Their drivers pass their time, and Update follows each frame.
type Round struct {
	games [2]*session.Session
	// byScore is set for a level in which points count, and not pairs.
	byScore bool
	paused  bool
	inboxes [2]inbox
	decided bool
	winner  int
}

// inbox holds the items on their way to a board. The first has been announced for a while.
type inbox struct {
	items     []string
	announced time.Duration
	// arriving is the item that the board is proving, if any.
	arriving string
}

// CountsScore reports whether points decide a race on a level, and not pairs.
func CountsScore(level *levels.Level) bool {
	goal := level.Recipe.Rules.Goal
	return level.IsOpenEnded() || goal.Score > 0 || goal.Time > 0
}

func newRound(level *levels.Level, games [2]*session.Session) *Round {
	return &Round{games: games, byScore: CountsScore(level)}
}

// SetPaused stops or restarts both games.
func (r *Round) SetPaused(paused bool) {
	r.paused = paused
	r.hold()
}

// Held reports whether one board waits for a proof or has met a script's error. No time may pass for either.
func (r *Round) Held() bool { return isHeld(r.games[0]) || isHeld(r.games[1]) }

func isHeld(game *session.Session) bool { return game.Shuffling() || game.Fault() != nil }

func (r *Round) hold() {
	for seat, game := range r.games {
		game.SetPaused(r.paused || r.decided || isHeld(r.games[1-seat]))
	}
}

// Update carries items across, and looks for a winner. Both games have had the same time, and their moves.
func (r *Round) Update(elapsed time.Duration) {
	if !r.decided {
		r.winner, r.decided = r.judge()
	}
	for seat := range r.games {
		if !r.decided && !r.paused {
			r.deliver(seat, elapsed)
		}
		box := &r.inboxes[seat]
		box.items = append(box.items, r.games[1-seat].TakeSent()...)
		box.items = box.items[:min(len(box.items), mostWaiting)]
		if !r.games[seat].Shuffling() {
			box.arriving = ""
		}
	}
	r.hold()
}

func (r *Round) deliver(seat int, elapsed time.Duration) {
	box, game := &r.inboxes[seat], r.games[seat]
	if len(box.items) > 0 {
		box.announced += elapsed
	}
	if box.announced >= Warning {
		taken := game.Receive(box.items[0])
		if taken || game.State().Outcome().Status != engine.Playing {
			*box = inbox{items: box.items[1:], arriving: box.items[0]}
		}
	}
}

// onTheWay lists all that has been sent to a board, and is not yet a move of it.
func (r *Round) onTheWay(seat int) []string {
	box := r.inboxes[seat]
	if box.arriving != "" {
		return append([]string{box.arriving}, box.items...)
	}
	return slices.Clone(box.items)
}

// Coming gives the next item to arrive on a board, or "", and how long that will be.
func (r *Round) Coming(seat int) (item string, in time.Duration) {
	switch box := r.inboxes[seat]; {
	case r.decided:
	case box.arriving != "":
		return box.arriving, 0
	case len(box.items) > 0:
		return box.items[0], max(Warning-box.announced, 0)
	}
	return "", 0
}

// Winner gives the seat that has won, or Draw, once the round is decided.
func (r *Round) Winner() (seat int, decided bool) { return r.winner, r.decided }

// judge gives the round to the first to finish. A board that is lost stands until the other has
// got further, so that doing nothing never wins.
func (r *Round) judge() (seat int, decided bool) {
	first, second := r.games[0].State(), r.games[1].State()
	status := [2]engine.Status{first.Outcome().Status, second.Outcome().Status}
	lead := cmp.Compare(first.Score(), second.Score())
	if !r.byScore && status != [2]engine.Status{engine.Won, engine.Won} {
		lead = cmp.Compare(first.Pairs(), second.Pairs())
	}
	leader := [3]int{1, Draw, 0}[lead+1]
	switch {
	case status[0] == status[1]:
		return leader, status[0] != engine.Playing
	case status[0] == engine.Won:
		return 0, true
	case status[1] == engine.Won:
		return 1, true
	}
	return leader, leader != Draw && status[leader] == engine.Playing
}
