package editor

import (
	"slices"
	"sync"

	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// location is where a level lies, and what it can use from there. It compiles each script
// once, so a change on disk needs a new location.
type location struct {
	path          files.Path
	pluginFolders []files.Path
	plugins       func() []*scripting.Plugin

	mutex   sync.Mutex
	scripts map[string]*scripting.Plugin
}

func newLocation(path files.Path, pluginFolders []files.Path) *location {
	l := &location{path: path, pluginFolders: pluginFolders, scripts: map[string]*scripting.Plugin{}}
	l.plugins = sync.OnceValue(func() []*scripting.Plugin { return levels.Plugins(l.searchFolders()) })
	return l
}

func (l *location) isLua() bool { return l.path.Ext() == ".lua" }

func (l *location) searchFolders() []files.Path {
	return append([]files.Path{l.path.Dir()}, l.pluginFolders...)
}

func (l *location) plugin(id string) *scripting.Plugin {
	if i := slices.IndexFunc(l.plugins(), func(p *scripting.Plugin) bool { return p.ID == id }); i >= 0 {
		return l.plugins()[i]
	}
	return nil
}

// scriptPath is the level's own script, or the zero Path.
func (l *location) scriptPath(root *yamlfile.Node) files.Path {
	if l.isLua() {
		return l.path
	}
	if path := l.path.Dir().Join(textOf(root.Get("script"))); path.Ext() == ".lua" {
		return path
	}
	return files.Path{}
}

// script gives the level's own script, or nil. Its problems are the verdict's to report.
func (l *location) script(root *yamlfile.Node) *scripting.Plugin {
	path := l.scriptPath(root)
	if path.IsZero() {
		return nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	script, known := l.scripts[path.String()]
	if !known {
		script, _ = levels.OpenPlugin(path, nil)
		l.scripts[path.String()] = script
	}
	return script
}

// allRules lists the plugins that the level and its own script name.
func (l *location) allRules(root *yamlfile.Node) ruleList {
	rules := rulesOf(root.Get("rules"))
	if own := l.script(root); own != nil {
		rules = append(rules, rulesOf(own.Rules)...)
	}
	return rules
}

// uses gives the plugins that a level runs, with its own script last.
func (l *location) uses(root *yamlfile.Node) (uses []scripting.Use) {
	for _, rule := range l.allRules(root) {
		if plugin := l.plugin(rule.id()); plugin != nil {
			uses = append(uses, scripting.Use{Plugin: plugin})
		}
	}
	if own := l.script(root); own != nil {
		uses = append(uses, scripting.Use{Plugin: own})
	}
	return uses
}
