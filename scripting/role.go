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
