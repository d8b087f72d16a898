package scripting

import (
	"math"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// call is one use of a field or method by a script. Argument 1 is the object, and a value
// that is being assigned is argument 3.
type call struct {
	*host
	l    *lua.LState
	name string
}

// What the API's work is charged, in steps of the budget.
const (
	lookSteps   = 3
	changeSteps = 250 // a change also leaves an event, and this bounds their memory
)

// Limits on the text that scripts show.
const (
	longestText = 200
	longestName = 32
	shownLength = 60 // of a value in a message
)

func newCall(l *lua.LState, name string) call {
	sandbox.Charge(l, lookSteps+len(name)/16)
	return call{sandbox.Host(l).(*host), l, name}
}

func (c call) raise(cause, fix i18n.Message) { sandbox.Raise(c.l, cause, fix) }

// change gives the turn to a function that is about to change the game.
func (c call) change() *engine.Turn {
	sandbox.RefuseIfPure(c.l, c.name)
	sandbox.Charge(c.l, changeSteps)
	return c.turn
}

func (c call) cannotTake(argument int, fix i18n.Message) {
	c.raise(i18n.M("%s cannot take %s", c.name, describe(c.l.Get(argument), shownLength)), fix)
}

// refuse is cannotTake with the kind of value that is wanted.
func (c call) refuse(argument int, wanted i18n.Message) {
	c.cannotTake(argument, i18n.M("give it %s", wanted))
}

func (c call) given(argument int) bool { return c.l.Get(argument) != lua.LNil }

func (c call) number(argument int, low, high float64) float64 {
	number, isNumber := c.l.Get(argument).(lua.LNumber)
	if inRange := float64(number) >= low && float64(number) <= high; !isNumber || !inRange {
		c.refuse(argument, i18n.M("%s from %s to %s", i18n.M("a number"), sandbox.Text(lua.LNumber(low)), sandbox.Text(lua.LNumber(high))))
	}
	return float64(number)
}

func (c call) whole(argument int) int {
	if !isWhole(c.l.Get(argument)) {
		c.refuse(argument, i18n.M("a whole number"))
	}
	return asWhole(c.l.Get(argument))
}

func isWhole(value lua.LValue) bool {
	number, isNumber := value.(lua.LNumber)
	return isNumber && float64(number) == math.Trunc(float64(number)) && math.Abs(float64(number)) <= 1e9
}

func asWhole(value lua.LValue) int {
	number, _ := value.(lua.LNumber)
	return int(number)
}

func (c call) point(argument int) engine.Point {
	return engine.Point{X: c.whole(argument), Y: c.whole(argument + 1)}
}

// duration reads the seconds that a method takes first.
func (c call) duration(low float64) engine.Millis {
	return engine.Millis(math.Round(1000 * c.number(2, low, secondsInDay)))
}

const secondsInDay = 24 * 60 * 60

// word reads a name, or a short text that may also be given as a number.
func (c call) word(argument int) string {
	value := c.l.Get(argument)
	if !isShowable(value, longestName) {
		c.refuse(argument, i18n.M("text of up to %d characters", longestName))
	}
	return sandbox.Text(value)
}

func (c call) choice(argument int, words []string) int {
	typed := sandbox.Text(c.l.Get(argument))
	index := slices.Index(words, typed)
	if index < 0 {
		c.cannotTake(argument, diag.Suggest(typed, words))
	}
	return index
}

func (c call) text(argument int) engine.Text {
	text, ok := toText(c.l.Get(argument))
	if !ok {
		c.refuse(argument, textForm())
	}
	return text
}

func textForm() i18n.Message {
	return i18n.M(`text of up to %d characters, or { en = "…", zh = "…" }`, longestText)
}

func isShowable(value lua.LValue, longest int) bool {
	text, isText := value.(lua.LString)
	return value.Type() == lua.LTNumber ||
		isText && len(text) <= utf8.UTFMax*longest && utf8.ValidString(string(text)) && utf8.RuneCountInString(string(text)) <= longest
}

// toText reads words for the player, in one language or in several.
func toText(value lua.LValue) (engine.Text, bool) {
	if isShowable(value, longestText) {
		return engine.Text{"": sandbox.Text(value)}, true
	}
	table, isTable := value.(*lua.LTable)
	if !isTable {
		return nil, false
	}
	text := engine.Text{}
	for key, words := range sandbox.Pairs(table) {
		language := i18n.Language(sandbox.Text(key))
		if language != i18n.English && language != i18n.Chinese || !isShowable(words, longestText) {
			return nil, false
		}
		text[string(language)] = sandbox.Text(words)
	}
	return text, len(text) > 0
}

// list makes a Lua list of the values that are not nil.
func (c call) list(values ...lua.LValue) *lua.LTable {
	list, count := sandbox.NewTable(c.l), 0
	for _, value := range values {
		if value != lua.LNil {
			count++
			sandbox.Set(c.l, list, lua.LNumber(count), value)
		}
	}
	return list
}

func (c call) cell(p engine.Point) lua.LValue {
	cell := sandbox.NewTable(c.l)
	sandbox.Set(c.l, cell, lua.LString("x"), lua.LNumber(p.X))
	sandbox.Set(c.l, cell, lua.LString("y"), lua.LNumber(p.Y))
	return cell
}

// raiseIf ends the call with an error of the game or of another function, whose place it names.
func (c call) raiseIf(err error) {
	if err == nil {
		return
	}
	problem := diag.From("", err)
	if file, line := sandbox.Where(c.l); problem.File != "" && (problem.File != file || problem.Line != line) {
		problem.Cause = i18n.M("%s: %s", problem.Place(), problem.Cause)
	}
	c.raise(problem.Cause, problem.Fix)
}
