package editor

import (
	"path/filepath"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// Script gives the level's own script on disk, to open in the system's editor. Where there is
// none it writes a starter, and names it in the level as one step. A level that SavesAsCopy is
// saved first. When the script changes, call CheckDisk.
func (d *Document) Script() (string, error) { return d.ScriptIn(i18n.English) }

// ScriptIn is Script, with a starter's comments in a language.
func (d *Document) ScriptIn(language i18n.Language) (string, error) {
	if d.SavesAsCopy() {
		if err := d.Save(); err != nil {
			return "", err
		}
	}
	path := d.now.scriptPath(d.now.sketch.Root)
	name, _ := path.OnDisk()
	if !path.IsZero() && !isMissing(path) {
		return name, nil
	}
	if d.now.isLua() {
		return "", diag.New(name, 0, i18n.M("there is no such file"), i18n.M("save the level first"))
	}
	named := d.now
	if path.IsZero() {
		folder, _ := d.Path().Dir().OnDisk()
		name = freeName(folder, d.Path().Stem()+"-rules.lua", nil)
		var err error
		named, err = d.now.with("script", yamlfile.NewText(filepath.Base(name)))
		if err != nil {
			return "", err
		}
	}
	starter := []fileCopy{{name, levels.StarterPluginIn(language, d.Path().Stem())}}
	if definitions := filepath.Join(filepath.Dir(name), scripting.DefinitionsFile); isMissing(files.Disk(definitions)) {
		starter = append(starter, fileCopy{definitions, []byte(scripting.Definitions)})
	}
	if err := writeAll(starter); err != nil {
		return "", err
	}
	err := d.commit(named, nil)
	d.refresh()
	return name, err
}
