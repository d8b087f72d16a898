package record

import (
	"bytes"
	"encoding/json"
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
)

const maxMoves = 250_000

var moveKinds = []string{engine.Match: "match", engine.Shuffle: "shuffle", engine.Wait: "wait", engine.Concede: "concede", engine.Act: "action"}

type moveFile struct {
	Kind string `json:"kind"`
	// From and To are a column and a row.
	From []int `json:"from,omitempty"`
	To   []int `json:"to,omitempty"`
	// Name and Cells are an action's.
	Name      string  `json:"name,omitempty"`
	Cells     [][]int `json:"cells,omitempty"`
	Order     []int   `json:"order,omitempty"`
	At        int64   `json:"at_ms"`
	Undone    int64   `json:"undone_ms,omitempty"`
	Automatic bool    `json:"automatic,omitempty"`
}

// moveList is read a move at a time, so that an overlong list is refused before it fills memory.
type moveList []session.Step

func tooManyMoves() error {
	return jsonfile.Invalid("", 0, i18n.M("the game has more than the limit of %d moves", maxMoves))
}

func badMove(index int) i18n.Message {
	return i18n.M("move %d has a kind, a cell or a time that no move can have", index+1)
}

func (l moveList) MarshalJSON() ([]byte, error) {
	if len(l) > maxMoves {
		return nil, tooManyMoves()
	}
	moves := make([]moveFile, len(l))
	for i, step := range l {
		move := step.Move
		moves[i] = moveFile{Kind: moveKinds[move.Kind], Order: move.Order, At: int64(move.At), Undone: int64(move.Undone), Automatic: !step.ByPlayer}
		if move.Kind == engine.Match {
			moves[i].From, moves[i].To = []int{move.Pair.A.X, move.Pair.A.Y}, []int{move.Pair.B.X, move.Pair.B.Y}
		}
		moves[i].Name = move.Action.Name
		for _, p := range move.Action.Cells {
			moves[i].Cells = append(moves[i].Cells, []int{p.X, p.Y})
		}
	}
	return json.Marshal(moves)
}

func (l *moveList) UnmarshalJSON(data []byte) error {
	*l = nil
	decoder := json.NewDecoder(bytes.NewReader(data))
	if token, _ := decoder.Token(); token != json.Delim('[') {
		return jsonfile.Invalid("", 0, jsonfile.BadValue("moves"))
	}
	for decoder.More() {
		if len(*l) == maxMoves {
			return tooManyMoves()
		}
		var move moveFile
		err := decoder.Decode(&move)
		step, ok := move.step()
		if err != nil || !ok {
			return jsonfile.Invalid("", 0, badMove(len(*l)))
		}
		*l = append(*l, step)
	}
	return nil
}

func (m moveFile) step() (session.Step, bool) {
	kind := slices.Index(moveKinds, m.Kind)
	move := engine.Move{Kind: engine.MoveKind(kind), Order: m.Order, At: engine.Millis(m.At), Undone: engine.Millis(m.Undone)}
	if move.Kind == engine.Match {
		if !isCell(m.From) || !isCell(m.To) {
			return session.Step{}, false
		}
		move.Pair = engine.Pair{A: engine.Point{X: m.From[0], Y: m.From[1]}, B: engine.Point{X: m.To[0], Y: m.To[1]}}
	}
	if move.Kind == engine.Act {
		move.Action.Name = m.Name
		for _, cell := range m.Cells {
			if !isCell(cell) || len(m.Cells) > engine.MaxTargets {
				return session.Step{}, false
			}
			move.Action = move.Action.With(engine.Point{X: cell[0], Y: cell[1]})
		}
	}
	return session.Step{Move: move, ByPlayer: !m.Automatic}, kind >= 0 && isTime(m.At) && isTime(m.Undone)
}

func isCell(cell []int) bool {
	return len(cell) == 2 && slices.Min(cell) >= 1 && slices.Max(cell) <= engine.MaxSide
}
