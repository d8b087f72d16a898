package scripting

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// Limits on what the scripts of one game may have at once.
const (
	mostTimers = 16
	mostGauges = 8
	mostPoints = 1_000_000 // in one add_score
)

func defineGame() class {
	count := func(read func(call) int) func(call) lua.LValue {
		return func(c call) lua.LValue { return lua.LNumber(read(c)) }
	}
	return class{
		name: "game",
		fields: map[string]func(call) lua.LValue{
			"width":     count(func(c call) int { width, _ := c.state.Board().Size(); return width }),
			"height":    count(func(c call) int { _, height := c.state.Board().Size(); return height }),
			"count":     count(func(c call) int { return c.state.Board().Count() }),
			"reserve":   count(func(c call) int { return len(c.state.Reserve()) }),
			"pictures":  count(func(c call) int { return c.state.Rules().Pictures }),
			"score":     count(func(c call) int { return c.state.Score() }),
			"pairs":     count(func(c call) int { return c.state.Pairs() }),
			"combo":     count(call.combo),
			"remaining": count(func(c call) int { return c.state.ToClear() }),
			"seed":      func(c call) lua.LValue { return lua.LNumber(c.state.Seed() % (1 << 53)) }, // all that a Lua number holds
			"set":       count(func(c call) int { return c.state.Rules().SetSize() }),
			"turns":     call.turns,
			"time":      func(c call) lua.LValue { return seconds(c.clock().Time()) },
			"time_left": func(c call) lua.LValue {
				if left, limited := c.clock().TimeLeft(); limited {
					return seconds(left)
				}
				return lua.LNil
			},
			"gravity": func(c call) lua.LValue { return lua.LString(c.state.Gravity().String()) },
			"options": func(c call) lua.LValue { return c.plugin.options },
			"vars":    func(c call) lua.LValue { return c.script.world.Get(c.plugin.vars) },
		},
		setters: map[string]func(call){
			"gravity": func(c call) { c.change().SetGravity(c.gravity(3)) },
			"vars":    call.setVars,
		},
		methods: map[string]func(call) lua.LValue{
			"tile":        call.tile,
			"tiles":       call.tiles,
			"cell":        call.cellKind,
			"empty_cells": call.emptyCells,
			"spawn":       call.spawn,
			"swap":        func(c call) lua.LValue { return c.swap(c.point(2), c.point(4)) },
			"slide":       command(call.slide),
			"add_score":   command(func(c call) { c.change().AddScore(int(math.Round(c.number(2, -mostPoints, mostPoints)))) }),
			"add_time":    command(func(c call) { c.change().AddTime(c.duration(-secondsInDay)) }),
			"after":       command(func(c call) { c.setTimer(false) }),
			"every":       command(func(c call) { c.setTimer(true) }),
			"cancel":      command(func(c call) { c.change().CancelTimer(c.timerName(2)) }),
			"freeze":      command(call.freeze),
			"set_cell":    call.setCell,
			"mark_cell":   call.markCell,
			"cell_mark":   call.cellMark,
			"bury":        call.bury,
			"beneath":     call.beneath,
			"lift":        call.lift,
			"shuffle":     command(func(c call) { c.change().AskForShuffle() }),
			"deal":        command(call.deal),
			"line":        call.line,
			"first_tile":  call.firstTile,
			"matches":     call.matches,
			"can_pick":    call.canPick,
			"partners":    call.partners,
			"moves":       call.moves,
			"grant":       command(call.grant),
			"stock":       call.stock,
			"say":         command(call.say),
			"send":        command(call.send),
			"sound":       command(call.sound),
			"flash":       effect(engine.Flashed),
			"shake":       effect(engine.Shook),
			"burst":       effect(engine.Burst),
			"float":       effect(engine.Floated),
			"bar":         command(call.bar),
			"gauge":       command(call.gauge),
			"random":      call.draw,
			"sample":      call.sample,
		},
	}
}

// command is a method with no result.
func command(do func(call)) func(call) lua.LValue {
	return func(c call) lua.LValue {
		do(c)
		return lua.LNil
	}
}

func seconds(ms engine.Millis) lua.LValue { return lua.LNumber(float64(ms) / 1000) }

// clock is the state, for a reading that changes as time passes.
func (c call) clock() *engine.State {
	c.readClock = true
	return c.state
}

func (c call) combo() int {
	if length, until := c.clock().Combo(); c.state.Time() <= until {
		return length
	}
	return 0
}

var gravityNames = engine.GravityNames()

func (c call) gravity(argument int) engine.Gravity {
	return engine.Gravity(c.choice(argument, gravityNames))
}

func (c call) setVars() {
	c.change()
	if c.l.Get(3).Type() != lua.LTTable {
		c.refuse(3, i18n.M("a table"))
	}
	c.script.world.Set(c.plugin.vars, c.l.Get(3))
}

func (c call) tiles() lua.LValue {
	mark, board := "", c.state.Board()
	test, hasTest := c.l.Get(2).(*lua.LFunction)
	if c.given(2) && !hasTest {
		mark = c.word(2)
	}
	sandbox.Charge(c.l, board.Count())
	var tiles []lua.LValue
	for p, tile := range board.Tiles() {
		if mark == "" || c.hasMark(tile.ID, mark) {
			tiles = append(tiles, c.tileAt(p))
		}
	}
	if hasTest { // after the loop, since it may change the board
		tiles = slices.DeleteFunc(tiles, func(tile lua.LValue) bool { return lua.LVIsFalse(sandbox.Call(c.l, test, tile)) })
	}
	return c.list(tiles...)
}

func (c call) cellKind() lua.LValue {
	p := c.point(2)
	if c.state.Board().Has(p) {
		return lua.LString("tile")
	}
	return lua.LString(terrainNames[c.state.Board().Terrain(p)])
}

func (c call) emptyCells() lua.LValue {
	var cells []lua.LValue
	for p := range c.state.Board().Points() {
		sandbox.Charge(c.l, 1)
		if c.state.Board().IsVacant(p) {
			cells = append(cells, c.cell(p))
		}
	}
	return c.list(cells...)
}

// picture reads a picture that the level's theme is sure to have.
func (c call) picture(argument int) engine.Picture {
	picture := c.whole(argument)
	if picture < 1 || picture > int(engine.MaxPicture) {
		c.refuse(argument, i18n.M("a whole number from %d to %d", 1, max(c.script.pictures, 1)))
	}
	if picture > c.script.pictures {
		c.raise(i18n.M("picture %d is past the level's last, which is %d", picture, c.script.pictures),
			i18n.M("use a lower one, or add `highest_picture = %d` to the table that the file returns", picture))
	}
	return engine.Picture(picture)
}

var sides = []string{"right", "below", "left", "above"} // in the order of Point.Neighbours

func (c call) spawn() lua.LValue {
	turn, p := c.change(), c.point(2)
	var tile engine.Tile
	if c.l.Get(4).Type() == lua.LTString {
		tile = c.lettered(4)
	} else {
		tile.Picture = c.picture(4)
	}
	from := p
	if c.given(5) {
		from = p.Neighbours()[c.choice(5, sides)]
	}
	if !turn.Spawn(p, from, tile.Picture, tile.Letter) {
		return lua.LNil
	}
	c.checkTileCount(turn.Board().At(p))
	c.account(tile, 1)
	return c.tileAt(p)
}

func (c call) swap(a, b engine.Point) lua.LValue {
	swapped := c.change().Swap(a, b)
	c.tileAt(a)
	c.tileAt(b)
	return lua.LBool(swapped)
}

func (c call) slide() {
	turn := c.change()
	width, height := turn.Board().Size()
	sandbox.Charge(c.l, width*height*changeSteps/4)
	turn.Slide(c.gravity(2))
	c.indexed = false
}

func (c call) timerName(argument int) string {
	if !c.given(argument) {
		return c.plugin.ownName("timer")
	}
	return c.plugin.ownName(c.word(argument))
}

func (c call) setTimer(repeats bool) {
	turn := c.change()
	if !c.plugin.hooks[onTimerHook] {
		c.raise(i18n.M("a timer is set, but the plugin has no on_timer hook"), i18n.M("write %s", "on_timer = function(game, name) … end"))
	}
	name := c.timerName(3)
	turn.SetTimer(name, c.duration(0), repeats)
	if c.l.Get(4) == lua.LFalse {
		turn.LabelTimer(name, nil, true)
	} else if c.given(4) && c.l.Get(4) != lua.LTrue {
		turn.LabelTimer(name, c.text(4), false)
	}
	if turn.Timers() > mostTimers {
		c.raise(i18n.M("there are more than %d timers", mostTimers), i18n.M("use the same names again"))
	}
}

// draw is game:random, which takes what math.random takes.
func (c call) draw() lua.LValue {
	sandbox.RefuseIfPure(c.l, c.name)
	if !c.given(2) {
		return lua.LNumber(c.random())
	}
	low, last := 1, 2
	if c.given(3) {
		low, last = c.whole(2), 3
	}
	high := c.whole(last)
	if high < low {
		c.refuse(last, i18n.M("%s of at least %s", i18n.M("a whole number"), sandbox.Text(lua.LNumber(low))))
	}
	return lua.LNumber(low + c.turn.Random().Below(high-low+1))
}

func (c call) sample() lua.LValue {
	turn := c.change()
	list, isTable := c.l.Get(2).(*lua.LTable)
	if !isTable {
		c.refuse(2, i18n.M("a table"))
	}
	var items []lua.LValue
	for item := list.RawGet(lua.LNumber(1)); item != lua.LNil; item = list.RawGet(lua.LNumber(len(items) + 1)) {
		sandbox.Charge(c.l, lookSteps)
		items = append(items, item)
	}
	engine.Mix(turn.Random(), items)
	if c.given(3) {
		items = items[:min(max(c.whole(3), 0), len(items))]
	}
	return c.list(items...)
}

func (c call) freeze() {
	turn := c.change()
	turn.Freeze(c.duration(0))
	if turn.FrozenUntil()-turn.Time() > 1000*secondsInDay {
		c.raise(i18n.M("the clock is frozen for more than a day"), i18n.M("make it smaller"))
	}
}
