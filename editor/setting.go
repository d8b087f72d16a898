package editor

import (
	"slices"
	"sync"

	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// setting is where a level lies, and what it can use from there. It compiles each script
// once, so a change on disk needs a new setting.
type setting struct {
	path          files.Path
	pluginFolders []files.Path
	plugins       func() []*scripting.Plugin

	mutex   sync.Mutex
	scripts map[string]*scripting.Plugin
}

func newSetting(path files.Path, pluginFolders []files.Path) *setting {
	s := &setting{path: path, pluginFolders: pluginFolders, scripts: map[string]*scripting.Plugin{}}
	s.plugins = sync.OnceValue(func() []*scripting.Plugin { return levels.Plugins(s.searchFolders()) })
	return s
}

func (s *setting) isLua() bool { return s.path.Ext() == ".lua" }

func (s *setting) searchFolders() []files.Path {
	return append([]files.Path{s.path.Dir()}, s.pluginFolders...)
}

func (s *setting) plugin(id string) *scripting.Plugin {
	if i := slices.IndexFunc(s.plugins(), func(p *scripting.Plugin) bool { return p.ID == id }); i >= 0 {
		return s.plugins()[i]
	}
	return nil
}

// scriptPath is the level's own script, or the zero Path.
func (s *setting) scriptPath(root *yamlfile.Node) files.Path {
	if s.isLua() {
		return s.path
	}
	if path := s.path.Dir().Join(textOf(root.Get("script"))); path.Ext() == ".lua" {
		return path
	}
	return files.Path{}
}

// script gives the level's own script, or nil. Its problems are the verdict's to report.
func (s *setting) script(root *yamlfile.Node) *scripting.Plugin {
	path := s.scriptPath(root)
	if path.IsZero() {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	script, known := s.scripts[path.String()]
	if !known {
		script, _ = levels.OpenPlugin(path, nil)
		s.scripts[path.String()] = script
	}
	return script
}

// allRules lists the plugins that the level and its own script name.
func (s *setting) allRules(root *yamlfile.Node) ruleList {
	rules := rulesOf(root.Get("rules"))
	if own := s.script(root); own != nil {
		rules = append(rules, rulesOf(own.Rules)...)
	}
	return rules
}

// uses gives the plugins that a level runs, with its own script last.
func (s *setting) uses(root *yamlfile.Node) (uses []scripting.Use) {
	for _, rule := range s.allRules(root) {
		if plugin := s.plugin(rule.id()); plugin != nil {
			uses = append(uses, scripting.Use{Plugin: plugin})
		}
	}
	if own := s.script(root); own != nil {
		uses = append(uses, scripting.Use{Plugin: own})
	}
	return uses
}
