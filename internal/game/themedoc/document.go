// Package themedoc holds a theme being edited: its files, their history and their saving. It has
// no graphics; the studio draws it and calls it.
//
// The truth is the theme's folder. A document keeps only the files that it has touched, and lays
// them over the rest, so what another program saves there shows at once. An edit changes only its
// own lines of the manifest, and is one undo step. Use a Document from one goroutine.
package themedoc

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/textfile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes"
)

// contents are files by their paths in the theme's folder. One that is nil is not there.
type contents = map[string][]byte

// Document is one theme being edited.
type Document struct {
	// folder is zero for a new theme. It is only read unless the document owns it.
	folder   files.Path
	owned    bool
	manifest string
	// first has each touched file as it was when it was first touched, and stored as it was last read or written.
	first, stored contents
	// now, and each step, has the files that differ from first.
	now        contents
	undo, redo []contents
	gesture    string
	revision   int
	// implied is what a folder with no manifest was guessed to mean.
	implied *yamlfile.Node
	parsed  struct {
		revision int
		root     *yamlfile.Node
	}
}

const newManifest = `format: 1
background: ["#2b6a8f", "#7cc4b2"]
`

// New starts a theme that has no folder until it is saved.
func New() *Document {
	d := Copy(files.Path{})
	d.first[d.manifest] = []byte(newManifest)
	return d
}

// Copy starts from a theme's folder, which it never changes. Saving makes another.
func Copy(folder files.Path) *Document {
	d := &Document{folder: folder, manifest: "theme.yaml", first: contents{}, stored: contents{}, now: contents{}, revision: 1}
	if !folder.IsZero() {
		for _, p := range folder.List() {
			if p.IsFile() && !imagefile.IsImage(p.Base()) && themes.IsTheme(p) {
				d.manifest = p.Base()
				break
			}
		}
	}
	d.touch(d.manifest)
	return d
}

// Open edits a theme in its folder on disk.
func Open(folder files.Path) *Document {
	d := Copy(folder)
	d.owned = true
	return d
}

// Folder is where the theme is saved, if it has such a place yet.
func (d *Document) Folder() (folder files.Path, owned bool) { return d.folder, d.owned }

// Revision changes with every edit.
func (d *Document) Revision() int { return d.revision }

func (d *Document) readStored(name string) []byte {
	if d.folder.IsZero() {
		return nil
	}
	data, err := d.folder.Join(name).Read(imagefile.MostBytes)
	if err != nil {
		return nil
	}
	return append([]byte{}, data...)
}

func (d *Document) touch(name string) {
	if _, touched := d.first[name]; !touched {
		d.first[name] = d.readStored(name)
		d.stored[name] = d.first[name]
	}
}

// content gives a touched file as the document has it.
func (d *Document) content(name string) []byte {
	if data, changed := d.now[name]; changed {
		return data
	}
	return d.first[name]
}

func same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// unsaved gives the files that differ from the folder's.
func (d *Document) unsaved() contents {
	changes := contents{}
	for name := range d.first {
		if data := d.content(name); !same(data, d.stored[name]) {
			changes[name] = data
		}
	}
	return changes
}

// Dirty reports whether leaving now would lose work.
func (d *Document) Dirty() bool {
	if d.folder.IsZero() {
		return len(d.now) > 0
	}
	return len(d.unsaved()) > 0
}

// Snapshot gives the theme's folder as it would be saved now, to any goroutine. It notes in a
// trace all that CheckDisk would look at, and what is read through it.
func (d *Document) Snapshot() func(*files.Trace) files.Path {
	folder, changes := d.folder, d.unsaved()
	return func(trace *files.Trace) files.Path {
		if folder.IsZero() {
			return files.Overlay(folder, "", changes)
		}
		for name := range changes {
			_, _ = folder.Traced(trace).Join(name).Read(imagefile.MostBytes) // only for the trace
		}
		return files.Overlay(folder.Traced(trace), folder.String(), changes)
	}
}

// record makes next the document's files, as a step of its own unless it goes on with a gesture.
func (d *Document) record(next contents, gesture string) {
	maps.DeleteFunc(next, func(name string, data []byte) bool { return same(data, d.first[name]) })
	if maps.EqualFunc(next, d.now, same) {
		return
	}
	if gesture == "" || gesture != d.gesture {
		d.undo = append(d.undo, d.now)
	}
	d.now, d.redo, d.gesture = next, nil, gesture
	d.revision++
}

// EndGesture makes the next edit a step of its own, as when a drag has ended.
func (d *Document) EndGesture() { d.gesture = "" }

// CanUndo reports whether there is a step to take back.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to do again.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, if there is one, also after it has been saved.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo does again the last step taken back, if there is one.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]contents) {
	if last := len(*from) - 1; last >= 0 {
		d.now, *from, *to, d.gesture = (*from)[last], (*from)[:last], append(*to, d.now), ""
		d.revision++
	}
}

// Draft gives the unsaved files, for Restore after a crash.
func (d *Document) Draft() []byte {
	draft, _ := json.Marshal(d.unsaved()) // names and bytes cannot fail
	return draft
}

// Restore brings back a draft, as one step.
func (d *Document) Restore(draft []byte) error {
	var changes contents
	err := json.Unmarshal(draft, &changes)
	for name := range changes {
		if !fs.ValidPath(name) {
			err = fs.ErrInvalid
		}
	}
	if err != nil {
		return diag.New("", 0, i18n.M("the draft is damaged"), i18n.Message{})
	}
	next := maps.Clone(d.now)
	for name, data := range changes {
		d.touch(name)
		next[name] = data
	}
	d.record(next, "")
	return nil
}

// parse gives the manifest's text and values. Its error is a diag.Problem.
func (d *Document) parse() (string, *yamlfile.Node, error) {
	text, err := textfile.Decode(d.manifest, d.content(d.manifest))
	if err != nil {
		return "", nil, err
	}
	doc := yamlfile.Parse(d.manifest, text)
	switch {
	case doc.Root == nil:
		return "", nil, doc.Problems[len(doc.Problems)-1]
	case d.content(d.manifest) == nil && d.implied != nil:
		return text, d.implied, nil
	}
	return text, doc.Root, nil
}

// Get gives the value of a key such as "tile.face", or nil.
func (d *Document) Get(key string) *yamlfile.Node {
	if d.parsed.revision != d.revision {
		_, d.parsed.root, _ = d.parse()
		d.parsed.revision = d.revision
	}
	return valueAt(d.parsed.root, key)
}

// Text is Get for a value that is one piece of text, and otherwise "".
func (d *Document) Text(key string) string { return textOf(d.Get(key)) }
