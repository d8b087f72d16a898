package editor

import (
	"bytes"
	"path/filepath"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/levels"
)

// ErrConflict is the error of a Save that would overwrite what another program has written.
// Ask the user, then call Reload, or KeepMine and Save.
var ErrConflict error = conflict{}

type conflict struct{}

func (c conflict) Error() string { return c.Unwrap().Error() }

func (conflict) Unwrap() error {
	return diag.New("", 0, i18n.M("the file has been changed by another program"), i18n.M("reload it, or keep your version"))
}

// Dirty reports whether leaving now would lose work.
func (d *Document) Dirty() bool { return d.gone || !bytes.Equal(d.data, d.saved) }

// fileHolds notes what was last read from the file, or written to it.
func (d *Document) fileHolds(data []byte) { d.saved, d.onDisk, d.gone = data, true, false }

// SavesAsCopy reports whether the level is bundled or in a zip, so that Save makes a copy.
func (d *Document) SavesAsCopy() bool {
	_, onDisk := d.Path().OnDisk()
	return !onDisk
}

// Save writes the level atomically, finished or not. Where SavesAsCopy, it goes under a free
// name in the user's folder. After a failure the document is as it was.
func (d *Document) Save() error {
	name, onDisk := d.Path().OnDisk()
	switch {
	case !onDisk && d.userFolder == "":
		return diag.New(d.Path().String(), 0, i18n.M("this level is read-only, and there is no folder for a copy"), i18n.M("save it under another name"))
	case !onDisk:
		return d.SaveAs(freeName(d.userFolder, d.Path().Base(), nil))
	}
	data, err := d.Path().Read(textfile.Limit)
	if err == nil && bytes.Equal(data, d.data) {
		d.fileHolds(data)
		return nil
	}
	if err == nil && !bytes.Equal(data, d.saved) {
		return ErrConflict
	}
	if err := files.WriteAtomic(name, d.data); err != nil {
		return err
	}
	d.fileHolds(d.data)
	return nil
}

// SaveAs writes a new file, with the files that the level needs beside it, and goes on editing
// that one. It never overwrites.
func (d *Document) SaveAs(name string) error {
	path := files.Disk(name)
	where := newLocation(path, d.now.pluginFolders)
	if d.now.isLua() && !where.isLua() {
		return diag.New(name, 0, i18n.M("this is not the name of a level file"), i18n.M("end it with .lua"))
	} else if !d.now.isLua() && (where.isLua() || !levels.IsLevelFile(path)) {
		return notALevel(path)
	}
	if files.Exists(name) {
		return alreadyThere(name)
	}
	text, copies, err := d.now.carryTo(filepath.Dir(name))
	if err != nil {
		return err
	}
	data := textfile.Rewrite(d.data, text)
	if err := writeAll(append(copies, fileCopy{name, data})); err != nil {
		return err
	}
	d.fileHolds(data)
	if bytes.Equal(data, d.data) {
		d.show(newVersion(where, text))
	} else {
		d.record(data, newVersion(where, text))
	}
	return nil
}

func alreadyThere(name string) error {
	return diag.New(name, 0, i18n.M("another file already has this name"), i18n.M("move it away, or save elsewhere"))
}

// Change is what CheckDisk found.
type Change int

// The changes.
const (
	Unchanged Change = iota
	Reloaded         // the document had no changes, and now shows the new file
	Conflict         // both have changed: ask, then call Reload or KeepMine
)

// CheckDisk looks at the level's file, and reads its script, plugins and word list again. Call
// it when any of them may have changed. A file that is gone leaves the document dirty.
func (d *Document) CheckDisk() (Change, error) {
	d.refresh()
	if isMissing(d.Path()) {
		d.gone = d.onDisk
		return Unchanged, nil
	}
	data, err := d.Path().Read(textfile.Limit)
	switch {
	case err != nil:
		return Unchanged, err
	case bytes.Equal(data, d.saved), bytes.Equal(data, d.data):
		d.fileHolds(data)
		return Unchanged, nil
	case !bytes.Equal(d.data, d.saved):
		return Conflict, nil
	}
	if err := d.Reload(); err != nil {
		return Unchanged, err
	}
	return Reloaded, nil
}

func (d *Document) refresh() {
	d.show(newVersion(newLocation(d.Path(), d.now.pluginFolders), d.now.text))
}

// Reload takes the file as it is on disk. It is one step, so Undo brings back what it replaced.
func (d *Document) Reload() error {
	data, err := d.Path().Read(textfile.Limit)
	if err == nil {
		err = d.Restore(data)
	}
	if err == nil {
		d.fileHolds(d.data)
	}
	return err
}

// KeepMine answers a conflict by letting the next Save overwrite the file as it is now.
func (d *Document) KeepMine() {
	if data, err := d.Path().Read(textfile.Limit); err == nil {
		d.fileHolds(data)
	}
}
