package listdoc

import (
	"cmp"
	"errors"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
)

// levelFile is the level that a list is saved as.
type levelFile struct {
	folder files.Path
	// path is the zero Path until there is a file that may be written.
	path files.Path
	// stem is the name to prefer for a new one.
	stem string
	// text is the level as last read or written, whose other keys are kept.
	text string
	// longList is the same for the file beside it, that holds a list too long for a level.
	longList string
	// language is that of the name, where the level has several.
	language i18n.Language
}

const longListEnding = ".words.csv"

func longListOf(level files.Path) files.Path { return level.Dir().Join(level.Stem() + longListEnding) }

// readLongList gives "" where there is none.
func readLongList(level files.Path) string {
	data, _ := longListOf(level).Read(wordlist.Limit)
	return string(data)
}

func (f *levelFile) needsFolder() error {
	if f.folder.IsZero() {
		return diag.New("", 0, i18n.M("there is no folder for your levels"), i18n.M("start the game with --data and a folder"))
	}
	return nil
}

// New starts an empty list, to be saved in a folder on disk, if there is one.
func New(folder string, language i18n.Language) *Document {
	d := &Document{file: levelFile{language: language}}
	if folder != "" {
		d.file.folder = files.Disk(folder)
	}
	return d
}

// CanOpen reports whether Open takes a level. A script may make its pairs in any way.
func CanOpen(level *levels.Level) bool { return level.Lesson != nil && level.Path.Ext() != ".lua" }

// Open edits a level's list. A level that is bundled, in a zip or a bare list is saved as a new one in folder.
func Open(level *levels.Level, folder string, language i18n.Language) (*Document, error) {
	d := New(folder, language)
	d.file.stem = level.Path.Stem()
	if level.Source.Main != level.Lesson.File {
		d.file.text = level.Source.Files[level.Source.Main]
		if _, onDisk := level.Path.OnDisk(); onDisk {
			d.file.path, d.file.folder = level.Path.Traced(nil), level.Path.Traced(nil).Dir()
			if level.Lesson.File == longListOf(d.file.path).Base() {
				d.file.longList = readLongList(d.file.path)
			}
		}
	}
	pairs := append([]wordlist.Pair(nil), level.Lesson.Pairs...)
	if err := d.carryMedia(level.Folder(), pairs); err != nil {
		return nil, err
	}
	unfinished := level.Lesson.Skipped
	if level.Lesson.File == "" {
		unfinished = unpairedIn(d.file.text)
	}
	d.Content = Content{Name: level.Name.In(language), Theme: level.Theme, Rows: rowsOf(pairs, unfinished)}
	if voices := level.Lesson.Voices; voices[1] == "" {
		d.Voice = voices[0]
	}
	d.saved = d.Content
	return d, nil
}

// Path is the level's file, or the zero Path until it is saved.
func (d *Document) Path() files.Path { return d.file.path }

// ErrConflict is the error of a Save that would overwrite what another program has written.
var ErrConflict = errors.New("the file has been changed by another program")

// KeepMine lets the next Save overwrite what another program has written.
func (d *Document) KeepMine() {
	if text, err := d.file.path.ReadText(); err == nil && yamlfile.Parse("", text).Root != nil {
		d.file.text, d.file.longList = text, readLongList(d.file.path)
	} else {
		d.LeaveFile() // what cannot be read is not overwritten
	}
}

// LeaveFile has the next Save write a new level beside the one that was opened.
func (d *Document) LeaveFile() { d.file.stem, d.file.path = d.file.path.Stem(), files.Path{} }

// Save writes the level, if it loads. A new one gets a free name, made from stem unless it was opened from another.
func (d *Document) Save(stem string, pluginFolders []files.Path) error {
	if err := d.file.needsFolder(); err != nil {
		return err
	}
	if len(d.Pairs()) == 0 {
		return diag.New("", 0, i18n.M("the list has no pair yet"), i18n.M("type or paste a word and its meaning"))
	}
	path := d.file.path
	if path.IsZero() {
		path = d.freePath(stem)
	} else if there, _ := path.ReadText(); there != d.file.text && path.IsFile() {
		return ErrConflict
	}
	head := d.otherKeys()
	text := head + PairsText(d.Rows)
	// A level's own file has limits that a list's does not.
	const mostRowsInLevel = 30_000
	if len(text) > textfile.Limit || len(d.Rows) > mostRowsInLevel {
		if err := d.saveLongList(path); err != nil {
			return err
		}
		text = head + "pairs: " + yamlfile.NewText(longListOf(path).Base()).Inline() + "\n"
	}
	if level, problems := levels.Parse(path, text, pluginFolders); level == nil {
		return problems.FirstError()
	}
	if err := files.WriteAtomic(path.String(), []byte(text)); err != nil {
		return err
	}
	d.file.path, d.file.text, d.saved = path, text, d.Content
	d.revision++
	return nil
}

func (d *Document) saveLongList(level files.Path) error {
	if there := readLongList(level); there != "" && there != d.file.longList {
		return ErrConflict
	}
	data := d.CSV()
	err := files.WriteAtomic(longListOf(level).String(), data)
	if err == nil {
		d.file.longList = string(data)
	}
	return err
}

func (d *Document) freePath(stem string) files.Path {
	taken := func(stem string) bool {
		return slices.ContainsFunc([]string{".yaml", ".yml", ".lua", longListEnding}, func(ending string) bool { return files.Exists(d.Folder().Join(stem + ending).String()) })
	}
	return d.Folder().Join(files.FreeStem(cmp.Or(d.file.stem, stem), taken) + ".yaml")
}
