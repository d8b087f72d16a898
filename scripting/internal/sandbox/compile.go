package sandbox

import (
	"errors"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Chunk is a compiled file. It never changes, so any number of Worlds may load it.
type Chunk struct {
	proto *lua.FunctionProto
	// ownNames are the library's globals that the file assigns or adds to.
	ownNames []string
}

// Compile checks and compiles a file's text.
func Compile(file, source string) (chunk *Chunk, err error) {
	if len(source) > maxSource {
		return nil, diag.New(file, 0, i18n.M("the script is larger than %d KB", maxSource>>10), splitIt())
	}
	source = strings.TrimPrefix(source, "\uFEFF")
	if strings.HasPrefix(source, "#!") {
		source = "--" + source
	}
	tree, err := parse.Parse(strings.NewReader(source), file)
	if err != nil {
		return nil, syntaxProblem(file, source, err)
	}
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case diag.Problem:
			err = thrown
		default:
			err = internalProblem(file, 0, thrown)
		}
	}()
	r := newRewriter(file)
	tree = r.block(tree)
	r.checkGlobals()
	proto, err := lua.Compile(tree, file)
	if refused, found := errors.AsType[*lua.CompileError](err); found {
		return nil, r.crowded(r.siteAt(refused.Line).line)
	} else if err != nil {
		return nil, internalProblem(file, 0, err)
	}
	r.patch(proto)
	proto.LineDefined = 1
	chunk = &Chunk{proto: proto}
	for _, name := range slices.Sorted(maps.Keys(r.assigned)) {
		if library.globals[name] != nil {
			chunk.ownNames = append(chunk.ownNames, name)
		}
	}
	return chunk, nil
}

// instance is the file as a function, with globals of its own.
func (c *Chunk) instance() *lua.LFunction { return &lua.LFunction{Proto: c.proto, Env: c.newGlobals()} }

// newGlobals holds a private copy of each part of the library that the file changes.
func (c *Chunk) newGlobals() *lua.LTable {
	globals := NewTable(nil)
	for _, name := range c.ownNames {
		value := library.globals[name]
		if shared, isTable := value.(*lua.LTable); isTable {
			own := NewTable(nil)
			for key, member := range Pairs(shared) {
				own.RawSet(key, member)
			}
			value = own
		}
		globals.RawSetString(name, value)
	}
	return globals
}

func splitIt() i18n.Message { return i18n.M("split it into smaller parts") }

// globalRead is a use of a global, with the locals that it may be a slip for.
type globalRead struct {
	name   string
	line   int
	locals *local
}

// checkGlobals refuses the first read of a global that can only ever be nil.
func (r *rewriter) checkGlobals() {
	for _, read := range r.reads {
		if r.assigned[read.name] || library.globals[read.name] != nil {
			continue
		}
		if slices.Contains(leftOut, read.name) {
			r.refuse(read.line, i18n.M("%s is not available to scripts", diag.Quote(read.name)),
				i18n.M("do without it; docs/lua.md lists what a script can use"))
		}
		var known []string
		for visible := read.locals; visible != nil; visible = visible.outer {
			known = append(known, visible.name)
		}
		known = append(known, slices.Sorted(maps.Keys(r.assigned))...)
		known = append(known, slices.Sorted(maps.Keys(library.globals))...)
		known = append(known, "true", "false", "nil")
		fix := i18n.M("give it a value with `local` above this line, or add it to the function's parameters")
		if closest, found := diag.Closest(read.name, known); found {
			fix = i18n.M("did you mean %s?", diag.Quote(closest))
		}
		r.refuse(read.line, i18n.M("nothing here is named %s", diag.Quote(read.name)), fix)
	}
}

// leftOut are the globals of Lua 5.1 that scripts do not get.
var leftOut = strings.Fields(`_G arg collectgarbage coroutine debug dofile gcinfo getfenv io load
	loadfile loadstring module newproxy os package setfenv`)
