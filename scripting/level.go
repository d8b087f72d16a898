package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// levelEdit is a level's keys while a `level` hook has them.
type levelEdit struct {
	keys   []string
	values map[string]lua.LValue
	// assigned and fetched have the last line that set each key, and that read it. A table
	// that was read may have been changed in place.
	assigned, fetched map[string]int
}

func defineLevel() class {
	return class{
		name: "level",
		other: func(c call) lua.LValue {
			c.checkLevelKey()
			_, c.edit.fetched[c.name] = sandbox.Where(c.l)
			return c.edit.value(c.name)
		},
		setOther: func(c call) {
			c.checkLevelKey()
			_, c.edit.assigned[c.name] = sandbox.Where(c.l)
			c.edit.values[c.name] = c.l.Get(3)
		},
	}
}

func (e *levelEdit) value(key string) lua.LValue {
	if value, found := e.values[key]; found {
		return value
	}
	return lua.LNil
}

func (c call) checkLevelKey() {
	if c.edit == nil {
		c.raise(i18n.M("the level can be used only in the level hook"), i18n.M("copy what you need to a local there"))
	}
	if !slices.Contains(c.edit.keys, c.name) {
		c.raise(unknownLevelKey(c.name, c.edit.keys))
	}
}

func unknownLevelKey(key string, keys []string) (cause, fix i18n.Message) {
	fix = diag.Suggest(key, keys)
	if key == "rules" {
		fix = i18n.M("put `rules = { … }` beside the hooks, in the table that the file returns")
	}
	return i18n.M("%s has no %s", "level", diag.Quote(key)), fix
}

// EditLevel runs the `level` hooks in order. Each sees the values that view gives, and may
// use the keys. What it changes goes to apply, with its place in the script; an Empty value
// is a key removed. It reports errors to doc, and whether there was none.
func (s *Script) EditLevel(doc *yamlfile.Doc, keys []string, view func() map[string]*yamlfile.Node, apply func(map[string]*yamlfile.Node)) bool {
	h := s.host(nil, nil)
	defer h.release()
	for _, p := range s.having[levelHook] {
		h.edit = &levelEdit{keys, map[string]lua.LValue{}, map[string]int{}, map[string]int{}}
		before := map[string]string{}
		for key, node := range view() {
			h.edit.values[key] = toLua(node)
		}
		for _, key := range keys {
			before[key] = describe(h.edit.value(key), whole)
		}
		result, err := h.run(p, levelHook, sandbox.DefaultBudget, levelHandle)
		if err == nil {
			err = h.takeReturned(result.Values[0])
		}
		if err != nil {
			doc.Problems.Add(diag.From(p.File, err))
			return false
		}
		changes, ok := h.edit.changes(doc, p.File, before)
		if !ok {
			return false
		}
		apply(changes)
		s.world.Set(p.functions[levelHook], lua.LNil)
	}
	return true
}

// takeReturned sets the keys of a table that the hook returned.
func (h *host) takeReturned(returned lua.LValue) error {
	if table, isTable := returned.(*lua.LTable); isTable {
		for name, value := range sandbox.Pairs(table) {
			key := sandbox.Text(name)
			line := h.plugin.code.lineOf(key)
			if !slices.Contains(h.edit.keys, key) {
				cause, fix := unknownLevelKey(key, h.edit.keys)
				return h.plugin.blame(diag.New(h.plugin.File, line, cause, fix), hookNames[levelHook])
			}
			h.edit.values[key], h.edit.assigned[key] = value, line
		}
	}
	return nil
}

func (e *levelEdit) changes(doc *yamlfile.Doc, file string, before map[string]string) (map[string]*yamlfile.Node, bool) {
	changes := map[string]*yamlfile.Node{}
	for _, key := range e.keys {
		value, at := e.value(key), yamlfile.Node{File: file, Key: key, Line: e.assigned[key]}
		if at.Line == 0 {
			at.Line = e.fetched[key]
		}
		switch {
		case at.Line == 0:
		case value == lua.LNil && before[key] != "nil":
			changes[key] = &at
		case value != lua.LNil:
			// Converting first refuses what is too large to compare.
			node := toNode(doc, value, at)
			if node == nil {
				return nil, false
			}
			if describe(value, whole) != before[key] || e.assigned[key] != 0 && !e.isGiven(key) {
				changes[key] = node
			}
		}
	}
	return changes, true
}

// isGiven reports whether the hook read a key, as in `level.time = level.time or 60`.
// Setting it to what it was then changes nothing, not even the line that messages name.
func (e *levelEdit) isGiven(key string) bool { return e.fetched[key] != 0 }
