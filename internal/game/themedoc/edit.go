package themedoc

import (
	"maps"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/textfile"
	"lianliankan/internal/yamlfile"
)

// unusedFolder takes the files that an edit replaces, since they may be an artist's only copies.
const unusedFolder = "unused"

// Edit is a change in the making, to the manifest and to the files beside it.
type Edit struct {
	doc   *Document
	root  *yamlfile.Node
	files contents
}

// Change makes one step of all that change does. If it fails, with a diag.Problem, nothing has changed.
func (d *Document) Change(change func(*Edit)) error { return d.Continue("", change) }

// Continue is Change for a drag: until EndGesture, edits of one gesture make one step.
func (d *Document) Continue(gesture string, change func(*Edit)) error {
	text, root, err := d.parse()
	if err != nil {
		return err
	}
	e := &Edit{d, root, maps.Clone(d.now)}
	change(e)
	if !e.root.Equal(root) {
		text, err = d.patch(text, root, e.root)
		if err != nil {
			return err
		}
		e.files[d.manifest] = textfile.Rewrite(d.content(d.manifest), text)
	}
	d.record(e.files, gesture)
	return nil
}

// patch starts a long list as a block, a picture to a line, which later patches then keep.
func (d *Document) patch(text string, before, after *yamlfile.Node) (string, error) {
	const short = 4
	if list := after.Get("pictures"); list != nil && len(list.Items) > short && before.Get("pictures") == nil {
		rest, err := yamlfile.Patch(d.manifest, text, after.With("pictures", nil))
		if err == nil {
			rest, err = yamlfile.Patch(d.manifest, strings.TrimSuffix(rest, "\n")+"\npictures:\n  - 1\n", after)
		}
		if err == nil {
			return rest, nil
		}
	}
	return yamlfile.Patch(d.manifest, text, after)
}

// spelt gives a key as the manifest has it.
func spelt(n *yamlfile.Node, key string) string {
	if key == "colors" && n.Get("colours") != nil {
		return "colours"
	}
	return key
}

func valueAt(n *yamlfile.Node, key string) *yamlfile.Node {
	for step := range strings.SplitSeq(key, ".") {
		n = n.Get(spelt(n, step))
	}
	return n
}

func withValue(n *yamlfile.Node, key string, value *yamlfile.Node) *yamlfile.Node {
	step, rest, nested := strings.Cut(key, ".")
	step = spelt(n, step)
	if nested {
		if value == nil && valueAt(n, key) == nil {
			return n
		}
		value = withValue(n.Get(step), rest, value)
		if len(value.Entries) == 0 {
			value = nil
		}
	}
	return n.With(step, value)
}

func textOf(n *yamlfile.Node) string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Set gives a key such as "tile.face" a value, or takes it out if that is nil.
func (e *Edit) Set(key string, value *yamlfile.Node) { e.root = withValue(e.root, key, value) }

// SetWord is Set for a number, a switch or a named value, and "" takes the key out.
func (e *Edit) SetWord(key, word string) {
	if word == "" {
		e.Set(key, nil)
	} else {
		e.Set(key, yamlfile.NewValue(word))
	}
}

// SetName names the theme, in one language if it has a name in each.
func (e *Edit) SetName(language, name string) {
	if given := e.root.Get("name"); given != nil && given.Kind == yamlfile.Map {
		e.Set("name."+language, yamlfile.NewText(name))
	} else {
		e.Set("name", yamlfile.NewText(name))
	}
}

// folder is the theme's, with the changes so far.
func (e *Edit) folder() files.Path {
	changes := maps.Clone(e.doc.first)
	maps.Copy(changes, e.files)
	return files.Overlay(e.doc.folder, "", changes)
}

func (e *Edit) content(name string) []byte {
	e.doc.touch(name)
	if data, changed := e.files[name]; changed {
		return data
	}
	return e.doc.first[name]
}

func (e *Edit) write(name string, data []byte) {
	e.doc.touch(name)
	e.files[name] = data
}

// freeName numbers a file's name, if need be, until no file of its folder has its stem.
func (e *Edit) freeName(name string) string {
	taken := map[string]bool{}
	for _, p := range e.folder().Join(path.Dir(name)).List() {
		taken[strings.ToLower(p.Stem())] = true
	}
	stem := files.FreeStem(strings.TrimSuffix(path.Base(name), path.Ext(name)), func(stem string) bool { return taken[strings.ToLower(stem)] })
	return path.Join(path.Dir(name), stem+path.Ext(name))
}

// add puts a file in the folder under a free name, which it gives.
func (e *Edit) add(name string, data []byte) string {
	name = e.freeName(name)
	e.write(name, data)
	return name
}

// retire takes a file out of use, with its sharper copies and those in other formats.
func (e *Edit) retire(name string) {
	name = path.Clean(files.Slashed(name))
	stem := yamlfile.Word(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	for _, p := range e.folder().Join(path.Dir(name)).List() {
		plain, _, _ := strings.Cut(p.Stem(), "@")
		own := path.Join(path.Dir(name), p.Base())
		if !p.IsFile() || own == e.doc.manifest || yamlfile.Word(plain) != stem && yamlfile.Word(p.Stem()) != stem || !isMedia(p) || mentions(e.root, own) {
			continue
		}
		e.doc.touch(own)
		if saved := e.doc.stored[own]; saved != nil && e.doc.owned && same(saved, e.content(own)) {
			e.add(path.Join(unusedFolder, p.Base()), saved)
		}
		e.write(own, nil)
	}
}

// mentions reports whether a value names a file anywhere.
func mentions(n *yamlfile.Node, name string) bool {
	return strings.EqualFold(path.Clean(files.Slashed(n.Text)), name) ||
		slices.ContainsFunc(n.Items, func(item *yamlfile.Node) bool { return mentions(item, name) }) ||
		slices.ContainsFunc(n.Entries, func(entry yamlfile.Entry) bool { return mentions(entry.Value, name) })
}

// Clear takes a key out, and retires the files that it alone names.
func (e *Edit) Clear(key string) {
	old := valueAt(e.root, key)
	e.Set(key, nil)
	if old != nil {
		e.retireAll(old)
	}
}

func (e *Edit) retireAll(n *yamlfile.Node) {
	if n.Text != "" && path.Ext(n.Text) != "" {
		e.retire(n.Text)
	}
	for _, item := range n.Items {
		e.retireAll(item)
	}
	for _, entry := range n.Entries {
		e.retireAll(entry.Value)
	}
}
