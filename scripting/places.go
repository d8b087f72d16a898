package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// mostPlaces is the longest list of places that a script may return.
const mostPlaces = 2 * engine.MaxSide * engine.MaxSide

// place reads a tile, { x = 1, y = 2 } or { 1, 2 }. A tile that has left gives its last cell.
func (h *host) place(value lua.LValue) (engine.Point, bool) {
	switch v := value.(type) {
	case *lua.LUserData:
		id, isTile := v.Value.(engine.TileID)
		if isTile {
			tile, _, _ := h.locate(id)
			return tile.Point, true
		}
	case *lua.LTable:
		x, y := v.RawGetString("x"), v.RawGetString("y")
		if x == lua.LNil {
			x, y = v.RawGet(lua.LNumber(1)), v.RawGet(lua.LNumber(2))
		}
		return engine.Point{X: asWhole(x), Y: asWhole(y)}, isWhole(x) && isWhole(y)
	}
	return engine.Point{}, false
}

func (h *host) places(value lua.LValue) (cells []engine.Point, ok bool) {
	list, isTable := value.(*lua.LTable)
	if !isTable {
		return nil, false
	}
	for _, item := range sandbox.Pairs(list) {
		p, isPlace := h.place(item)
		if !isPlace || len(cells) == mostPlaces {
			return nil, false
		}
		cells = append(cells, p)
	}
	return cells, true
}

func (c call) placeAt(argument int) engine.Point {
	p, isPlace := c.place(c.l.Get(argument))
	if !isPlace {
		c.refuse(argument, i18n.M("a tile, or a cell such as { x = 1, y = 2 }"))
	}
	return p
}

// tileIn reads a tile that is given as an argument.
func (c call) tileIn(argument int) (tile engine.Placed, onBoard bool) {
	if handle, isHandle := c.l.Get(argument).(*lua.LUserData); isHandle {
		if id, isTile := handle.Value.(engine.TileID); isTile {
			return c.find(c.l, id)
		}
	}
	c.refuse(argument, i18n.M("a tile"))
	return tile, false
}

func (c call) cells(points []engine.Point) lua.LValue {
	cells := make([]lua.LValue, len(points))
	for i, p := range points {
		cells[i] = c.cell(p)
	}
	return c.list(cells...)
}
