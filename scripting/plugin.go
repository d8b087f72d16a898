// Package scripting runs Lua plugins behind engine.Script. Open reads one file, and New
// joins several into a level's rules. docs/scripting-reference.md has what a plugin can do.
package scripting

import (
	"path"
	"path/filepath"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// newestAPI is the highest value of `api` that this version runs.
const newestAPI = 2

// Plugin is a compiled file, with what it declares. It never changes.
type Plugin struct {
	File string
	// ID is the file's name without its ending, as `rules` lists it.
	ID          string
	Name, About i18n.Message
	Options     []Option
	Tiles       []SpecialTile
	// Rules are the plugins that a level's own script asks for, or nil.
	Rules *yamlfile.Node
	// Art and Sounds lie in Folder, which whoever opens the plugin may set.
	Art, Sounds []Asset
	Folder      files.Path

	chunk   *sandbox.Chunk
	code    tokens
	modules modules
	// wins is set if the outcome hook may answer "won".
	wins, declaresWins bool
	// signatureFixes are for errors in hooks whose parameters look wrong.
	signatureFixes map[string]i18n.Message
	hooks          [hookCount]bool
	api, set       int
	actions        []declaredAction
	highestPicture int
	labels         map[string]i18n.Message
}

// SpecialTile is a kind of tile that a plugin gives a meaning to.
type SpecialTile struct {
	// Letter stands for it in a layout, unless the level's legend uses that letter.
	Letter byte
	// Properties are its legend entry.
	Properties []yamlfile.Entry
	// Mark is what the player will see on it, or "".
	Mark string
	Name i18n.Message
}

// Open compiles and runs a file, and reads its declarations. The plugin is nil if there
// is an error. The console, which may be nil, gets what the file prints.
func Open(file, source string, console Console) (*Plugin, diag.List) {
	return OpenWith(file, source, console, nil)
}

// OpenWith is Open for a file that may require modules.
func OpenWith(file, source string, console Console, find Finder) (*Plugin, diag.List) {
	base := path.Base(filepath.ToSlash(file))
	p := &Plugin{File: file, ID: strings.TrimSuffix(base, path.Ext(base))}
	p.Name = i18n.Raw(p.ID)
	returned, err := p.run(source, console, find)
	if err != nil {
		return nil, diag.List{diag.From(file, err)}
	}
	table, isTable := returned.(*lua.LTable)
	if !isTable {
		return nil, diag.List{diag.New(file, strings.Count(strings.TrimSpace(source), "\n")+1, i18n.M("the file does not return a table"),
			i18n.M("end it with `return { api = 2, … }`, with the hooks inside"))}
	}
	d := declarer{Doc: &yamlfile.Doc{File: file}, plugin: p, table: table}
	d.read()
	if d.Problems.HasErrors() {
		return nil, d.Problems.Sorted()
	}
	return p, d.Problems
}

// Set is how many tiles the plugin needs to go in one match, or 0 if any number suits it.
func (p *Plugin) Set() int { return p.set }

// EditsLevel reports whether the plugin has a `level` hook.
func (p *Plugin) EditsLevel() bool { return p.hooks[levelHook] }

// blame adds the plugin's name, and the hook's, to an error from its code.
func (p *Plugin) blame(err error, hook string) diag.Problem {
	problem := diag.From(p.File, err)
	if problem.File == "" {
		problem.File, problem.Line = p.File, 1
	}
	if fix, found := p.signatureFixes[hook]; found {
		problem.Fix = fix
	}
	if hook == "" {
		problem.Cause = i18n.M("plugin %s: %s", diag.Quote(p.ID), problem.Cause)
	} else {
		problem.Cause = i18n.M("plugin %s, in %s: %s", diag.Quote(p.ID), hook, problem.Cause)
	}
	return problem
}

// run compiles and runs the plugin's file, gathering its modules, and gives what it returns.
func (p *Plugin) run(source string, console Console, find Finder) (lua.LValue, error) {
	var err error
	p.chunk, err = sandbox.Compile(p.File, source)
	if err != nil {
		return nil, err
	}
	p.code = scan(source)
	world := sandbox.NewWorld()
	root, err := world.Load(&sandbox.Env{Print: console, Require: p.modules.gather(find)}, p.chunk)
	if err != nil {
		return nil, p.blame(err, "")
	}
	return world.Get(root), nil
}
