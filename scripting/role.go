package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/scripting/internal/sandbox"
)

// MayHaveLevelHook runs a file that Open refuses. It is false if the file returns a value with
// no `level` hook, not even a mistyped one, and so is a module or a broken plugin.
func MayHaveLevelHook(file, source string, find Finder) bool {
	returned, err := (&Plugin{File: file}).run(source, nil, find)
	if err != nil || returned == lua.LNil {
		return true
	}
	if table, isTable := returned.(*lua.LTable); isTable {
		for key, value := range sandbox.Pairs(table) {
			if _, alike := diag.Closest(sandbox.Text(key), hookNames[levelHook:levelHook+1]); alike && (value.Type() == lua.LTFunction || key == lua.LString(hookNames[levelHook])) {
				return true
			}
		}
	}
	return false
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
