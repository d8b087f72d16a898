package record

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// MaxGhostMoves bounds the steps of a game that is raced.
const MaxGhostMoves = 20_000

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

// A packed step starts with its kind and these bits.
const (
	kindBits     = 7
	automaticBit = 8
	undoneBit    = 16
)

// Pack writes the ghost in a few bytes a move. docs/challenges.md describes them.
func (g Ghost) Pack() []byte {
	var out packer
	r, opening := g.Record, encodeOpening(g.Record.Opening)
	untimed := uint64(0)
	if g.Untimed {
		untimed = 1
	}
	out.numbers(uint64(g.Whose), untimed, g.Seed, opening.Seed, uint64(r.Played.Milliseconds()), uint64(r.TimeUndone), uint64(r.Hints), uint64(r.Undos))
	out.text(strings.Join(opening.Rows, "\n"))
	out.text(opening.Reserve)
	width, _ := r.Opening.Board.Size()
	var last engine.Move
	for _, step := range r.Steps {
		out.step(step, last, width)
		last = step.Move
	}
	return out
}

type packer []byte

func (p *packer) numbers(values ...uint64) {
	for _, value := range values {
		*p = binary.AppendUvarint(*p, value)
	}
}

func (p *packer) text(text string) {
	p.numbers(uint64(len(text)))
	*p = append(*p, text...)
}

func (p *packer) step(step session.Step, last engine.Move, width int) {
	move, head := step.Move, uint64(step.Move.Kind)
	if !step.ByPlayer {
		head |= automaticBit
	}
	if move.Undone != last.Undone {
		p.numbers(head|undoneBit, uint64(move.Undone))
	} else {
		p.numbers(head)
	}
	p.numbers(uint64(move.At - last.At))
	cells := []engine.Point{move.Pair.A, move.Pair.B}
	switch move.Kind {
	case engine.Match:
	case engine.Act:
		cells = move.Action.Cells
		p.text(move.Action.Name)
		p.numbers(uint64(len(cells)))
	case engine.Shuffle:
		p.numbers(uint64(len(move.Order)))
		p.text(string(packOrder(move.Order)))
		return
	default:
		return
	}
	for _, cell := range cells {
		p.numbers(uint64((cell.Y-1)*width + cell.X - 1))
	}
}

// unpacker gives zeros once it has failed.
type unpacker struct {
	rest   []byte
	failed bool
}

func (u *unpacker) upTo(most uint64) uint64 {
	value, size := binary.Uvarint(u.rest)
	u.failed = u.failed || size <= 0 || value > most
	if u.failed {
		return 0
	}
	u.rest = u.rest[size:]
	return value
}

func (u *unpacker) small() int { return int(u.upTo(1 << 30)) }

func (u *unpacker) millis() int64 { return int64(u.upTo(maxMillis)) }

func (u *unpacker) text() string {
	length := u.small()
	u.failed = u.failed || length > len(u.rest)
	if u.failed {
		return ""
	}
	text := string(u.rest[:length])
	u.rest = u.rest[length:]
	return text
}

func (u *unpacker) move(last moveFile, width int) moveFile {
	head := u.upTo(2*undoneBit - 1)
	move := moveFile{Automatic: head&automaticBit != 0, Undone: last.Undone}
	if head&undoneBit != 0 {
		move.Undone = u.millis()
	}
	move.At = last.At + u.millis()
	cell := func() []int {
		index := u.small()
		return []int{index%width + 1, index/width + 1}
	}
	kind := engine.MoveKind(head & kindBits)
	if int(kind) < len(moveKinds) {
		move.Kind = moveKinds[kind]
	}
	switch kind {
	case engine.Match:
		move.From = cell()
		move.To = cell()
	case engine.Act:
		move.Name = u.text()
		for range u.upTo(engine.MaxTargets) {
			move.Cells = append(move.Cells, cell())
		}
	case engine.Shuffle:
		tiles := int(u.upTo(longestOrder))
		order, sound := unpackOrder([]byte(u.text()), tiles)
		move.Order, u.failed = order, u.failed || !sound
	default:
	}
	return move
}

// UnpackGhost checks all that can be checked without the level's rules. Its error is a diag.Problem.
func UnpackGhost(data []byte) (Ghost, error) {
	const anySeed = 1<<64 - 1
	in := unpacker{rest: data}
	ghost := Ghost{Whose: Whose(in.upTo(uint64(Friend))), Untimed: in.upTo(1) == 1, Seed: in.upTo(anySeed)}
	seed := in.upTo(anySeed)
	file := playFile{Played: in.millis(), TimeUndone: in.millis(), Hints: in.small(), Undos: in.small()}
	file.Opening = openingFile{Seed: seed, Rows: strings.SplitN(in.text(), "\n", engine.MaxSide+1), Reserve: in.text()}
	record, fault := file.record()
	if !fault.IsZero() {
		return Ghost{}, diag.New("", 0, fault, altered())
	}
	width, _ := record.Opening.Board.Size()
	for move := (moveFile{}); len(in.rest) > 0 || in.failed; {
		if len(record.Steps) == MaxGhostMoves {
			return Ghost{}, tooLongToRace()
		}
		move = in.move(move, width)
		step, sound := move.step()
		if !sound || in.failed {
			return Ghost{}, diag.New("", 0, badMove(len(record.Steps)), altered())
		}
		record.Steps = append(record.Steps, step)
	}
	ghost.Record = record
	return ghost, nil
}

func tooLongToRace() error {
	return diag.New("", 0, i18n.M("the game has more than the limit of %d moves", MaxGhostMoves), i18n.M("choose a shorter game"))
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
	if len(p.game.Record.Steps) > MaxGhostMoves {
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
