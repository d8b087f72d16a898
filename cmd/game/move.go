package main

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// move is a move as commands read and write it: [x1, y1, x2, y2] for a pair, and an otherMove for any other.
type move engine.Move

// otherMove has an action with its cells, or a shuffle's order, or the second to wait until.
type otherMove struct {
	Action  string       `json:"action,omitempty"`
	Cells   [][]*float64 `json:"cells,omitempty"`
	Shuffle []int        `json:"shuffle,omitempty"`
	Wait    *float64     `json:"wait,omitempty"`
}

func (m move) MarshalJSON() ([]byte, error) {
	var other otherMove
	switch m.Kind {
	case engine.Act:
		other.Action = m.Action.Name
		for _, p := range m.Action.Cells {
			other.Cells = append(other.Cells, []*float64{new(float64(p.X)), new(float64(p.Y))})
		}
	case engine.Shuffle:
		other.Shuffle = m.Order
	case engine.Wait:
		other.Wait = new(float64(m.At) / 1000)
	default:
		return json.Marshal([4]int{m.Pair.A.X, m.Pair.A.Y, m.Pair.B.X, m.Pair.B.Y})
	}
	return json.Marshal(other)
}

// String is the move's JSON, with spaces for people. A comma in a name gets none, or it would not read back.
func (m move) String() string {
	text, _ := m.MarshalJSON() // numbers and text always encode
	name, _ := json.Marshal(m.Action.Name)
	parts, spaced := strings.SplitN(string(text), ":"+string(name), 2), strings.NewReplacer(",", ", ", ":", ": ")
	for i, part := range parts {
		parts[i] = spaced.Replace(part)
	}
	return strings.Join(parts, ": "+string(name))
}

// parseMove also takes 2.0, as programs that have only one kind of number write it.
func parseMove(item json.RawMessage) (parsed move, ok bool) {
	var numbers []*float64
	if json.Unmarshal(item, &numbers) == nil {
		if len(numbers) != 4 {
			return parsed, false
		}
		a, isCell := parseCell(numbers[:2])
		b, areCells := parseCell(numbers[2:])
		return move{Pair: engine.Pair{A: a, B: b}}, isCell && areCells
	}
	var other otherMove
	decoder := json.NewDecoder(bytes.NewReader(item))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&other) != nil {
		return parsed, false
	}
	return other.move()
}

func (o otherMove) move() (parsed move, ok bool) {
	const longestWait = 24 * 60 * 60
	switch isAction := o.Action != "" || o.Cells != nil; {
	case o.Action != "" && o.Shuffle == nil && o.Wait == nil:
		parsed = move{Kind: engine.Act, Action: engine.Action{Name: o.Action}}
		for _, cell := range o.Cells {
			p, isCell := parseCell(cell)
			if !isCell {
				return parsed, false
			}
			parsed.Action = parsed.Action.With(p)
		}
		return parsed, true
	case !isAction && o.Shuffle != nil && o.Wait == nil:
		return move{Kind: engine.Shuffle, Order: o.Shuffle}, true
	case !isAction && o.Shuffle == nil && o.Wait != nil:
		return move{Kind: engine.Wait, At: engine.Millis(math.Round(1000 * *o.Wait))}, *o.Wait >= 0 && *o.Wait <= longestWait
	}
	return parsed, false
}

func parseCell(numbers []*float64) (engine.Point, bool) {
	isBad := func(number *float64) bool {
		return number == nil || *number != math.Trunc(*number) || math.Abs(*number) > math.MaxInt32
	}
	if len(numbers) != 2 || slices.ContainsFunc(numbers, isBad) {
		return engine.Point{}, false
	}
	return engine.Point{X: int(*numbers[0]), Y: int(*numbers[1])}, true
}

// solutions are a result's lines, as JSON has them.
type solutions struct {
	// Solution wins with no time passing. Where only time can win, it is the timed line. It is never nil.
	Solution []move `json:"solution"`
	// Timed is the proof of a level with timers.
	Timed []move `json:"timed_solution,omitempty"`
}

func solutionsOf(result solve.Result) solutions {
	lines := solutions{Solution: withWaits(solve.Result{Line: result.Line, Moves: result.Moves}.Plan())}
	if result.Timed != nil {
		lines.Timed = withWaits(result.Timed)
	}
	if len(lines.Solution) == 0 && lines.Timed != nil {
		lines.Solution = lines.Timed
	}
	return lines
}

// withWaits puts a wait before each move that is made later than the one before.
func withWaits(line []engine.Move) []move {
	moves, now := make([]move, 0, len(line)), engine.Millis(0)
	for _, made := range line {
		if made.At > now && made.Kind != engine.Wait {
			moves = append(moves, move{Kind: engine.Wait, At: made.At})
		}
		moves, now = append(moves, move(made)), max(now, made.At)
	}
	return moves
}

// String gives a list that `game replay --moves` reads.
func (s solutions) String() string {
	spelled := make([]string, len(s.Solution))
	for i, m := range s.Solution {
		spelled[i] = m.String()
	}
	return "[" + strings.Join(spelled, ", ") + "]"
}
