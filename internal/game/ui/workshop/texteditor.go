package workshop

import (
	"path/filepath"

	"lianliankan/internal/files"
	"lianliankan/internal/game/live"
	"lianliankan/internal/i18n"
)

// textEditor hands the level's files to the system's text editor.
type textEditor struct {
	*shared
	saver *saver
	// ended gets the outcome of the last one that was started.
	ended chan error
}

// openScript opens the level's script, which is made if need be.
func (t *textEditor) openScript() {
	if t.level.doc.SavesAsCopy() {
		t.saver.Save(t.openScript)
		return
	}
	name, err := t.level.doc.ScriptIn(t.level.frame.Language)
	if err != nil {
		t.alert(err)
		return
	}
	t.open(name)
}

// openLevel opens the level's own file, for what cannot be done here.
func (t *textEditor) openLevel() {
	if name, onDisk := t.level.doc.Path().OnDisk(); onDisk && !t.level.doc.Dirty() {
		t.open(name)
	} else {
		t.saver.Save(t.openLevel)
	}
}

// whenSaved runs then with the level's file, once that holds all that is in hand.
func (t *textEditor) whenSaved(then func(level files.Path)) {
	if t.level.untitled || t.level.doc.Dirty() {
		t.saver.Save(func() { then(t.level.doc.Path()) })
	} else {
		then(t.level.doc.Path())
	}
}

// openBesideGame needs no other program.
func (t *textEditor) openBesideGame(file string) {
	t.whenSaved(func(level files.Path) { t.host.EditText(level, file) })
}

func (t *textEditor) open(name string) {
	if t.host.OpenText == nil {
		t.openBesideGame(name)
		return
	}
	t.host.Tell(i18n.M("Opening %s. What you save there shows here.", filepath.Base(name)), "code")
	ended, open := make(chan error, 1), t.host.OpenText
	t.ended = ended
	go func() { ended <- open(name) }()
}

// follow tells of an editor that could not be started.
func (t *textEditor) follow() {
	err, _ := live.Receive(t.ended, 0)
	if err != nil && !t.dialogs.IsOpen() {
		t.alert(err)
	} else {
		t.report(err)
	}
}

func (t *textEditor) alert(err error) {
	t.dialogs.Alert(i18n.M("The file could not be opened"), messageOf(err))
}
