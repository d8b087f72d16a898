package scripting

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/refusal"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// testCase is the `t` of one test. The game that it plays is the host's.
type testCase struct {
	start func(keys *yamlfile.Node) (*engine.State, error)
	// said is the last that a plugin said.
	said engine.Text
	// sent is the last incoming action that a plugin sent to the rival.
	sent engine.Text
}

func (*testCase) String() string { return "t" }

var testClass class

func init() {
	testClass = class{
		name: "t",
		fields: map[string]func(call) lua.LValue{
			"outcome": func(c call) lua.LValue { return lua.LString(c.started().Outcome().Status.String()) },
			"reason":  func(c call) lua.LValue { return english(c.started().Outcome().Reason) },
			"sent":    func(c call) lua.LValue { return english(c.testCase().sent) },
			"said":    func(c call) lua.LValue { return english(c.testCase().said) },
		},
		methods: map[string]func(call) lua.LValue{
			"start":     call.startGame,
			"match":     func(c call) lua.LValue { return c.play(c.matchMove()) },
			"can_match": func(c call) lua.LValue { return c.allows(c.matchMove()) },
			"act":       func(c call) lua.LValue { return c.play(c.actionMove()) },
			"can_act":   func(c call) lua.LValue { return c.allows(c.actionMove()) },
			"wait": func(c call) lua.LValue {
				return c.play(engine.Move{Kind: engine.Wait, At: c.started().Time() + c.duration(0)})
			},
			"shuffle":  func(c call) lua.LValue { return c.play(c.shuffleMove()) },
			"equal":    call.wantEqual,
			"board":    call.wantBoard,
			"marks":    call.marksAt,
			"gauge":    call.gaugeValue,
			"variable": call.variable,
		},
	}
	testClass.build()
}

func english(text engine.Text) lua.LValue {
	if len(text) == 0 {
		return lua.LNil
	}
	return lua.LString(i18n.Variants(text).String())
}

func (c call) testCase() *testCase { return c.l.Get(1).(*lua.LUserData).Value.(*testCase) }

func (c call) started() *engine.State {
	if c.state == nil {
		c.raise(i18n.M("the test has no game yet"), i18n.M("write %s", `local game = t:start { layout = { "1 1" } }`))
	}
	return c.state
}

// failOn ends the test with an error of the level or its plugins.
func (c call) failOn(err error) {
	const moveSteps = 10_000 // or the sandbox would take the game's work for a runaway
	sandbox.Charge(c.l, moveSteps)
	c.raiseIf(err)
}

// show has `game` and its tiles read a state.
func (c call) show(state *engine.State) {
	c.state, c.script, c.indexed = state, state.Script().(*Script), false
	c.plugin = c.script.plugins[len(c.script.plugins)-1]
}

func (c call) startGame() lua.LValue {
	file, line := sandbox.Where(c.l)
	doc, keys := yamlfile.Doc{File: file}, &yamlfile.Node{File: file, Line: line, Key: "start"}
	if c.given(2) {
		keys = toNode(&doc, c.l.Get(2), *keys)
		if keys == nil {
			c.failOn(doc.Problems[0])
		} else if keys.Kind == yamlfile.Scalar || keys.Items != nil {
			c.refuse(2, i18n.M("keys and values, such as {%s: …}", "layout"))
		}
	}
	keys.Kind = yamlfile.Map
	state, err := c.testCase().start(keys)
	c.failOn(err)
	c.show(state)
	c.testCase().said, c.testCase().sent = nil, nil
	c.makeDueShuffle()
	return gameHandle
}

func (c call) matchMove() engine.Move {
	return engine.Move{Pair: engine.Pair{A: c.point(2), B: c.point(4)}, At: c.started().Time()}
}

// actionMove reads an action's name, and the x and y of each pick.
func (c call) actionMove() engine.Move {
	move := engine.Move{Kind: engine.Act, At: c.started().Time()}
	names := c.script.actionNames()
	move.Action.Name = names[c.choice(2, names)]
	for argument := 3; argument <= c.l.GetTop(); argument += 2 {
		move.Action.Cells = append(move.Action.Cells, c.point(argument))
	}
	return move
}

// makeDueShuffle follows game:shuffle and game:deal, as a real game does.
func (c call) makeDueShuffle() {
	if c.state.ShuffleDue() && c.state.Outcome().Status == engine.Playing {
		c.play(c.shuffleMove())
	}
}

func (c call) shuffleMove() engine.Move {
	shuffled, err := solve.Shuffle(context.Background(), c.started(), 1)
	c.failOn(err)
	return engine.Move{Kind: engine.Shuffle, Order: shuffled.Order, At: c.state.Time()}
}

// try gives the state after a move, or why the move is refused.
func (c call) try(move engine.Move, events *engine.Events) (*engine.State, engine.Refusal) {
	next := c.state.Clone()
	err := next.Apply(move, events)
	if why, refused := errors.AsType[engine.Refusal](err); refused {
		return nil, why
	}
	c.failOn(err)
	return next, 0
}

func (c call) allows(move engine.Move) lua.LValue {
	next, _ := c.try(move, nil)
	return lua.LBool(next != nil)
}

func (c call) play(move engine.Move) lua.LValue {
	var events engine.Events
	next, why := c.try(move, &events)
	if next == nil {
		c.raise(i18n.M("the move is refused: %s", refusal.Explain(why)), c.boardNow())
	}
	c.show(next)
	for _, event := range events {
		switch event.Kind {
		case engine.Said:
			c.testCase().said = event.Text
		case engine.Sent:
			c.testCase().sent = engine.Text{"": event.Name}
		default:
		}
	}
	c.makeDueShuffle()
	return lua.LNil
}

func (c call) boardNow() i18n.Message {
	return i18n.M("the board is %s", `{ "`+strings.Join(c.rows(), `", "`)+`" }`)
}

// rows spells the board, with each tile as its picture.
func (c call) rows() []string {
	board := c.state.Board()
	_, height := board.Size()
	rows := make([]string, height)
	for p := range board.Points() {
		cell := [...]string{engine.Floor: "_", engine.Wall: "#", engine.Gap: "."}[board.Terrain(p)]
		if board.At(p).Picture == engine.Blank {
			cell = string(board.At(p).Letter)
		} else if board.Has(p) {
			cell = strconv.Itoa(int(board.At(p).Picture))
		}
		rows[p.Y-1] = strings.TrimSpace(rows[p.Y-1] + " " + cell)
	}
	return rows
}

// wantBoard takes rows as a layout has them. `?` is any tile, and a letter is a tile that had it.
func (c call) wantBoard() lua.LValue {
	board := c.started().Board()
	var wanted []string
	switch given := c.l.Get(2).(type) {
	case lua.LString:
		wanted = strings.Split(strings.TrimSpace(string(given)), "\n")
	case *lua.LTable:
		for _, row := range sandbox.Pairs(given) {
			wanted = append(wanted, sandbox.Text(row))
		}
	}
	rows := c.rows()
	if len(wanted) != len(rows) {
		c.raise(i18n.M("the board's height is %d, not %d", len(rows), len(wanted)), c.boardNow())
	}
	for y, row := range rows {
		got, want := strings.Fields(row), strings.Fields(wanted[y])
		if len(want) == 1 && len(got) > 1 {
			want = strings.Split(want[0], "")
		}
		for x := range min(len(got), len(want)) {
			if p := (engine.Point{X: x + 1, Y: y + 1}); board.Has(p) && (want[x] == "?" || want[x] == string(board.At(p).Letter)) {
				want[x] = got[x]
			}
		}
		if !slices.Equal(got, want) {
			c.raise(i18n.M("row %d is %s, not %s", y+1, strconv.Quote(row), strconv.Quote(strings.TrimSpace(wanted[y]))), c.boardNow())
		}
	}
	return lua.LNil
}

func (c call) wantEqual() lua.LValue {
	if c.l.GetTop() < 3 {
		c.raise(i18n.M("equal needs two values"), i18n.M("write %s", "t:equal(game.score, 10)"))
	}
	if got, want := c.l.Get(2), c.l.Get(3); !c.alike(got, want, 0) {
		c.raise(i18n.M("got %s, but the test expects %s", describe(got, longestText), describe(want, longestText)), i18n.Message{})
	}
	return lua.LNil
}

// alike compares tables by their contents.
func (c call) alike(a, b lua.LValue, depth int) bool {
	first, isTable := a.(*lua.LTable)
	second, areTables := b.(*lua.LTable)
	if a == b || !isTable || !areTables || depth > mostDepth {
		return a == b
	}
	for key, value := range sandbox.Pairs(first) {
		sandbox.Charge(c.l, lookSteps)
		if !c.alike(value, second.RawGet(key), depth+1) {
			return false
		}
	}
	for key := range sandbox.Pairs(second) {
		if first.RawGet(key) == lua.LNil {
			return false
		}
	}
	return true
}

// shownValue gives text that a plugin shows as the number that it was, if it was one.
func shownValue(text string) lua.LValue {
	if number, isNumber := parseNumber(text); isNumber && sandbox.Text(lua.LNumber(number)) == text {
		return lua.LNumber(number)
	}
	return lua.LString(text)
}

func (c call) marksAt() lua.LValue {
	p := c.point(2)
	if !c.started().Board().Has(p) {
		c.raise(i18n.M("there is no tile at %s", fmt.Sprintf("[%d, %d]", p.X, p.Y)), c.boardNow())
	}
	marks := sandbox.NewTable(c.l)
	for _, mark := range c.state.Marks(c.state.Board().At(p).ID) {
		var text lua.LValue = lua.LTrue
		if mark.Text != "" {
			text = shownValue(mark.Text)
		}
		sandbox.Set(c.l, marks, lua.LString(mark.Name), text)
	}
	return marks
}

func (c call) gaugeValue() lua.LValue {
	for _, gauge := range c.started().Gauges() {
		if english(gauge.Label) == c.l.Get(2) {
			return shownValue(gauge.Value)
		}
	}
	return lua.LNil
}

func (c call) variable() lua.LValue {
	c.started()
	var found lua.LValue
	var names []string
	wanted := sandbox.Text(c.l.Get(2))
	c.script.visitVariables(c.plugin, func(name string, value lua.LValue) {
		names = append(names, name)
		if name == wanted && found == nil {
			found = value
		}
	})
	if found == nil {
		c.raise(i18n.M("the plugin has no variable named %s", diag.Quote(wanted)), diag.Suggest(wanted, names))
	}
	return found
}
