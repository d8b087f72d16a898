package levels

import (
	"maps"
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// pluginKey, before a plugin's name, is its key in Source.Files, wherever it was found.
const pluginKey = "rules:"

// mostPlugins is the most that a level may list.
const mostPlugins = 32

var rulesSchema = keyform.Either(keyform.AnyText, keyform.AnyMap, keyform.ListOf(keyform.Either(keyform.AnyText, keyform.AnyMap), 0, mostPlugins)).Like(`["combo"]`)

// readLuaLevel starts a level that is one Lua file.
func (r *reader) readLuaLevel(source string) bool {
	r.Doc = &yamlfile.Doc{File: r.level.Path.String(), Root: &yamlfile.Node{Kind: yamlfile.Map, Line: 1}}
	r.own = r.open(r.level.Path, source)
	if r.own == nil {
		return false
	}
	if !r.own.EditsLevel() {
		r.Error(r.Root, i18n.M("this file has no level hook, so it is a plugin and not a level"), i18n.M("list it under `rules` in a level, or give it a level hook"))
		return false
	}
	r.level.Name, r.level.Intro = r.own.Name, r.own.About
	return true
}

// open also looks for modules in more folders.
func (r *reader) open(path files.Path, source string, more ...files.Path) *scripting.Plugin {
	plugin, problems := scripting.OpenWith(path.String(), source, r.print, r.finder(append(moduleFolders(path), more...)))
	r.Problems.Add(problems...)
	if plugin != nil {
		r.placeAssets(plugin, path)
	}
	return plugin
}

// readScripts loads the level's plugins, if it has any, and lets them change its keys.
func (r *reader) readScripts() bool {
	ok := true
	if n := r.fields["script"]; n != nil {
		r.own = r.openScript(n)
		ok = r.own != nil
	}
	uses, listed := r.readRules(r.fields["rules"])
	if r.own != nil {
		more, moreListed := r.readRules(r.own.Rules)
		uses, listed = append(append(uses, more...), scripting.Use{Plugin: r.own, Options: r.ownOptions}), listed && moreListed
	}
	if len(uses) == 0 {
		return ok && listed
	}
	r.level.uses = uses
	script := scripting.New(r.Doc, uses, r.print)
	if !ok || !listed || script == nil || !r.agreeOnSets(uses) {
		return false
	}
	r.addSpecialTiles(uses)
	if !script.EditLevel(r.Doc, scriptKeys(), r.viewForScript, r.applyScriptChanges) {
		return false
	}
	script.SetConsole(scripting.StandardError)
	r.level.script, r.rules.Script = script, script
	return true
}

func (r *reader) openScript(n *yamlfile.Node) *scripting.Plugin {
	path := r.level.Path.Dir().Join(n.Text)
	if path.Ext() != luaEnding {
		r.Expected(n, i18n.M("the name of a Lua file beside the level, such as rules.lua"))
		return nil
	}
	source, err := r.readFile(n.Text, path)
	if err != nil {
		r.fileError(n, err)
		return nil
	}
	return r.open(path, source, r.level.Path.Dir())
}

// readRules opens the plugins of a list, or of a map from their names to their options.
func (r *reader) readRules(n *yamlfile.Node) (uses []scripting.Use, ok bool) {
	if n == nil {
		return nil, true
	}
	items := n.Items
	if n.Kind != yamlfile.List {
		items = []*yamlfile.Node{n}
	}
	var entries []yamlfile.Entry
	for _, item := range items {
		switch {
		case item.Kind == yamlfile.Scalar:
			entries = append(entries, yamlfile.Entry{Key: item.Text, Line: item.Line})
		case item.Kind != yamlfile.Map:
			r.Expected(item, i18n.M("a list of plugins, such as [combo, {sum: {total: 10}}]"))
			return nil, false
		case item != n && len(item.Entries) > 1:
			first, second := item.Entries[0], item.Entries[1]
			r.Error(item.OnLine(second.Line), i18n.M("%s is not inside %s", diag.Quote(second.Key), diag.Quote(first.Key)),
				i18n.M("indent an option further than its plugin, and start each plugin with `- `"))
			return nil, false
		default:
			entries = append(entries, item.Entries...)
		}
	}
	if len(entries) > mostPlugins {
		r.Error(n, i18n.M("the level lists more than %d plugins", mostPlugins), i18n.M("make it smaller"))
		return nil, false
	}
	for _, entry := range entries {
		if plugin := r.openPlugin(n.OnLine(entry.Line), strings.TrimSuffix(entry.Key, luaEnding)); plugin != nil {
			uses = append(uses, scripting.Use{Plugin: plugin, Options: entry.Value})
		}
	}
	return uses, len(uses) == len(entries)
}

func (r *reader) openPlugin(at *yamlfile.Node, name string) *scripting.Plugin {
	path, found := r.findPlugin(name)
	key := pluginKey + name
	if _, kept := r.level.Source.Files[key]; !found && !kept {
		var known []string
		for _, file := range pluginFiles(r.searchFolders()) {
			known = append(known, file.Stem())
		}
		r.Error(at, i18n.M("there is no plugin named %s", diag.Quote(name)), diag.Suggest(name, known))
		return nil
	}
	source, err := r.readFile(key, path)
	if err != nil {
		r.Problems.Add(diag.From(path.String(), err))
		return nil
	}
	plugin := r.open(path, source)
	if plugin != nil && plugin.Rules != nil {
		r.Error(plugin.Rules, i18n.M("only a level's own script can list rules"), i18n.M("list them in the level"))
		return nil
	}
	return plugin
}

func (r *reader) searchFolders() []files.Path {
	if r.sealed {
		return nil
	}
	return slices.Concat([]files.Path{r.level.Path.Dir()}, r.pluginFolders, []files.Path{BundledPlugins()})
}

func (r *reader) findPlugin(name string) (files.Path, bool) {
	for _, folder := range r.searchFolders() {
		if path := folder.Join(name + luaEnding); !folder.IsZero() && path.String() != r.level.Path.String() && path.IsFile() {
			return path, true
		}
	}
	return files.Disk(name + luaEnding), false
}

// addSpecialTiles gives the legend the plugins' letters that it does not use itself.
func (r *reader) addSpecialTiles(uses []scripting.Use) {
	legend := yamlfile.Node{Kind: yamlfile.Map, Key: "legend", Line: 1}
	if own := r.fields["legend"]; own != nil {
		legend = *own
	}
	for _, use := range slices.Backward(uses) {
		for _, tile := range use.Plugin.Tiles {
			letter := string(tile.Letter)
			if legend.Kind == yamlfile.Map && !slices.ContainsFunc(legend.Entries, func(entry yamlfile.Entry) bool { return entry.Key == letter }) {
				value := &yamlfile.Node{Kind: yamlfile.Map, Key: letter, Line: legend.Line, Entries: tile.Properties}
				legend.Entries = append(slices.Clip(legend.Entries), yamlfile.Entry{Key: letter, Line: legend.Line, Value: value})
				r.fields["legend"] = &legend
			}
		}
	}
}

// layoutParser reads the layouts that a script makes in a game.
func layoutParser(legend map[byte]LegendEntry) func(*yamlfile.Node) (*engine.Board, error) {
	return func(layout *yamlfile.Node) (*engine.Board, error) {
		r := newReader(files.Path{}, Source{})
		r.Doc, r.level.Legend = &yamlfile.Doc{}, legend
		r.readLayout(scriptLayout(layout))
		if len(r.Problems) > 0 {
			return nil, r.Problems[0]
		}
		return r.level.Recipe.Layout, nil
	}
}

// bindScript gives the script what the level's keys came to.
func (r *reader) bindScript() {
	l := r.level
	properties := map[byte][]yamlfile.Entry{}
	for _, letter := range slices.Sorted(maps.Keys(l.Legend)) {
		properties[letter] = l.Legend[letter].properties
	}
	l.script.Bind(r.Doc, properties, max(l.Pictures(), len(l.Words)))
	l.script.UseLayouts(scripting.Layouts{Parse: layoutParser(l.Legend), Couples: l.Recipe.Couples})
	if l.Words != nil && l.script.Pictures() > len(l.Words) {
		r.errorAt(i18n.M("a script asks for picture %d, but there are only %d words", l.script.Pictures(), len(l.Words)), i18n.M("lower its highest_picture"), "pairs")
	}
}
