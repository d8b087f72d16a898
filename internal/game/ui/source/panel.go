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
	"lianliankan/internal/i18n"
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

// Draw runs one frame. The problems are those of the game beside it.
func (p *Panel) Draw(r kit.Rect, problems diag.List) {
	f := p.Frame
	p.followFiles()
	for _, tab := range p.tabs {
		if tab.editedAt > 0 && f.Now-tab.editedAt > pause {
			tab.save()
		}
	}
	if f.PressedAnywhere("ctrl+s") {
		p.Save()
	}
	problems = slices.Concat(p.failures(), problems)
	f.SolidPanel(r, 18)
	r = r.Inset(8, 8)
	p.drawBar(r.CutTop(BarHeight-16), len(problems) > 0)
	if p.Folded {
		return
	}
	r.CutTop(6)
	p.drawTabs(r.CutTop(32), problems)
	r.CutTop(6)
	p.shown.area.Marked = 0
	if len(problems) > 0 {
		p.drawProblem(&r, problems)
	}
	if p.shown.area.Draw(f, areaID, r) {
		p.noteEdit()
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

func (p *Panel) drawBar(bar kit.Rect, broken bool) {
	f := p.Frame
	press := func(key kit.Key) func() {
		return func() {
			if p.shown.area.Press(f, key) {
				p.noteEdit()
			}
		}
	}
	button := func(id string, r kit.Rect, b kit.Button, do func()) {
		b.Unfocusable = true
		if f.Button("source/"+id, r, b) {
			do()
		}
	}
	right := func() kit.Rect { return bar.CutRight(44).Inset(2, 0) }
	button("leave", bar.CutLeft(46), kit.Button{Icon: "back", Tip: i18n.M("Back")}, p.Leave)
	fold := kit.Button{Icon: "minus", Quiet: true, Tip: i18n.M("Hide the text")}
	if p.Folded {
		fold = kit.Button{Icon: "code", Primary: true, Tip: i18n.M("Show the text")}
	}
	button("fold", right(), fold, func() { p.Folded = !p.Folded })
	button("share", right(), kit.Button{Icon: "share", Quiet: true, Tip: i18n.M("Share"), Disabled: broken}, func() {
		if p.Save() {
			p.Share()
		}
	})
	if !p.Folded {
		button("paste", right(), kit.Button{Icon: "paste", Quiet: true, Tip: i18n.M("Paste")}, press("ctrl+v"))
		button("redo", right(), kit.Button{Icon: "redo", Quiet: true, Tip: i18n.M("Redo"), Disabled: !p.shown.area.CanRedo()}, press("ctrl+y"))
		button("undo", right(), kit.Button{Icon: "undo", Quiet: true, Tip: i18n.M("Undo"), Disabled: !p.shown.area.CanUndo()}, press("ctrl+z"))
	}
	status := i18n.M("Change the text, and the game follows.")
	if p.edited {
		status = i18n.M("Saved as you type.")
	}
	if len(p.failures()) > 0 {
		status = i18n.M("Unsaved changes")
	}
	f.Fitted(f.Say(status), bar.Inset(8, 0), kit.Type{Size: 13, Align: kit.Start, Colour: f.Faint()})
}

func (p *Panel) drawTabs(row kit.Rect, problems diag.List) {
	f := p.Frame
	ownScript := func(tab *file) bool {
		return tab.path.Ext() == ".lua" && !slices.Contains(p.plugins, tab.path.Base())
	}
	if !slices.ContainsFunc(p.tabs, ownScript) && !levels.IsWordList(p.level) {
		if f.Button("source/script", row.CutRight(92), kit.Button{Label: i18n.Raw("Lua"), Icon: "plus", Quiet: true, Unfocusable: true, Tip: i18n.M("Give the level a script")}) {
			p.addScript()
		}
		row.CutRight(4)
	}
	row = row.CutLeft(min(row.W, 170*float64(len(p.tabs))))
	for i, tab := range p.tabs {
		button := kit.Button{Label: i18n.Raw(tab.path.Base()), Quiet: true, Primary: tab == p.shown, Unfocusable: true, Tip: i18n.Raw(tab.path.Base())}
		if slices.ContainsFunc(problems, tab.isNamedBy) {
			button.Icon = "warning"
		}
		if f.Button("source/tab/"+tab.path.Base(), row.Column(i, len(p.tabs), 4), button) {
			p.shown = tab
		}
	}
}

func (p *Panel) addScript() {
	if !p.Save() {
		return
	}
	doc, err := editor.Open(p.level, editor.Options{PluginFolders: p.Library.PluginFolders(p.level, nil)})
	if err == nil {
		defer doc.Close()
		p.wanted, err = doc.Script()
	}
	if err == nil {
		err = doc.Save()
	}
	p.failure = err
}

// drawProblem cuts the first problem off the foot of r. A click on it leads to its line.
func (p *Panel) drawProblem(r *kit.Rect, problems diag.List) {
	f, problem := p.Frame, problems[max(slices.IndexFunc(problems, p.shown.isNamedBy), 0)]
	home := slices.IndexFunc(p.tabs, func(tab *file) bool { return tab.isNamedBy(problem) })
	if p.shown.isNamedBy(problem) {
		p.shown.area.Marked = problem.Line
	}
	text, t := problem.WithoutFolder().In(f.Language), kit.Type{Size: 14, Align: kit.Start, Colour: kit.White}
	box := r.CutBottom(min(f.ParagraphHeight(text, t, r.W-48)+14, r.H/2))
	r.CutBottom(6)
	use := f.Sense("source/problem", box, false)
	f.Box(box, 10, kit.Blend(f.Colors.Danger, kit.Black, 0.4-0.1*f.Glint("source/problem", use)))
	inside := box.Inset(10, 7)
	f.Icon("warning", inside.CutLeft(28).Moved(-3, 0), 18, kit.White)
	f.Fitted(text, inside, t)
	if use.Activated && home >= 0 {
		p.shown = p.tabs[home]
		p.shown.area.GoTo(problem.Line)
	}
}
