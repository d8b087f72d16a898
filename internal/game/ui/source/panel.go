// Package source is the panel that edits a level's YAML and Lua as text, beside the game. It only
// saves files: the game reloads them as it does after any save.
package source

import (
	"maps"
	"slices"
	"strings"
	"time"

	"lianliankan/editor"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/levels"
)

// Host is what the panel is given of the game around it.
type Host struct {
	Frame        *kit.Frame
	Library      *content.Library
	Live         *live.Set
	Leave, Share func()
}

// Panel has a tab for the level, and one for each text that it reads.
type Panel struct {
	// Folded is set while only the panel's bar shows, to leave a small screen to the game.
	Folded bool

	Host
	level files.Path
	tabs  []*file
	shown *file
	// reading follows the files. Of its loads, so many have been taken in.
	reading *live.Value[reading]
	loads   int
	// plugins are the files of those that the level used when it last loaded.
	plugins []string
	edited  bool
	failure error
	// wanted is a file to turn to once it has a tab.
	wanted string
}

// reading is what a load of the level looked at.
type reading struct {
	texts   []string
	plugins []string
	// alone is set for the only level of its folder, so that a plugin beside it changes no other.
	loaded, alone bool
}

// BarHeight is all that a Folded panel needs.
const BarHeight = 56

// pause is the time without a key, in seconds, after which an edit is saved.
const pause = 0.4

// Open edits a level on disk, starting on one of its files. Close the panel when done. Its error is a diag.Problem.
func Open(host Host, level files.Path, first string) (*Panel, error) {
	own := openFile(level, level)
	if own == nil {
		_, err := level.ReadText()
		return nil, err
	}
	p := &Panel{Host: host, level: level, tabs: []*file{own}, shown: own, wanted: first}
	p.reading = live.Watch(host.Live, func(trace *files.Trace) (reading, diag.List) {
		loaded, _ := host.Library.LoadLevel(content.Entry{Path: level}, trace)
		found := reading{texts: trace.FilesRead(), loaded: loaded != nil}
		if loaded != nil {
			found.alone = level.Dir().Absolute() != files.Disk(host.Library.UserLevels()).Absolute() && len(levels.LevelFiles(level.Dir().List())) == 1
			for _, name := range slices.Sorted(maps.Keys(loaded.Source.Files)) {
				if plugin, isPlugin := strings.CutPrefix(name, "rules:"); isPlugin {
					found.plugins = append(found.plugins, plugin+".lua")
				}
			}
		}
		return found, nil
	})
	p.reading.Wait(200 * time.Millisecond)
	return p, nil
}

// Save writes what has not been saved yet, and reports whether all is.
func (p *Panel) Save() (saved bool) {
	for _, tab := range p.tabs {
		if tab.isUnsaved() {
			tab.save()
		}
	}
	return !slices.ContainsFunc(p.tabs, (*file).isUnsaved)
}

// Close saves, and stops following the files.
func (p *Panel) Close() {
	p.Save()
	p.reading.Close()
}

// IsTyping reports whether the panel has the keyboard.
func (p *Panel) IsTyping() bool {
	id, _ := p.Frame.Typing()
	return id == areaID
}

const areaID = "source/text"

// followFiles brings the tabs up to date. A level that is broken keeps those that it had.
func (p *Panel) followFiles() {
	if p.loads == p.reading.Loads {
		return
	}
	p.loads = p.reading.Loads
	found, tabs := p.reading.Current, p.tabs[:1:1]
	add := func(path, from files.Path) {
		same := func(tab *file) bool {
			return tab.path.Base() == path.Base() && (from != path || tab.path.Absolute() == path.Absolute())
		}
		if slices.ContainsFunc(tabs, same) {
			return
		}
		if known := slices.IndexFunc(p.tabs, same); known >= 0 {
			tabs = append(tabs, p.tabs[known])
		} else if tab := openFile(path, from); tab != nil {
			tabs = append(tabs, tab)
		}
	}
	for _, name := range found.texts {
		add(files.Disk(name), files.Disk(name))
	}
	for _, name := range found.plugins {
		if found.alone {
			add(p.level.Dir().Join(name), levels.BundledPlugins().Join(name))
		}
	}
	for _, tab := range p.tabs {
		if !slices.Contains(tabs, tab) && (!found.loaded || tab.isUnsaved() || tab == p.shown) {
			tabs = append(tabs, tab)
		}
	}
	p.tabs = tabs
	if found.loaded {
		p.plugins = found.plugins
	}
	for _, tab := range p.tabs {
		if !tab.isUnsaved() {
			tab.read(tab.path)
		}
		if p.wanted != "" && tab.path.Absolute() == files.Disk(p.wanted).Absolute() {
			p.shown, p.wanted = tab, ""
		}
	}
}

func (p *Panel) noteEdit() { p.shown.editedAt, p.edited, p.failure = max(p.Frame.Now, 1e-9), true, nil }

func (p *Panel) failures() (problems diag.List) {
	if p.failure != nil {
		problems.Add(diag.From("", p.failure))
	}
	for _, tab := range p.tabs {
		if tab.failure != nil {
			problems.Add(diag.From(tab.path.String(), tab.failure))
		}
	}
	return problems
}

func (p *Panel) addScript() {
	if !p.Save() {
		return
	}
	doc, err := editor.Open(p.level, editor.Options{PluginFolders: p.Library.PluginFolders(p.level, nil)})
	if err == nil {
		defer doc.Close()
		p.wanted, err = doc.ScriptIn(p.Frame.Language)
	}
	if err == nil {
		err = doc.Save()
	}
	p.failure = err
}
