package record

import (
	"cmp"
	"maps"
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/levels"
)

// mostShelved bounds the earlier versions that a game keeps. Those with the most moves stay.
const mostShelved = 3

// Carried says how many of the player's moves an edit has left standing.
type Carried struct{ Moves, Of int }

// Restyle follows an edit that left the rules as they were.
func (p *Play) Restyle(level *levels.Level) {
	sameText := maps.Equal(level.Source.Files, p.Level.Source.Files)
	p.Level = level
	if sameText {
		return
	}
	p.earlierRevisions++
	if level.Recipe.Rules.Script == nil {
		return
	}
	// The script's lines may have moved, and its errors must name the new ones.
	if attempt, err := p.attempt(level, p.Record()); err == nil && attempt.whole {
		p.replace(attempt.resume())
	}
}

// Carry follows an edit of the rules. It plays again, on the new deal, as many as it can of the
// game's moves or of those that an earlier edit took away. No move is forgotten. Its error comes
// from a script, and the game is then as it was.
func (p *Play) Carry(level *levels.Level, deal solve.Deal) (Carried, error) {
	fingerprint := level.Fingerprint()
	versions := append([]Shelved{{p.fingerprint, p.Record()}}, p.shelved...)
	var best attempt
	var chosen, most int
	for i, version := range versions {
		record, same := version.Record, version.Fingerprint == fingerprint
		record.Paused = p.Paused()
		if !same {
			record.Opening = deal.Opening
		}
		tried, err := p.attempt(level, record)
		if err != nil {
			return Carried{}, err
		}
		if i == 0 || tried.moves() > best.moves() || tried.moves() == best.moves() && same {
			best, chosen = tried, i
		}
		most = max(most, Moves(record.Steps))
	}
	if Moves(best.record.Steps) == 0 {
		// With no move to keep, the game starts afresh, and has its deal's proof.
		rules, aids := p.rulesOf(level)
		game, err := session.New(rules, deal, aids)
		if err != nil {
			return Carried{}, err
		}
		game.SetPaused(p.Paused())
		p.replace(game)
	} else {
		p.replace(best.resume())
	}
	p.Level, p.fingerprint = level, fingerprint
	if left, limited := p.TimeLeft(); best.whole && !p.Over() && (!limited || left > 0) {
		versions = slices.Delete(versions, chosen, chosen+1)
	}
	versions = slices.DeleteFunc(versions, func(version Shelved) bool { return Moves(version.Record.Steps) == 0 })
	slices.SortStableFunc(versions, func(a, b Shelved) int { return cmp.Compare(Moves(b.Record.Steps), Moves(a.Record.Steps)) })
	p.shelved = versions[:min(len(versions), mostShelved)]
	return Carried{p.Moves(), most}, nil
}

// AwaitsMend reports whether an edit has taken away a game that is as far on as this one.
func (p *Play) AwaitsMend() bool {
	return slices.ContainsFunc(p.shelved, func(version Shelved) bool { return Moves(version.Record.Steps) >= p.Moves() })
}

func (p *Play) replace(game *session.Session) {
	p.earlierRevisions = p.Revision() + 1
	p.Close()
	p.Session = game
}

// attempt is a record played back for as long as its steps are legal.
type attempt struct {
	playback *Playback
	record   session.Record
	// stands is set if all the steps were legal, and whole if those that redo would play are too.
	stands, whole bool
}

func (p *Play) attempt(level *levels.Level, record session.Record) (attempt, error) {
	playback, err := newPlayback(Game{Origin: p.Origin, Record: record}, level)
	if err != nil {
		return attempt{}, err
	}
	stands := playback.Verify(nil) == nil
	return attempt{playback, record, stands, stands && playback.verifyRest() == nil}, nil
}

func (a attempt) moves() int { return a.playback.Session().Moves() }

func (a attempt) resume() *session.Session {
	if !a.whole {
		a.record.Undone = nil
	}
	if !a.stands {
		// The clock goes back to the last move that stands.
		var at, undone engine.Millis
		if step, found := a.playback.Session().LastStep(); found {
			at, undone = step.Move.At, step.Move.Undone
		}
		a.playback.backTo(a.playback.played)
		a.record.Played, a.record.TimeUndone, a.record.Hinted = duration(int64(at+undone)), undone, false
	}
	return a.playback.replay.Resume(a.record)
}
