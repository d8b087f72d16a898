package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/scripting/internal/sandbox"
)

// deepestPile is the most tiles that lie beneath one.
const deepestPile = 9

var terrainNames = []string{engine.Floor: "empty", engine.Wall: "wall", engine.Gap: "gap"}

func (c call) setCell() lua.LValue {
	turn := c.change()
	width, height := turn.Board().Size()
	sandbox.Charge(c.l, width*height/2) // the terrain is copied
	return lua.LBool(turn.SetTerrain(c.point(2), engine.Terrain(c.choice(4, terrainNames))))
}

func (c call) markCell() lua.LValue {
	turn := c.change()
	sandbox.Charge(c.l, len(turn.CellMarks()))
	var mark engine.Mark
	if c.given(4) {
		mark.Name = c.word(4)
	}
	if c.given(5) {
		mark.Text = c.word(5)
	}
	return lua.LBool(turn.SetCellMark(c.point(2), mark))
}

func (c call) cellMark() lua.LValue {
	p, marks := c.point(2), c.state.CellMarks()
	sandbox.Charge(c.l, len(marks)/8)
	if i := slices.IndexFunc(marks, func(mark engine.CellMark) bool { return mark.Point == p }); i >= 0 {
		return lua.LString(marks[i].Name)
	}
	return lua.LNil
}

func (c call) bury() lua.LValue {
	turn := c.change()
	tile, onBoard := c.tileIn(2)
	var picture engine.Picture
	if c.given(3) {
		picture = c.picture(3)
	}
	sandbox.Charge(c.l, turn.Buried())
	if !onBoard || turn.Beneath(tile.ID) == deepestPile || !turn.Bury(tile.Point, picture) {
		return lua.LFalse
	}
	if picture != 0 {
		c.account(engine.Tile{Picture: picture}, 1)
	}
	return lua.LTrue
}

func (c call) beneath() lua.LValue {
	tile, _ := c.tileIn(2)
	sandbox.Charge(c.l, c.state.Buried()/8)
	return lua.LNumber(c.state.Beneath(tile.ID))
}

func (c call) lift() lua.LValue {
	turn := c.change()
	tile, onBoard := c.tileIn(2)
	c.indexed = false
	return lua.LBool(onBoard && turn.Lift(tile.Point, c.point(3)))
}
