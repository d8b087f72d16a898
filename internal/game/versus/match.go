package versus

import (
	"slices"
	"time"

	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/game/record"
	"lianliankan/levels"
)

// Friend stands in place of a strength's ID for a second person.
const Friend = "friend"

// Match is a best of three in hand. Close it when done.
type Match struct {
	// ID is that of its saved game, Name its level's, and Rival a strength's ID or Friend.
	ID, Name, Rival string
	// Games and Round are nil until a round has begun, and Computer also against a friend.
	Games    [2]*record.Play
	Round    *Round
	Computer *Computer

	rivalSeed uint64
	// earlier are the rounds before the one in hand, each with two boards, and with so many revisions in all.
	earlier          Rounds
	earlierBoards    []record.Finished
	earlierRevisions int
}

// Begin starts the next round on a deal, and keeps the boards of the one that is over. Its error
// comes from a script, and the match is then as it was.
func (m *Match) Begin(origin record.Origin, level *levels.Level, deal solve.Deal, rivalSeed uint64, now time.Time) error {
	origin.ID, origin.Name = m.ID, m.Name
	first, err := record.Begin(origin, level, deal)
	if err != nil {
		return err
	}
	second, err := record.Begin(origin, level, deal)
	if err != nil {
		first.Close()
		return err
	}
	if m.Round != nil {
		m.earlier, m.earlierBoards, m.earlierRevisions = m.Rounds(), m.Boards(now), m.Revision()+1
		m.Close()
	}
	m.seat([2]*record.Play{first, second}, rivalSeed)
	return nil
}

// Resume takes up a saved match that has passed VerifyWhole, and gives nil for any other game.
// Items that were on their way are announced afresh.
func Resume(playback *record.Playback) *Match {
	saved, second := playback.Match()
	if saved == nil {
		return nil
	}
	games, earlier := [2]*record.Play{playback.Resume(), second.Resume()}, len(saved.Earlier)/2
	m := &Match{ID: games[0].ID, Name: games[0].Name, Rival: saved.Rival, earlier: saved.Rounds[:earlier], earlierBoards: saved.Earlier}
	m.seat(games, saved.RivalSeed)
	for seat, game := range games {
		game.TakeSent() // the moves that were played back sent theirs long ago
		m.Round.inboxes[seat].items = saved.Coming[seat]
	}
	if len(saved.Rounds) > earlier {
		m.Round.winner, m.Round.decided = saved.Rounds[earlier], true
	}
	return m
}

func (m *Match) seat(games [2]*record.Play, rivalSeed uint64) {
	m.Games, m.Round, m.rivalSeed = games, newRound(games[0].Level, [2]*session.Session{games[0].Session, games[1].Session}), rivalSeed
	if m.Rival != Friend {
		m.Computer = NewComputer(StrengthNamed(m.Rival), rivalSeed)
	}
}

// Close stops the searches of the round in hand.
func (m *Match) Close() {
	if m.Round != nil {
		m.Games[0].Close()
		m.Games[1].Close()
	}
}

// Rounds gives the winners so far.
func (m *Match) Rounds() Rounds {
	if m.Round != nil && m.Round.decided {
		return append(slices.Clip(m.earlier), m.Round.winner)
	}
	return m.earlier
}

// RoundNumber counts from 1.
func (m *Match) RoundNumber() int { return len(m.earlier) + 1 }

// Boards gives two for each round, those in hand as they stand.
func (m *Match) Boards(now time.Time) []record.Finished {
	boards := slices.Clone(m.earlierBoards)
	for _, game := range m.Games {
		boards = append(boards, record.Finished{Game: game.Game(), Result: game.Result(now)})
	}
	return boards
}

// Begun reports whether a person has made a move, or a round is decided.
func (m *Match) Begun() bool {
	return m.Round != nil && (len(m.Rounds()) > 0 || m.Games[0].Moves() > 0 || m.Rival == Friend && m.Games[1].Moves() > 0)
}

// Revision grows whenever the match changes in more than its clocks.
func (m *Match) Revision() int {
	return m.earlierRevisions + m.Games[0].Revision() + m.Games[1].Revision() + len(m.Rounds())
}

// Game writes the match down as its first seat's game. It shares nothing that play will change.
func (m *Match) Game() record.Game {
	game := m.Games[0].Game()
	game.Match = &record.Match{
		Rival: m.Rival, RivalSeed: m.rivalSeed, Rounds: m.Rounds(), Earlier: m.earlierBoards,
		Second: m.Games[1].Record(), Coming: [2][]string{m.Round.onTheWay(0), m.Round.onTheWay(1)},
	}
	return game
}
