package levels

import (
	"embed"
	"slices"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/scripting"
)

const luaEnding = ".lua"

//go:embed plugins
var bundledPlugins embed.FS

// BundledPlugins is the folder of the plugins that ship with the game.
func BundledPlugins() files.Path { return files.Top(bundledPlugins, "bundled").Join(pluginsFolder) }

// Plugins lists the plugins in the folders and then the bundled ones, by ID. As for a level's
// `rules`, the first file of a name hides the others. Files with errors are left out.
func Plugins(folders []files.Path) []*scripting.Plugin {
	var plugins []*scripting.Plugin
	for _, path := range pluginFiles(append(slices.Clip(folders), BundledPlugins())) {
		if plugin, _ := OpenPlugin(path, nil); plugin != nil {
			plugins = append(plugins, plugin)
		}
	}
	return plugins
}

// bundledLetters has the bundled plugin that gives each letter a meaning.
var bundledLetters = sync.OnceValue(func() map[string]string {
	letters := map[string]string{}
	for _, plugin := range Plugins(nil) {
		for _, tile := range plugin.Tiles {
			letters[string(tile.Letter)] = plugin.ID
		}
	}
	return letters
})

func pluginFiles(folders []files.Path) []files.Path {
	var found []files.Path
	for _, folder := range folders {
		if !folder.IsZero() {
			found = append(found, slices.DeleteFunc(folder.List(), func(path files.Path) bool { return !IsPluginFile(path) })...)
		}
	}
	slices.SortStableFunc(found, func(a, b files.Path) int { return files.CompareNatural(a.Stem(), b.Stem()) })
	return slices.CompactFunc(found, func(a, b files.Path) bool { return a.Stem() == b.Stem() })
}

// IsPluginFile reports whether a file is Lua, and neither a level nor a test.
func IsPluginFile(path files.Path) bool {
	return path.Ext() == luaEnding && path.Base() != scripting.DefinitionsFile && !hasTestName(path) && !isLuaLevel(path)
}

// CheckPlugin reports what is wrong with a plugin file on its own: its syntax, its names and
// its declarations. Its hooks run when a level that uses it is checked. A module may return
// anything, and is run with the files that require it.
func CheckPlugin(path files.Path) diag.List {
	plugin, problems := OpenPlugin(path, scripting.StandardError)
	if plugin != nil {
		return append(problems, checkAssets(plugin)...)
	}
	if !hasTestName(path) && !isRequired(path) {
		return problems
	}
	source, err := path.ReadText()
	if err != nil {
		return problems
	}
	return scripting.CheckModule(path.String(), source)
}
