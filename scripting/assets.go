package scripting

import (
	"path"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Limits on one plugin's pictures, and on its sounds. They are read with each level that uses it.
const (
	mostAssets     = 64
	mostAssetBytes = 4 << 20
)

// Asset is a picture or a sound that lies beside a plugin.
type Asset struct {
	// Name is what the plugin's code calls it, and Path leads to it from the plugin's folder.
	Name, Path string
	// Line is where it is declared.
	Line int
}

// ReadAsset reads a picture or a sound. Its error is on the line that declares it.
func (p *Plugin) ReadAsset(asset Asset) ([]byte, error) {
	data, err := p.Folder.Join(asset.Path).Read(mostAssetBytes)
	if err != nil {
		return nil, p.AssetProblem(asset, err)
	}
	return data, nil
}

// AssetProblem puts what is wrong with a picture or a sound on the line that declares it.
func (p *Plugin) AssetProblem(asset Asset, err error) diag.Problem {
	problem := diag.From("", err)
	return diag.New(p.File, asset.Line, i18n.M("%s: %s", asset.Path, problem.Cause), problem.Fix)
}

func (d *declarer) readAssets(key, example string) (assets []Asset) {
	if !d.declares(key) {
		return nil
	}
	table := d.node(key)
	if table == nil {
		return nil
	}
	if table.Kind == yamlfile.Scalar || len(table.Items) > 0 || len(table.Entries) > mostAssets {
		d.Expected(table, i18n.M("up to %d names with their files, as in %s", mostAssets, key+" = "+example))
		return nil
	}
	for _, entry := range table.Entries {
		at := entry.Value.OnLine(max(d.plugin.code.lineOfText("", entry.Value.Text), table.Line))
		file := path.Clean(files.Slashed(entry.Value.Text))
		switch {
		case !isShowable(lua.LString(entry.Key), longestName):
			d.Expected(at, i18n.M("text of up to %d characters", longestName))
		case !at.Quoted || path.IsAbs(file) || strings.HasPrefix(file, "../") || strings.Contains(file, ":"):
			d.Error(at, i18n.M("%s is not a file beside the plugin", diag.Quote(entry.Value.Text)), i18n.M("write %s", key+" = "+example))
		default:
			assets = append(assets, Asset{entry.Key, file, at.Line})
		}
	}
	return assets
}
