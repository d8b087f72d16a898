package scripting

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// mostMarks is the most that one tile can carry.
const mostMarks = 8

func defineTile() class {
	return class{
		name: "tile",
		fields: map[string]func(call) lua.LValue{
			"x":       func(c call) lua.LValue { return lua.LNumber(c.self().X) },
			"y":       func(c call) lua.LValue { return lua.LNumber(c.self().Y) },
			"picture": func(c call) lua.LValue { return shownPicture(c.self().Picture) },
			"id":      func(c call) lua.LValue { return lua.LNumber(c.id()) },
			"letter": func(c call) lua.LValue {
				if letter := c.self().Letter; letter != 0 {
					return lua.LString([]byte{letter})
				}
				return lua.LNil
			},
			"on_board": func(c call) lua.LValue {
				_, onBoard := c.find(c.l, c.id())
				return lua.LBool(onBoard)
			},
		},
		setters: map[string]func(call){"picture": call.setPicture},
		methods: map[string]func(call) lua.LValue{
			"neighbours": func(c call) lua.LValue { return c.beside(c.self().Point) },
			"has_mark":   func(c call) lua.LValue { return lua.LBool(c.hasMark(c.id(), c.word(2))) },
			"mark":       onBoard(call.mark),
			"unmark":     onBoard(func(c call, tile engine.Placed) bool { return c.turn.ClearMark(tile.Point, c.word(2)) }),
			"move":       onBoard(call.moveTile),
			"remove":     onBoard(call.remove),
		},
		other:    call.property,
		setOther: call.setProperty,
	}
}

// onBoard is a method that changes a tile. For one that has left, it does nothing and answers false.
func onBoard(change func(call, engine.Placed) bool) func(call) lua.LValue {
	return func(c call) lua.LValue {
		c.change()
		tile, present := c.find(c.l, c.id())
		return lua.LBool(present && change(c, tile))
	}
}

func (c call) id() engine.TileID { return c.l.Get(1).(*lua.LUserData).Value.(engine.TileID) }

func (c call) self() engine.Placed {
	tile, _ := c.find(c.l, c.id())
	return tile
}

func (c call) describeTile() lua.LValue {
	tile := c.self()
	return lua.LString(fmt.Sprintf("picture %v at [%d, %d]", shownPicture(tile.Picture), tile.X, tile.Y))
}

// shownPicture is 0 for a tile that has none.
func shownPicture(picture engine.Picture) lua.LNumber {
	if picture > engine.MaxPicture {
		return 0
	}
	return lua.LNumber(picture)
}

// beside lists the tiles that share a side with any of the cells, once each.
func (c call) beside(cells ...engine.Point) lua.LValue {
	tiles := make([]lua.LValue, 0, 8)
	for _, cell := range cells {
		for _, p := range cell.Neighbours() {
			if tile := c.tileAt(p); !slices.Contains(tiles, tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	return c.list(tiles...)
}

func (c call) hasMark(id engine.TileID, name string) bool {
	return slices.ContainsFunc(c.state.Marks(id), func(mark engine.Mark) bool { return mark.Name == name })
}

func (c call) mark(tile engine.Placed) bool {
	mark := engine.Mark{Name: c.word(2)}
	if c.given(3) {
		mark.Text = c.word(3)
	}
	if c.script.noteMark != nil {
		c.script.noteMark(tile.ID, mark.Name)
	}
	c.turn.SetMark(tile.Point, mark)
	if len(c.state.Marks(tile.ID)) > mostMarks {
		c.raise(i18n.M("a tile has more than %d marks", mostMarks), i18n.M("keep the name the same, and put what changes in the mark's text"))
	}
	return true
}

func (c call) moveTile(tile engine.Placed) bool {
	to := c.point(2)
	return c.state.Board().IsVacant(to) && c.swap(tile.Point, to) == lua.LTrue
}

func (c call) remove(tile engine.Placed) bool {
	c.script.gone = c.script.gone.with(tile)
	c.account(tile.Tile, -1)
	c.indexed = false // a tile may come up from beneath
	return c.turn.Remove(tile.Point)
}

func (c call) setPicture() {
	turn, picture := c.change(), c.picture(3)
	if tile, present := c.find(c.l, c.id()); present && tile.Picture != picture {
		turn.SetPicture(tile.Point, picture)
		c.account(tile.Tile, -1)
		c.account(engine.Tile{Picture: picture, Letter: tile.Letter}, 1)
	}
}

// erased stands for nil where that hides a property from the legend.
var erased lua.LValue = &lua.LUserData{Value: "nil", Metatable: lua.LNil}

// property reads what a script has set on a tile, or else what its legend entry has.
func (c call) property() lua.LValue {
	if values, found := c.script.world.Table(c.script.tileFields).RawGetString(c.name).(*lua.LTable); found {
		if value := values.RawGet(lua.LNumber(c.id())); value == erased {
			return lua.LNil
		} else if value != lua.LNil {
			return value
		}
	} else if meant, isSlip := c.script.slips[c.name]; isSlip {
		c.raise(i18n.M("%s has no %s", "tile", diag.Quote(c.name)), i18n.M("did you mean %s?", diag.Quote(meant)))
	}
	if value, found := c.script.legend[c.self().Letter][c.name]; found {
		return value
	}
	return lua.LNil
}

func (c call) setProperty() {
	if c.l.Get(2).Type() != lua.LTString {
		c.refuse(2, i18n.M("text of up to %d characters", longestName))
	}
	if c.name == "single" && c.plugin.api >= 2 { // under api 1 it was a field like any other
		c.raise(i18n.M("%s cannot be set", "tile.single"), i18n.M("give such tiles a letter with single = true under `tiles`, and spawn that letter"))
	}
	fields, value := c.script.world.Table(c.script.tileFields), c.l.Get(3)
	values, found := fields.RawGetString(c.name).(*lua.LTable)
	if !found {
		if _, isSlip := diag.Closest(c.name, []string{"picture"}); isSlip && !c.plugin.allCode().reads(c.name) {
			c.raise(i18n.M("%s has no %s", "tile", diag.Quote(c.name)), i18n.M("did you mean %s?", `"picture"`))
		}
		values = sandbox.NewTable(c.l)
		sandbox.Set(c.l, fields, c.l.Get(2), values)
	}
	if value == lua.LNil && c.script.legend[c.self().Letter][c.name] != nil {
		value = erased
	}
	sandbox.Set(c.l, values, lua.LNumber(c.id()), value)
}
