package themedoc

import (
	"maps"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
)

// Conflicts lists the unsaved files that another program has changed too. Ask the user, then
// call KeepMine or Reload.
func (d *Document) Conflicts() (names []string) {
	for name, data := range d.unsaved() {
		if there := d.readStored(name); d.owned && !same(there, d.stored[name]) && !same(there, data) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// CheckDisk takes in what other programs have saved, but for the Conflicts. Call it when the folder may have changed.
func (d *Document) CheckDisk() { d.takeFromDisk(d.Conflicts()) }

// Reload answers a conflict by taking the folder's files. It is one step, so Undo brings back what it replaced.
func (d *Document) Reload() { d.takeFromDisk(nil) }

func (d *Document) takeFromDisk(except []string) {
	next, unsaved := maps.Clone(d.now), d.unsaved()
	for name := range d.first {
		_, changed := unsaved[name]
		if there := d.readStored(name); !same(there, d.stored[name]) && !slices.Contains(except, name) && (d.owned || !changed) {
			next[name], d.stored[name] = there, there
		}
	}
	d.record(next, "")
}

// KeepMine answers a conflict by letting the next Save overwrite the files as they are now.
func (d *Document) KeepMine() {
	for _, name := range d.Conflicts() {
		d.stored[name] = d.readStored(name)
	}
}

// Save writes the changes into the document's own folder, where it has no Conflicts. New files
// go first and old ones last, so that the theme loads at every moment. The error is a diag.Problem.
func (d *Document) Save() error {
	if conflicts := d.Conflicts(); len(conflicts) > 0 {
		return diag.New(conflicts[0], 0, i18n.M("the file has been changed by another program"), i18n.M("reload it, or keep your version"))
	}
	changes := d.unsaved()
	turn := func(name string) int {
		switch {
		case changes[name] == nil:
			return 2
		case name == d.manifest:
			return 1
		}
		return 0
	}
	for _, name := range slices.SortedFunc(maps.Keys(changes), func(a, b string) int { return turn(a) - turn(b) }) {
		target, err := d.folder.Join(name).String(), error(nil)
		if changes[name] == nil {
			err = files.Remove(target)
		} else {
			err = files.WriteAtomic(target, changes[name])
		}
		if err != nil {
			return err
		}
		d.stored[name] = changes[name]
	}
	return nil
}

// SaveAs writes the whole theme into a new folder, and goes on editing that. It never overwrites.
func (d *Document) SaveAs(folder string) error {
	tree, err := d.tree()
	if err == nil {
		err = tree.Create(folder)
	}
	if err != nil {
		return err
	}
	d.folder, d.owned = files.Disk(folder), true
	for name := range d.first {
		d.stored[name] = d.content(name)
	}
	d.revision++
	return nil
}

func (d *Document) tree() (content.Tree, error) {
	top := d.Snapshot()(nil)
	unused := top.Join(unusedFolder).String() + "/"
	return content.ReadTree(top, func(p files.Path) bool { return !strings.HasPrefix(p.String(), unused) })
}

// Zip gives the theme as it is now, in a folder of some name, for others to drop on their game.
func (d *Document) Zip(name string) ([]byte, error) {
	tree, err := d.tree()
	if err != nil {
		return nil, err
	}
	wrapped := content.Tree{}
	wrapped.Add(path.Base(name), tree)
	return wrapped.Zip()
}
