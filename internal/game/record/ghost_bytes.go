package record

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
)

// unpackBytes reads a ghost that is packed in varints, as earlier links and saved races have it. Nothing writes one.
func unpackBytes(data []byte) (Ghost, error) {
	in := byteReader{rest: data}
	ghost := Ghost{Whose: Whose(in.upTo(uint64(Friend))), Untimed: in.upTo(1) == 1, Seed: in.upTo(math.MaxUint64)}
	seed := in.upTo(math.MaxUint64)
	file := playFile{Played: in.millis(), TimeUndone: in.millis(), Hints: in.small(), Undos: in.small()}
	file.Opening = openingFile{Seed: seed, Rows: strings.SplitN(in.text(), "\n", engine.MaxSide+1), Reserve: in.text()}
	record, fault := file.record()
	if !fault.IsZero() {
		return Ghost{}, diag.New("", 0, fault, altered())
	}
	width, _ := record.Opening.Board.Size()
	for move := (moveFile{}); len(in.rest) > 0 || in.failed; {
		if len(record.Steps) == maxGhostMoves {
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

// byteReader gives zeros once it has failed.
type byteReader struct {
	rest   []byte
	failed bool
}

func (r *byteReader) upTo(most uint64) uint64 {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0 || value > most
	if r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *byteReader) small() int { return int(r.upTo(mostCount)) }

func (r *byteReader) millis() int64 { return int64(r.upTo(maxMillis)) }

func (r *byteReader) text() string {
	length := r.small()
	r.failed = r.failed || length > len(r.rest)
	if r.failed {
		return ""
	}
	text := string(r.rest[:length])
	r.rest = r.rest[length:]
	return text
}

func (r *byteReader) move(last moveFile, width int) moveFile {
	const kindBits, automaticBit, undoneBit = 7, 8, 16
	head := r.upTo(2*undoneBit - 1)
	move := moveFile{Automatic: head&automaticBit != 0, Undone: last.Undone}
	if head&undoneBit != 0 {
		move.Undone = r.millis()
	}
	move.At = last.At + r.millis()
	kind := engine.MoveKind(head & kindBits)
	if int(kind) < len(moveKinds) {
		move.Kind = moveKinds[kind]
	}
	switch kind {
	case engine.Match:
		move.From, move.To = cellAt(r.small(), width), cellAt(r.small(), width)
	case engine.Act:
		move.Name = r.text()
		for range r.upTo(engine.MaxTargets) {
			move.Cells = append(move.Cells, cellAt(r.small(), width))
		}
	case engine.Shuffle:
		move.Order = r.order()
	default:
	}
	return move
}

// order reads a count of tiles, and their order's Lehmer code as one big-endian number.
func (r *byteReader) order() (order []int) {
	unplaced, code := upTo(int(r.upTo(longestOrder))), r.text()
	r.failed = r.failed || len(code) < len(unplaced)/8 || len(code) > 2*len(unplaced)+1
	number, digit := new(big.Int).SetBytes([]byte(code)), new(big.Int)
	for len(unplaced) > 0 && !r.failed {
		number.QuoRem(number, big.NewInt(int64(len(unplaced))), digit)
		i := int(digit.Int64())
		order, unplaced = append(order, unplaced[i]), slices.Delete(unplaced, i, i+1)
	}
	r.failed = r.failed || number.Sign() != 0
	return order
}
