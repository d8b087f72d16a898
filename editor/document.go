package editor

import (
	"bytes"
	"errors"
	"io/fs"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/levels"
)

// Options say where a document finds and keeps things.
type Options struct {
	// PluginFolders are searched as by levels.Load.
	PluginFolders []files.Path
	// UserFolder, on disk, takes the copy of a level that is bundled or in a zip.
	UserFolder string
}

// Document is one level being edited. It belongs to one goroutine.
type Document struct {
	userFolder string
	now        *version
	// data is the file as it would be saved, and saved as it was last read or written.
	data, saved []byte
	// onDisk is false until there is a file, and gone is set if that has since been deleted.
	onDisk, gone bool
	undo, redo   []step
	revision     int
	sampleSeed   uint64
	checker      *checker
}

// newLevel is the text of a level whose file does not exist yet.
const newLevel = "size: 12x8\npictures: 12\n"

// Open starts to edit a level, which may be missing, unfinished or broken. The error, a
// diag.Problem, is for a file that cannot be read as text, or is not named like a level.
func Open(path files.Path, options Options) (*Document, error) {
	d := &Document{userFolder: options.UserFolder, sampleSeed: 1}
	where := newLocation(path, options.PluginFolders)
	if !levels.IsLevelFile(path) && !where.isLua() {
		return nil, notALevel(path)
	}
	data, err := path.Read(textfile.Limit)
	d.onDisk = err == nil
	if isMissing(path) && !where.isLua() {
		data, err = []byte(newLevel), nil
	}
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(path.String(), data)
	if err != nil {
		return nil, err
	}
	d.data, d.saved, d.now = data, data, newVersion(where, text)
	return d, nil
}

func notALevel(path files.Path) error {
	return diag.New(path.String(), 0, i18n.M("this is not the name of a level file"), i18n.M("end it with .yaml"))
}

func isMissing(path files.Path) bool {
	name, onDisk := path.OnDisk()
	_, err := files.Stat(name)
	return onDisk && errors.Is(err, fs.ErrNotExist)
}

// Path is the level's file. It changes when a copy is saved.
func (d *Document) Path() files.Path { return d.now.path }

// Text is the level as it would be saved, in UTF-8 with \n line ends.
func (d *Document) Text() string { return d.now.text }

// Bytes is the file as it would be saved, which is also what a draft holds.
func (d *Document) Bytes() []byte { return bytes.Clone(d.data) }

// Restore brings back a draft's bytes, as one step. The document then differs from its file.
func (d *Document) Restore(draft []byte) error {
	if len(draft) > textfile.Limit {
		return d.now.tooLong()
	}
	text, err := textfile.Decode(d.Path().String(), draft)
	if err == nil && !bytes.Equal(draft, d.data) {
		d.record(bytes.Clone(draft), newVersion(d.now.location, text))
	}
	return err
}

// Revision changes whenever anything that the document shows may have.
func (d *Document) Revision() int { return d.revision }

// Locked says why the document cannot be edited, as a diag.Problem, or is nil: the level is
// a Lua script, is not valid YAML, or has a newer format. It can still be shown and saved.
func (d *Document) Locked() error { return d.now.locked }

// Grid gives the board's cells, whatever mistakes the level has.
func (d *Document) Grid() Grid { return d.now.grid }

// Level loads the text as it stands, to playtest. It is nil if any problem is an error.
func (d *Document) Level() (*levels.Level, diag.List) { return d.now.load() }

// commit makes the outcome of an edit the next step, unless it failed or changed nothing.
func (d *Document) commit(next *version, err error) error {
	if err != nil || next.text == d.now.text {
		return err
	}
	// A text that is back to what was saved is saved as it was.
	data := d.saved
	if text, _ := textfile.Decode("", data); text != next.text {
		data = textfile.Rewrite(d.data, next.text)
	}
	if len(data) > textfile.Limit {
		return d.now.tooLong()
	}
	d.record(data, next)
	return nil
}

func (d *Document) show(next *version) {
	d.Close()
	d.now = next
	d.revision++
}
