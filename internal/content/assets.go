package content

import (
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/imagefile"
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
