package scripting

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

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
