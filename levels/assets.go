package levels

import (
	"slices"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/scripting"
)

// mostAssetBytes is small, because a plugin's files are read with each level that uses it.
const mostAssetBytes = 4 << 20

// Plugins gives the level's plugins in order, with its own script last.
func (l *Level) Plugins() []*scripting.Plugin {
	if l.script == nil {
		return nil
	}
	return l.script.Plugins()
}

// checkAssets reads a plugin's pictures and sounds, which also has them watched. What is in
// them is for the package that loads content to judge.
func checkAssets(plugin *scripting.Plugin) (problems diag.List) {
	for _, asset := range slices.Concat(plugin.Art, plugin.Sounds) {
		if _, err := plugin.Folder.Join(asset.Path).Read(mostAssetBytes); err != nil {
			problems.Add(plugin.AssetProblem(asset, err))
		}
	}
	return problems
}

// placeAssets tells a plugin where its pictures and sounds lie. A record holds only text, so a
// level that loads from one looks among the bundled plugins', and does without what is not there.
func (r *reader) placeAssets(plugin *scripting.Plugin, path files.Path) {
	if r.sealed {
		plugin.Folder = BundledPlugins()
		return
	}
	plugin.Folder = path.Dir()
	r.Problems.Add(checkAssets(plugin)...)
}
