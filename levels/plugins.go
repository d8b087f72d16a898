package levels

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/yamlfile"
	"lianliankan/scripting"
)

const luaEnding = ".lua"

//go:embed plugins
var bundledPlugins embed.FS

// BundledPlugins is the folder of the plugins that ship with the game.
func BundledPlugins() files.Path { return files.Top(bundledPlugins, "bundled").Join("plugins") }

// Plugins lists the plugins in the folders and then the bundled ones, by ID. As for a level's
// `rules`, the first file of a name hides the others. Files with errors are left out.
func Plugins(folders []files.Path) []*scripting.Plugin {
	var plugins []*scripting.Plugin
	for _, path := range pluginFiles(append(slices.Clip(folders), BundledPlugins())) {
		if source, err := path.ReadText(); err == nil {
			if plugin, _ := scripting.Open(path.String(), source, nil); plugin != nil {
				plugins = append(plugins, plugin)
			}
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

// IsPluginFile reports whether a file is Lua and not a level. It runs no script.
func IsPluginFile(path files.Path) bool {
	return path.Ext() == luaEnding && path.Base() != scripting.DefinitionsFile && !isLuaLevel(path)
}

// isLuaLevel holds for a file whose level hook sets a board, unless it lies in a folder of
// plugins or a level beside it uses it.
func isLuaLevel(path files.Path) bool {
	return setsABoard(path) && !isNamedIn(scriptsNamedBy(path.Dir().List()), path)
}

// LevelFiles gives those of one folder's entries for which IsLevelFile holds. It reads each at
// most once, where asking about them one by one may read them all each time.
func LevelFiles(listed []files.Path) []files.Path {
	named := sync.OnceValue(func() map[string]bool { return scriptsNamedBy(listed) })
	return slices.DeleteFunc(slices.Clone(listed), func(path files.Path) bool {
		return !isYAML(path) && (path.Ext() != luaEnding || !setsABoard(path) || isNamedIn(named(), path))
	})
}

func setsABoard(script files.Path) bool {
	if script.Dir().Base() == "plugins" {
		return false
	}
	source, err := script.ReadText()
	return err == nil && scripting.LooksLikeLevel(source)
}

func isNamedIn(named map[string]bool, script files.Path) bool {
	return named[script.Stem()] || named[script.Base()] || named["./"+script.Base()]
}

// scriptsNamedBy gives what the YAML files among these write under `script` and `rules`.
func scriptsNamedBy(listed []files.Path) map[string]bool {
	named := map[string]bool{}
	for _, level := range listed {
		if !isYAML(level) {
			continue
		}
		text, _ := level.ReadText()
		if words := yamlfile.Word(text); !strings.Contains(words, "script") && !strings.Contains(words, "rules") {
			continue
		}
		root := yamlfile.Parse("", text).Root
		if root == nil {
			continue
		}
		for _, entry := range root.Entries {
			if key := yamlfile.Word(entry.Key); key != "script" && key != "rules" {
				continue
			}
			for _, n := range append([]*yamlfile.Node{entry.Value}, entry.Value.Items...) {
				named[n.Text] = true
				for _, withOptions := range n.Entries {
					named[withOptions.Key] = true
				}
			}
		}
	}
	return named
}

// CheckPlugin reports what is wrong with a plugin file on its own: its syntax, its names and
// its declarations. Its hooks run when a level that uses it is checked.
func CheckPlugin(path files.Path) diag.List {
	source, err := path.ReadText()
	if err != nil {
		return diag.List{diag.From(path.String(), err)}
	}
	_, problems := scripting.Open(path.String(), source, scripting.StandardError)
	return problems
}
