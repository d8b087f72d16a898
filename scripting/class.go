package scripting

import (
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// class is one kind of value that the game lends to scripts.
type class struct {
	name    string
	fields  map[string]func(call) lua.LValue
	setters map[string]func(call)
	methods map[string]func(call) lua.LValue
	// other and setOther take the names that are in none of the maps. Without them, those are refused.
	other    func(call) lua.LValue
	setOther func(call)

	functions map[string]*lua.LFunction
	meta      *lua.LTable
}

var (
	gameClass, tileClass, moveClass, levelClass class

	gameHandle, levelHandle lua.LValue
	standIns                [2]lua.LValue
)

// The classes refer to each other, so they cannot be plain initializers.
func init() {
	gameClass, tileClass, moveClass, levelClass = defineGame(), defineTile(), defineMove(), defineLevel()
	for _, c := range []*class{&gameClass, &tileClass, &moveClass, &levelClass} {
		c.build()
	}
	gameHandle, levelHandle = gameClass.handle("game"), levelClass.handle("level")
	standIns = [2]lua.LValue{tileClass.handle(firstStandIn), tileClass.handle(firstStandIn + 1)}
}

func metatable(index, newIndex lua.LGFunction) *lua.LTable {
	meta := sandbox.NewTable(nil)
	meta.RawSetString("__metatable", lua.LFalse)
	meta.RawSetString("__index", sandbox.Func(index))
	if newIndex != nil {
		meta.RawSetString("__newindex", sandbox.Func(newIndex))
	}
	return meta
}

func (k *class) build() {
	k.functions = map[string]*lua.LFunction{}
	for name, method := range k.methods {
		k.functions[name] = sandbox.Func(func(l *lua.LState) int {
			if self, isHandle := l.Get(1).(*lua.LUserData); !isHandle || self.Metatable != k.meta {
				sandbox.Raise(l, i18n.M("%s is called with a dot", name), i18n.M("write %s", k.name+":"+name+"(…)"))
			}
			l.Push(method(newCall(l, name)))
			return 1
		})
	}
	k.meta = metatable(k.index, k.assign)
	k.meta.RawSetString("__tostring", sandbox.Func(func(l *lua.LState) int {
		if c := newCall(l, ""); k == &tileClass {
			l.Push(c.describeTile())
		} else {
			l.Push(lua.LString(k.name))
		}
		return 1
	}))
	sandbox.Freeze(k.meta)
}

func (k *class) handle(value any) *lua.LUserData {
	return &lua.LUserData{Value: value, Metatable: k.meta}
}

func (k *class) has(name string) bool { return k.fields[name] != nil || k.methods[name] != nil }

func (k *class) names() []string {
	return slices.Concat(slices.Sorted(maps.Keys(k.fields)), slices.Sorted(maps.Keys(k.methods)))
}

func (k *class) index(l *lua.LState) int {
	c := newCall(l, sandbox.Text(l.Get(2)))
	if field := k.fields[c.name]; field != nil {
		l.Push(field(c))
	} else if function := k.functions[c.name]; function != nil {
		l.Push(function)
	} else if k.other != nil {
		l.Push(k.other(c))
	} else {
		k.refuseName(c)
	}
	return 1
}

func (k *class) refuseName(c call) {
	fix := diag.Suggest(c.name, k.names())
	if tileClass.methods[c.name] != nil {
		fix = i18n.M("write %s", "tile:"+c.name+"(…)")
	}
	c.raise(i18n.M("%s has no %s", k.name, diag.Quote(c.name)), fix)
}

func (k *class) assign(l *lua.LState) int {
	c := newCall(l, sandbox.Text(l.Get(2)))
	switch setter := k.setters[c.name]; {
	case setter != nil:
		setter(c)
	case k.has(c.name):
		c.raise(i18n.M("%s cannot be set", k.name+"."+c.name), k.insteadOfSetting(c.name))
	case k.setOther != nil:
		k.setOther(c)
	default:
		c.raise(i18n.M("%s has no %s", k.name, diag.Quote(c.name)), i18n.M("keep your own values in game.vars"))
	}
	return 0
}

// changers are the methods that change a field which cannot be set.
var changers = map[string]string{
	"game.score": "game:add_score(points)", "game.time": "game:add_time(seconds)", "game.time_left": "game:add_time(seconds)",
	"tile.x": "tile:move(x, y)", "tile.y": "tile:move(x, y)", "tile.on_board": "tile:remove()",
}

func (k *class) insteadOfSetting(name string) i18n.Message {
	if method := changers[k.name+"."+name]; method != "" {
		return i18n.M("write %s", method)
	}
	return i18n.M("keep your own values in game.vars")
}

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

func (c call) refuse(argument int, wanted i18n.Message) {
	c.raise(i18n.M("%s cannot take %s", c.name, describe(c.l.Get(argument), shownLength)), i18n.M("give it %s", wanted))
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
		c.raise(i18n.M("%s cannot take %s", c.name, describe(c.l.Get(argument), shownLength)), diag.Suggest(typed, words))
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
