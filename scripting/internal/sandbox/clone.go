package sandbox

import (
	"maps"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// owned reports whether a value can change, and so belongs to one World.
func owned(value lua.LValue) bool {
	switch v := value.(type) {
	case *lua.LTable:
		return !inside(v).frozen()
	case *lua.LFunction:
		return !v.IsG || len(v.Upvalues) > 0
	}
	return false
}

// cloner copies from a queue, not by recursion: a script can build a very long chain.
type cloner struct {
	tables    map[*lua.LTable]*lua.LTable
	functions map[*lua.LFunction]*lua.LFunction
	upvalues  map[*lua.Upvalue]*lua.Upvalue
	queue     [][2]lua.LValue // an original, and its copy that is still to be filled
}

var cloners = sync.Pool{New: func() any {
	return &cloner{
		tables:    map[*lua.LTable]*lua.LTable{},
		functions: map[*lua.LFunction]*lua.LFunction{},
		upvalues:  map[*lua.Upvalue]*lua.Upvalue{},
	}
}}

// Clone gives an independent World that behaves exactly as this one would.
func (w *World) Clone() *World {
	c := cloners.Get().(*cloner)
	clone := &World{roots: c.values(w.roots), lastLabel: w.lastLabel, size: w.size, growth: w.growth}
	if len(w.labels) > 0 {
		clone.labels = make(map[lua.LValue]int, len(w.labels))
		for labelled, label := range w.labels {
			clone.labels[c.value(labelled)] = label
		}
	}
	for i := 0; i < len(c.queue); i++ {
		switch original := c.queue[i][0].(type) {
		case *lua.LTable:
			c.fillTable(inside(original), inside(c.queue[i][1].(*lua.LTable)))
		case *lua.LFunction:
			c.fillFunction(original, c.queue[i][1].(*lua.LFunction))
		}
	}
	const worthKeeping = 512
	if len(c.queue) <= worthKeeping {
		clear(c.tables)
		clear(c.functions)
		clear(c.upvalues)
		clear(c.queue)
		c.queue = c.queue[:0]
		cloners.Put(c)
	}
	return clone
}

func (c *cloner) value(value lua.LValue) lua.LValue {
	if !owned(value) {
		return value
	}
	if t, isTable := value.(*lua.LTable); isTable {
		copied := c.tables[t]
		if copied == nil {
			copied = &lua.LTable{}
			c.tables[t], c.queue = copied, append(c.queue, [2]lua.LValue{t, copied})
		}
		return copied
	}
	fn := value.(*lua.LFunction)
	copied := c.functions[fn]
	if copied == nil {
		copied = &lua.LFunction{IsG: fn.IsG, Proto: fn.Proto, GFunction: fn.GFunction}
		c.functions[fn], c.queue = copied, append(c.queue, [2]lua.LValue{fn, copied})
	}
	return copied
}

func (c *cloner) values(values []lua.LValue) []lua.LValue {
	if values == nil {
		return nil
	}
	copied := make([]lua.LValue, len(values))
	for i, value := range values {
		copied[i] = c.value(value)
	}
	return copied
}

func (c *cloner) fillTable(from, to *table) {
	to.Metatable, to.array, to.keys = c.value(from.Metatable), c.values(from.array), c.values(from.keys)
	if from.strdict != nil {
		to.strdict = make(map[string]lua.LValue, len(from.strdict))
	}
	if from.dict != nil {
		to.dict = make(map[lua.LValue]lua.LValue, len(from.dict))
	}
	sameKeys := true
	for i, key := range from.keys {
		if name, isName := key.(lua.LString); isName {
			if value, present := from.strdict[string(name)]; present {
				to.strdict[string(name)] = c.value(value)
			}
			continue
		}
		sameKeys = sameKeys && to.keys[i] == key
		if value, present := from.dict[key]; present {
			to.dict[to.keys[i]] = c.value(value)
		}
	}
	if sameKeys {
		to.k2i = maps.Clone(from.k2i)
	} else {
		reindex(to, to.keys)
	}
}

func (c *cloner) fillFunction(from, to *lua.LFunction) {
	if !from.IsG {
		to.Env = c.value(from.Env).(*lua.LTable)
	}
	to.Upvalues = make([]*lua.Upvalue, len(from.Upvalues))
	for i, original := range from.Upvalues {
		copied := c.upvalues[original]
		if copied == nil {
			copied = closedUpvalue(c.value(original.Value()))
			c.upvalues[original] = copied
		}
		to.Upvalues[i] = copied
	}
}

func closedUpvalue(value lua.LValue) *lua.Upvalue {
	return (&upvalue{value: value, closed: true}).public()
}
