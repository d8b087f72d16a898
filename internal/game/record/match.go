package record

import (
	"maps"

	"lianliankan/engine/session"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
)

const (
	// MostRounds is the length of the longest match.
	MostRounds = 5
	// mostComing is well above what the rules of a race let wait for one board.
	mostComing = 8
)

// Match is the rest of a match of Versus, in the saved game that is its first seat's board.
type Match struct {
	// Rival is a strength's ID or "friend", and RivalSeed gives the computer its form.
	Rival     string
	RivalSeed uint64
	// Rounds has the winner of each that is decided, which the one in hand may be.
	Rounds []int
	// Earlier has two boards for each round before the one in hand.
	Earlier []Finished
	// Second is the second seat's board, and Coming the items on their way to each seat.
	Second session.Record
	Coming [2][]string
}

// Finished is a game with what it came to.
type Finished struct {
	Game
	Result
}

type matchFile struct {
	Rival     string      `json:"rival"`
	RivalSeed uint64      `json:"rival_seed,string"`
	Rounds    []int       `json:"rounds"`
	Earlier   []gameFile  `json:"earlier,omitempty"`
	Second    playFile    `json:"second"`
	Coming    [2][]string `json:"coming"`
}

// encodeMatch leaves out the level of an earlier board, unless it has been edited since.
func encodeMatch(game Game) *matchFile {
	m := game.Match
	file := &matchFile{Rival: m.Rival, RivalSeed: m.RivalSeed, Rounds: m.Rounds, Second: encodePlay(m.Second), Coming: m.Coming}
	for _, board := range m.Earlier {
		earlier := encodeGame(board.Game, &board.Result)
		if board.Source.Main == game.Source.Main && maps.Equal(board.Source.Files, game.Source.Files) {
			earlier.Level = sourceFile{}
		}
		file.Earlier = append(file.Earlier, earlier)
	}
	return file
}

// match gives the match, or what is wrong with it.
func (f matchFile) match(level sourceFile) (*Match, i18n.Message) {
	earlierRounds := len(f.Earlier) / 2
	sound := f.Rival != "" && len(f.Earlier)%2 == 0 && earlierRounds < MostRounds && max(len(f.Coming[0]), len(f.Coming[1])) <= mostComing &&
		(len(f.Rounds) == earlierRounds || len(f.Rounds) == earlierRounds+1)
	for _, winner := range f.Rounds {
		sound = sound && winner >= -1 && winner <= 1
	}
	for _, board := range f.Earlier {
		sound = sound && board.Result != nil && board.Match == nil
	}
	if !sound {
		return nil, jsonfile.BadValue("match")
	}
	second, fault := f.Second.record()
	if !fault.IsZero() {
		return nil, fault
	}
	m := &Match{Rival: f.Rival, RivalSeed: f.RivalSeed, Rounds: f.Rounds, Second: second, Coming: f.Coming}
	for _, board := range f.Earlier {
		if board.Level.Files == nil {
			board.Level = level
		}
		game, fault := board.game()
		if !fault.IsZero() {
			return nil, fault
		}
		m.Earlier = append(m.Earlier, Finished{game, *board.Result.result()})
	}
	return m, i18n.Message{}
}

// Match gives the rest of a saved match that has passed VerifyWhole, and the playback of its second board. They are nil for any other game.
func (p *Playback) Match() (*Match, *Playback) { return p.game.Match, p.second }

func (p *Playback) verifySecondBoard() (err error) {
	second := Game{Origin: p.game.Origin, Source: p.game.Source, Record: p.game.Match.Second}
	if !SameOpening(second.Record.Opening, p.game.Record.Opening) {
		return foreignOpening()
	}
	p.second, err = newPlayback(second, p.Level)
	if err != nil {
		return err
	}
	return p.second.VerifyWhole()
}
