package record

import (
	"slices"
	"strconv"
	"strings"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/diag"
)

const (
	// packedInBits is a ghost's first byte. A lower one starts a ghost that is packed in bytes.
	packedInBits = 3
	// timeOrder suits the seconds that a person takes over a move.
	timeOrder = 11
	mostCount = 1 << 30
)

// Pack writes the ghost in about four bytes a move. docs/challenges.md describes them.
func (g Ghost) Pack() []byte {
	var out bitWriter
	r := g.Record
	out.bits(packedInBits, 8)
	out.choice(int(g.Whose), int(Friend)+1)
	out.flag(g.Untimed)
	out.bits(g.Seed, 64)
	out.number(r.Played.Milliseconds(), timeOrder)
	out.number(int64(r.TimeUndone), timeOrder)
	out.number(int64(r.Hints), 0)
	out.number(int64(r.Undos), 0)
	packOpening(&out, r.Opening)
	out.number(int64(len(r.Steps)), 0)
	moves := newMovePacker(r.Opening.Board)
	for _, step := range r.Steps {
		moves.pack(&out, step)
	}
	return out.bytes
}

// UnpackGhost checks all that can be checked without the level's rules. Its error is a diag.Problem.
func UnpackGhost(data []byte) (Ghost, error) {
	in := bitReader{bytes: data}
	if in.bits(8) != packedInBits {
		return unpackBytes(data)
	}
	ghost := Ghost{Whose: Whose(in.choice(int(Friend) + 1)), Untimed: in.flag(), Seed: in.bits(64)}
	file := playFile{
		Played: in.number(timeOrder, maxMillis), TimeUndone: in.number(timeOrder, maxMillis), Hints: in.upTo(mostCount), Undos: in.upTo(mostCount),
		Opening: unpackOpening(&in),
	}
	record, fault := file.record()
	if !fault.IsZero() {
		return Ghost{}, diag.New("", 0, fault, altered())
	}
	count, moves := in.upTo(mostCount), newMovePacker(record.Opening.Board)
	if count > maxGhostMoves {
		return Ghost{}, tooLongToRace()
	}
	for i := range count {
		step, sound := moves.unpack(&in).step()
		if !sound || in.failed {
			return Ghost{}, diag.New("", 0, badMove(i), altered())
		}
		record.Steps = append(record.Steps, step)
	}
	ghost.Record = record
	return ghost, nil
}

// packOpening writes each cell of a saved game's opening as its picture, and what else it has: a sign, a letter or nothing.
func packOpening(out *bitWriter, opening engine.Opening) {
	file := encodeOpening(opening)
	cells := strings.Fields(strings.Join(file.Rows, " ") + " " + file.Reserve)
	kindOf := func(cell string) string { return strings.TrimLeft(cell, "0123456789") }
	var kinds []string
	for _, cell := range cells {
		if !slices.Contains(kinds, kindOf(cell)) {
			kinds = append(kinds, kindOf(cell))
		}
	}
	width, height := opening.Board.Size()
	highest := highestPicture(opening)
	out.bits(opening.Seed, 64)
	for _, count := range []int{width, height, len(opening.Reserve), highest} {
		out.number(int64(count), 0)
	}
	out.text(strings.Join(kinds, " "))
	for _, cell := range cells {
		out.choice(slices.Index(kinds, kindOf(cell)), len(kinds))
		if picture, err := strconv.Atoi(strings.TrimSuffix(cell, kindOf(cell))); err == nil {
			out.choice(picture, highest+1)
		}
	}
}

func unpackOpening(in *bitReader) openingFile {
	file := openingFile{Seed: in.bits(64)}
	width, height, reserve, highest := in.upTo(engine.MaxSide), in.upTo(engine.MaxSide), in.upTo(maxReserve), in.upTo(int(engine.MaxPicture))
	kinds := strings.Split(in.text(), " ")
	readCells := func(count int) string {
		cells := make([]string, count)
		for i := range cells {
			cells[i] = kinds[in.choice(len(kinds))]
			in.failed = in.failed || len(cells[i]) > 1
			if in.failed {
				return ""
			}
			if !slices.Contains(terrainSigns, cells[i]) {
				cells[i] = strconv.Itoa(in.choice(highest+1)) + cells[i]
			}
		}
		return strings.Join(cells, " ")
	}
	for range height {
		file.Rows = append(file.Rows, readCells(width))
	}
	file.Reserve = readCells(reserve)
	return file
}

// A packed move starts with its head: foreseenMatch, or else 1 plus twice its kind, plus 1 if the game made it.
const foreseenMatch = 0

// movePacker writes and reads a game's moves. It needs no rules: it follows the tiles as if none
// slid, and a match that it can foresee in this way takes half the bits.
type movePacker struct {
	width, height int
	at, undone    int64
	// tiles are those that no foreseen match has taken, row by row.
	tiles []engine.Placed
}

func newMovePacker(board *engine.Board) *movePacker {
	m := &movePacker{}
	m.width, m.height = board.Size()
	for p, tile := range board.Tiles() {
		m.tiles = append(m.tiles, engine.Placed{Tile: tile, Point: p})
	}
	return m
}

// partners gives the cells of the other tiles that have one's picture.
func (m *movePacker) partners(index int) (cells []engine.Point) {
	for i, tile := range m.tiles {
		if i != index && tile.Picture == m.tiles[index].Picture {
			cells = append(cells, tile.Point)
		}
	}
	return cells
}

func (m *movePacker) take(a, b engine.Point) {
	m.tiles = slices.DeleteFunc(m.tiles, func(tile engine.Placed) bool { return tile.Point == a || tile.Point == b })
}

func (m *movePacker) shuffle(order []int) {
	if before := slices.Clone(m.tiles); len(order) == len(before) {
		for to, from := range order {
			m.tiles[to].Tile = before[min(max(from, 0), len(before)-1)].Tile
		}
	}
}

func (m *movePacker) pack(out *bitWriter, step session.Step) {
	move := step.Move
	first := slices.IndexFunc(m.tiles, func(tile engine.Placed) bool { return tile.Point == move.Pair.A })
	if move.Kind == engine.Match && step.ByPlayer && first >= 0 && slices.Contains(m.partners(first), move.Pair.B) {
		partners := m.partners(first)
		out.number(foreseenMatch, 0)
		m.packTimes(out, move)
		out.choice(first, len(m.tiles))
		out.choice(slices.Index(partners, move.Pair.B), len(partners))
		m.take(move.Pair.A, move.Pair.B)
		return
	}
	head := 1 + 2*int64(move.Kind)
	if !step.ByPlayer {
		head++
	}
	out.number(head, 0)
	m.packTimes(out, move)
	switch move.Kind {
	case engine.Match:
		m.packCells(out, move.Pair.A, move.Pair.B)
	case engine.Act:
		out.text(move.Action.Name)
		out.number(int64(len(move.Action.Cells)), 0)
		m.packCells(out, move.Action.Cells...)
	case engine.Shuffle:
		out.order(move.Order)
		m.shuffle(move.Order)
	default:
	}
}

// packTimes allows for redo, which can bring back a move with less undone time than the one before.
func (m *movePacker) packTimes(out *bitWriter, move engine.Move) {
	at, undone := int64(move.At), int64(move.Undone)
	out.number(at-m.at, timeOrder)
	out.flag(undone != m.undone)
	if undone != m.undone {
		out.flag(undone < m.undone)
		out.number(max(undone-m.undone, m.undone-undone), timeOrder)
	}
	m.at, m.undone = at, undone
}

func (m *movePacker) packCells(out *bitWriter, cells ...engine.Point) {
	for _, cell := range cells {
		out.choice((cell.Y-1)*m.width+cell.X-1, m.width*m.height)
	}
}

func (m *movePacker) unpack(in *bitReader) moveFile {
	head := in.upTo(2 * len(moveKinds))
	m.unpackTimes(in)
	kind := engine.MoveKind(max(head-1, 0) / 2)
	move := moveFile{Kind: moveKinds[kind], Automatic: head != foreseenMatch && head%2 == 0, At: m.at, Undone: m.undone}
	cell := func() []int { return cellAt(in.choice(m.width*m.height), m.width) }
	switch {
	case head == foreseenMatch:
		move.From, move.To = m.unpackForeseen(in)
	case kind == engine.Match:
		move.From, move.To = cell(), cell()
	case kind == engine.Act:
		move.Name = in.text()
		for range in.upTo(engine.MaxTargets) {
			move.Cells = append(move.Cells, cell())
		}
	case kind == engine.Shuffle:
		move.Order = in.order()
		m.shuffle(move.Order)
	}
	return move
}

// cellAt gives the column and row of a cell that is counted row by row from 0.
func cellAt(index, width int) []int { return []int{index%width + 1, index/width + 1} }

func (m *movePacker) unpackTimes(in *bitReader) {
	m.at += in.number(timeOrder, maxMillis)
	if !in.flag() {
		return
	}
	if less, change := in.flag(), in.number(timeOrder, maxMillis); less {
		m.undone -= change
	} else {
		m.undone += change
	}
}

func (m *movePacker) unpackForeseen(in *bitReader) (from, to []int) {
	first := in.choice(len(m.tiles))
	partners := m.partners(first)
	second := in.choice(len(partners))
	if in.failed {
		return nil, nil
	}
	a, b := m.tiles[first].Point, partners[second]
	m.take(a, b)
	return []int{a.X, a.Y}, []int{b.X, b.Y}
}
