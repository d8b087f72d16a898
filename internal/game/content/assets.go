package content

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// CheckArt reports the plugins' pictures that are not images. The rules, which load them, know no graphics.
func CheckArt(plugins ...*scripting.Plugin) (problems diag.List) {
	for _, plugin := range plugins {
		for _, asset := range plugin.Art {
			if _, err := imagefile.Open(plugin.Folder.Join(asset.Path)); err != nil {
				problems.Add(plugin.AssetProblem(asset, err))
			}
		}
	}
	return problems
}

// assetsOf gathers the pictures and sounds of a level's plugin with a file name, if it has one.
// A level that was loaded from a record may lack some.
func assetsOf(level *levels.Level, file string) Tree {
	tree := Tree{}
	for _, plugin := range level.Plugins() {
		if plugin.ID != strings.TrimSuffix(file, path.Ext(file)) || !strings.EqualFold(path.Ext(file), ".lua") {
			continue
		}
		for _, asset := range slices.Concat(plugin.Art, plugin.Sounds) {
			if data, err := plugin.ReadAsset(asset); err == nil {
				tree[asset.Path] = data
			}
		}
	}
	return tree
}

// isBundledPlugin reports whether a plugin's files are all as the game has them.
func isBundledPlugin(plugin Tree) bool {
	for name, data := range plugin {
		bundled, err := levels.BundledPlugins().Join(name).Read(int64(len(data)))
		if err != nil || !bytes.Equal(bundled, data) {
			return false
		}
	}
	return true
}

func bundledPluginNames() (names []string) {
	for _, plugin := range levels.BundledPlugins().List() {
		names = append(names, plugin.Stem())
	}
	return names
}

// renamePlugin gives a plugin's files with a new name for it and its tests. The others are named in its code.
func renamePlugin(tree Tree, plugin files.Path, name string) Tree {
	renamed := Tree{}
	for file, data := range tree {
		switch file {
		case plugin.Base():
			file = name + ".lua"
		case levels.TestFileOf(plugin).Base():
			file = levels.TestFileOf(files.Disk(name + ".lua")).Base()
		}
		renamed[file] = data
	}
	return renamed
}
