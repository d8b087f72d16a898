package scripting

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// longestPath is the most cells in a line that a script gives.
const longestPath = 256

// Link implements engine.Linker.
func (s *Script) Link(state *engine.State, a, b engine.Placed) (engine.Link, error) {
	h := s.host(state, nil)
	defer h.release()
	for _, p := range slices.Backward(s.having[linkHook]) {
		result, err := h.run(p, linkHook, questionBudget, gameHandle, h.tileAt(a.Point), h.tileAt(b.Point))
		switch answer := result.Values[0]; {
		case err != nil:
			return engine.Link{}, err
		case answer.Type() == lua.LTBool:
			return engine.Link{Answered: true, Joined: answer == lua.LTrue}, nil
		case answer != lua.LNil:
			path, isPath := h.path(answer)
			if !isPath {
				return engine.Link{}, s.hookProblem(p, linkHook, wrongAnswer(answer),
					i18n.M("return true, false, nil, a list of cells on or around the board, or a list of such lists"))
			}
			return engine.Link{Answered: true, Joined: true, Path: path}, nil
		}
	}
	return engine.Link{}, nil
}

// path reads a list of cells, or a list of such stretches, between which the line jumps.
func (h *host) path(value lua.LValue) ([]engine.Point, bool) {
	if stretch, isStretch := h.stretch(value); isStretch {
		return stretch, true
	}
	list, isTable := value.(*lua.LTable)
	if !isTable {
		return nil, false
	}
	var path []engine.Point
	for _, item := range sandbox.Pairs(list) {
		stretch, isStretch := h.stretch(item)
		if !isStretch || len(path)+len(stretch) > longestPath {
			return nil, false
		}
		if path != nil {
			path = append(path, engine.Jump)
		}
		path = append(path, stretch...)
	}
	return path, path != nil
}

func (h *host) stretch(value lua.LValue) ([]engine.Point, bool) {
	width, height := h.state.Board().Size()
	cells, _ := h.places(value)
	strays := slices.ContainsFunc(cells, func(p engine.Point) bool { return p.X < 0 || p.Y < 0 || p.X > width+1 || p.Y > height+1 })
	return cells, len(cells) >= 2 && len(cells) <= longestPath && !strays
}

// line is game:line, the engine's own search.
func (c call) line() lua.LValue {
	board, links := c.state.Board(), c.state.Rules().Links
	from, to := c.placeAt(2), c.placeAt(3)
	if c.given(4) && c.l.Get(4) != freeTurns {
		c.number(4, 0, engine.MaxTurns)
		links.Turns = c.whole(4)
	} else if c.given(4) {
		links.Turns = engine.Free
	}
	width, height := board.Size()
	sandbox.Charge(c.l, width+height)
	switch {
	case from == to || !board.Contains(from) || !board.Contains(to) || !board.Linked(from, to, links):
		return lua.LNil
	case links.Turns == engine.Free || from.Distance(to) == 1 || links.Turns == 0:
		return c.cells([]engine.Point{from, to})
	}
	sandbox.Charge(c.l, width*height/2)
	return c.cells(board.Path(from, to, links))
}

// firstTile is game:first_tile. Like a line, it crosses empty cells and gaps, and stops at a wall.
func (c call) firstTile() lua.LValue {
	board, p, step := c.state.Board(), c.placeAt(2), c.point(3)
	if max(step.X, -step.X, step.Y, -step.Y) != 1 {
		c.raise(i18n.M("%s cannot take %s", c.name, fmt.Sprintf("%d, %d", step.X, step.Y)), i18n.M("give it a step of -1, 0 or 1 each way, such as 1, 0 for the right"))
	}
	for {
		sandbox.Charge(c.l, 1)
		p = engine.Point{X: p.X + step.X, Y: p.Y + step.Y}
		if !board.Contains(p) || board.Has(p) || board.Terrain(p) == engine.Wall {
			return c.tileAt(p)
		}
	}
}

const freeTurns = lua.LString("free")

func (c call) turns() lua.LValue {
	if turns := c.state.Rules().Links.Turns; turns != engine.Free {
		return lua.LNumber(turns)
	}
	return freeTurns
}
