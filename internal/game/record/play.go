package record

import (
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/levels"
)

// Play is a game in hand: its session, with all that its record needs. Close it when done.
type Play struct {
	*session.Session
	Origin
	// Level is the one whose rules are in force.
	Level *levels.Level

	fingerprint string
	shelved     []Shelved
	// earlierRevisions are those of the sessions that edits have replaced.
	earlierRevisions int
}

// Begin starts a game on a deal. Its error comes from a script.
func Begin(origin Origin, level *levels.Level, deal solve.Deal) (*Play, error) {
	rules, aids := origin.rulesOf(level)
	game, err := session.New(rules, deal, aids)
	if err != nil {
		return nil, err
	}
	return &Play{Session: game, Origin: origin, Level: level, fingerprint: level.Fingerprint()}, nil
}

// Fingerprint is that of the level in force.
func (p *Play) Fingerprint() string { return p.fingerprint }

// Revision grows whenever the game changes in more than its clock.
func (p *Play) Revision() int { return p.earlierRevisions + p.Session.Revision() }

// Over reports whether the game has ended, though an undo or an edit may bring it back.
func (p *Play) Over() bool { return p.State().Outcome().Status != engine.Playing }

// Game writes the game down as it stands. It shares nothing that play will change.
func (p *Play) Game() Game {
	return Game{
		Origin: p.Origin, Source: p.Level.Source, Record: p.Record(), Shelved: p.shelved,
		Summary: summarise(p.Level, p.fingerprint, p.State()),
	}
}

// Result is what the game comes to, if it ends as it stands.
func (p *Play) Result(date time.Time) Result {
	result := ResultOf(p.Level, p.Session)
	result.Fingerprint, result.Date = p.fingerprint, date
	return result
}

// ResultOf derives a result's figures from a game that is being played, or played back.
func ResultOf(level *levels.Level, game *session.Session) Result {
	state := game.State()
	won := state.Outcome().Status == engine.Won
	reached := ""
	if gauges := state.Gauges(); len(gauges) > 0 {
		reached = gauges[0].Value
	}
	return Result{
		Won: won, Stars: level.Stars(state), Score: state.Score(), Pairs: state.Pairs(), BestCombo: game.BestCombo(),
		Time: game.Elapsed(), Counts: won || level.IsOpenEnded() && state.Score() > 0, ForScore: level.IsOpenEnded(), Reached: reached,
	}
}
