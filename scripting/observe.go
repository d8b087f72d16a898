package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"lianliankan/engine"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// IsNumber reports whether a script sees a file's value as a number.
func IsNumber(value *yamlfile.Node) bool { return kindOf(value) == NumberOption }

// ObserveOptions has note called whenever a plugin, counted from 0, reads one of its options.
// The script is then fit only to be observed, on one goroutine: a loop over the options finds none.
func (s *Script) ObserveOptions(note func(plugin int, option string)) {
	for _, p := range s.plugins {
		options, proxy := p.options, sandbox.NewTable(nil)
		proxy.Metatable = metatable(func(l *lua.LState) int {
			note(p.index, sandbox.Text(l.Get(2)))
			l.Push(options.RawGet(l.Get(2)))
			return 1
		}, nil)
		p.options = sandbox.Freeze(proxy)
	}
}

// Mentions gives the first place where the plugin or one of its modules has a text in quotes.
func (p *Plugin) Mentions(text string) (file string, line int, found bool) {
	for _, module := range slices.Insert(p.Modules(), 0, Module{File: p.File}) {
		for _, token := range p.codeOf(module.File) {
			if token.Type == parse.TString && token.Str == text {
				return module.File, token.Pos.Line, true
			}
		}
	}
	return "", 0, false
}

// ObserveMarks gives a copy that calls note for each mark that it puts on a tile.
func (s *Script) ObserveMarks(note func(tile engine.TileID, name string)) *Script {
	observed := s.Clone().(*Script)
	observed.noteMark = note
	return observed
}
