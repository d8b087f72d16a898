package scripting

import (
	"encoding/binary"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
)

// move is a match that was made. It holds no pointer, so a script may keep it.
type move struct {
	tiles string // the ID, x and y of each
	path  string // the x and y of each end and corner
}

const movedTileBytes = 6

func newMove(m engine.Matched) lua.LValue {
	tiles, path := make([]byte, 0, 2*movedTileBytes), make([]byte, 0, 16)
	for _, tile := range append([]engine.Placed{m.A, m.B}, m.More...) {
		tiles = append(binary.LittleEndian.AppendUint32(tiles, uint32(tile.ID)), byte(tile.X), byte(tile.Y))
	}
	for _, p := range m.Path {
		path = append(path, byte(p.X), byte(p.Y))
	}
	return moveClass.handle(move{string(tiles), string(path)})
}

func (c call) move() move { return c.l.Get(1).(*lua.LUserData).Value.(move) }

func (m move) count() int { return len(m.tiles) / movedTileBytes }

func (m move) id(i int) engine.TileID {
	return engine.TileID(binary.LittleEndian.Uint32([]byte(m.tiles[i*movedTileBytes:][:4])))
}

func pointIn(bytes string) engine.Point {
	return engine.Point{X: int(int8(bytes[0])), Y: int(int8(bytes[1]))}
}

func (m move) cells() []engine.Point {
	cells := make([]engine.Point, m.count())
	for i := range cells {
		cells[i] = pointIn(m.tiles[i*movedTileBytes+4:])
	}
	return cells
}

// stretches gives the ends and corners of each unbroken part of the line, or the tiles' cells where it needs none.
func (m move) stretches() [][]engine.Point {
	if m.path == "" {
		return [][]engine.Point{m.cells()}
	}
	stretches := [][]engine.Point{nil}
	for i := 0; i < len(m.path); i += 2 {
		if p, last := pointIn(m.path[i:]), len(stretches)-1; p == engine.Jump {
			stretches = append(stretches, nil)
		} else {
			stretches[last] = append(stretches[last], p)
		}
	}
	return stretches
}

// measure gives the line's corners and steps.
func (m move) measure() (turns, length int) {
	for _, corners := range m.stretches() {
		turns += len(corners) - 2
		for i, p := range corners[1:] {
			length += p.Distance(corners[i])
		}
	}
	return turns, length
}

func defineMove() class {
	return class{
		name: "move",
		fields: map[string]func(call) lua.LValue{
			"a": func(c call) lua.LValue { return c.script.handles.of(c.move().id(0)) },
			"b": func(c call) lua.LValue { return c.script.handles.of(c.move().id(1)) },
			"tiles": func(c call) lua.LValue {
				tiles := make([]lua.LValue, c.move().count())
				for i := range tiles {
					tiles[i] = c.script.handles.of(c.move().id(i))
				}
				return c.list(tiles...)
			},
			"turns": func(c call) lua.LValue {
				turns, _ := c.move().measure()
				return lua.LNumber(turns)
			},
			"length": func(c call) lua.LValue {
				_, length := c.move().measure()
				return lua.LNumber(length)
			},
			"path": func(c call) lua.LValue { return c.cells(slices.Concat(c.move().stretches()...)) },
		},
		methods: map[string]func(call) lua.LValue{
			"neighbours": func(c call) lua.LValue { return c.beside(c.move().cells()...) },
		},
	}
}
