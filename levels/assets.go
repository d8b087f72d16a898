package levels

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/scripting"
)

// Plugins gives the level's plugins in order, with its own script last.
func (l *Level) Plugins() (plugins []*scripting.Plugin) {
	for _, use := range l.uses {
		plugins = append(plugins, use.Plugin)
	}
	return plugins
}

// checkAssets reads a plugin's pictures and sounds, which also has them watched. What is in
// them is for the package that loads content to judge.
func checkAssets(plugin *scripting.Plugin) (problems diag.List) {
	for _, asset := range slices.Concat(plugin.Art, plugin.Sounds) {
		if _, err := plugin.ReadAsset(asset); err != nil {
			problems.Add(diag.From(plugin.File, err))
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
	plugin.Folder = plugin.Folder.Traced(nil) // later reads are no part of this load
}
