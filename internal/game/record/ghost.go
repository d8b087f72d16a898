package record

import (
	"cmp"
	"context"
	"encoding/base64"
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// maxGhostMoves bounds the steps of a game that is raced.
const maxGhostMoves = 20_000

// Whose says where a ghost comes from.
type Whose uint8

// A ghost is the player's best game, another of their replays, or a friend's challenge.
const (
	OwnBest Whose = iota
	OwnReplay
	Friend
)

// Ghost is a finished game without its level, to be raced on the same opening.
type Ghost struct {
	Whose   Whose
	Seed    uint64
	Untimed bool
	Record  session.Record
}

// GhostOf keeps of a game what a race needs.
func GhostOf(game Game, whose Whose) Ghost {
	r := game.Record
	return Ghost{whose, game.Seed, game.Untimed, session.Record{
		Opening: r.Opening, Steps: r.Steps, Played: r.Played, TimeUndone: r.TimeUndone, Hints: r.Hints, Undos: r.Undos,
	}}
}

// In gives the ghost as a game of the level that another game has.
func (g Ghost) In(game Game) Game {
	return Game{Origin: Origin{Name: game.Name, Seed: g.Seed, Untimed: g.Untimed}, Source: game.Source, Summary: game.Summary, Record: g.Record}
}

func tooLongToRace() error {
	return diag.New("", 0, i18n.M("the game has more than the limit of %d moves", maxGhostMoves), i18n.M("choose a shorter game"))
}

// Text is the ghost as a saved game holds it.
func (g Ghost) Text() string { return base64.RawURLEncoding.EncodeToString(g.Pack()) }

// ParseGhost reads what Text wrote. Its error is a diag.Problem.
func ParseGhost(text string) (Ghost, error) {
	data, _ := base64.RawURLEncoding.DecodeString(text) // what is missing shows when it is unpacked
	return UnpackGhost(data)
}

// PlayOut plays a ghost's moves to their end, and gives what they come to. They must finish the game.
func (p *Playback) PlayOut(ctx context.Context) (Result, error) {
	if len(p.game.Record.Steps) > maxGhostMoves {
		return Result{}, tooLongToRace()
	}
	for _, left := p.Peek(); left; _, left = p.Peek() {
		if err := cmp.Or(ctx.Err(), p.Next()); err != nil {
			return Result{}, err
		}
	}
	if p.Session().State().Outcome().Status == engine.Playing {
		return Result{}, diag.New("", 0, i18n.M("its moves do not finish the game"), altered())
	}
	err := p.SeekTo(p.Length())
	return ResultOf(p.Level, p.Session()), err
}

// Compare is positive if this result beats another of the same deal, and 0 for a tie. A level that
// is played for a score goes by that. In any other the faster win is better, and of two losses the
// one that got further.
func (r Result) Compare(other Result) int {
	switch {
	case r.ForScore:
		return cmp.Compare(r.Score, other.Score)
	case r.Won && other.Won:
		return cmp.Compare(other.Time.Milliseconds(), r.Time.Milliseconds())
	case r.Won:
		return 1
	case other.Won:
		return -1
	}
	return cmp.Compare(r.Pairs, other.Pairs)
}

// SameOpening reports whether two openings are one deal.
func SameOpening(a, b engine.Opening) bool {
	x, y := encodeOpening(a), encodeOpening(b)
	return x.Seed == y.Seed && x.Reserve == y.Reserve && slices.Equal(x.Rows, y.Rows)
}
