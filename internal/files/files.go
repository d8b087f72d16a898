// Package files gives one way to read a user's content, whether it lies on disk,
// in the binary or in memory, and can note what was read.
package files

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
)

// Path names a file or folder, which need not exist.
type Path struct {
	fsys  fs.FS  // nil on disk
	label string // stands for the top of fsys in messages
	name  string
	// fence is the folder on disk that p may not leave, and archive the file that fsys comes from.
	fence, archive string
	trace          *Trace
}

// Disk is a path as the user typed it.
func Disk(name string) Path {
	return Path{name: filepath.Clean(name)}
}

// Top is the top folder of fsys, shown to users as label. Nothing above it can be reached.
func Top(fsys fs.FS, label string) Path {
	return Path{fsys: fsys, label: label, name: "."}
}

// Archive is Top for the content of the file p, such as a zip. Reading in it counts as reading p.
func (p Path) Archive(fsys fs.FS) Path {
	top := Top(fsys, p.String()).Traced(p.trace)
	if name, onDisk := p.OnDisk(); onDisk {
		top.archive = name
	}
	return top
}

// IsZero reports whether p names nothing.
func (p Path) IsZero() bool { return p.name == "" }

// String is the path as messages show it.
func (p Path) String() string {
	if p.fsys == nil {
		return p.name
	}
	return path.Join(p.label, p.name)
}

// OnDisk gives the operating system's name for p, if it has one.
func (p Path) OnDisk() (string, bool) {
	return p.name, p.fsys == nil && p.name != ""
}

// Base is the last element of the path.
func (p Path) Base() string {
	if name, onDisk := p.OnDisk(); onDisk {
		if base := filepath.Base(name); base != "." && base != ".." && base != string(filepath.Separator) {
			return base
		}
		if absolute, err := filepath.Abs(name); err == nil {
			return filepath.Base(absolute)
		}
	}
	return path.Base(p.String())
}

// Ext is the file's ending in lower case, with its dot.
func (p Path) Ext() string { return strings.ToLower(path.Ext(p.Base())) }

// Stem is Base without its ending.
func (p Path) Stem() string { return strings.TrimSuffix(p.Base(), path.Ext(p.Base())) }

// Dir is the folder that holds p.
func (p Path) Dir() Path { return p.Join("..") }

// Slashed gives a path from a user's file with forward slashes, as it may have been written on any system.
func Slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// Join goes from the folder p along a relative path, written with either kind of slash.
func (p Path) Join(relative string) Path {
	relative = Slashed(relative)
	if p.fsys == nil {
		p.name = filepath.Join(p.name, filepath.FromSlash(relative))
	} else {
		p.name = path.Join(p.name, relative)
	}
	return p
}

func (p Path) stat() (fs.FileInfo, error) {
	p.trace.note(p, nil)
	if p.Escapes() {
		return nil, errOutside
	}
	if p.fsys == nil {
		return Stat(p.name)
	}
	return fs.Stat(p.fsys, p.name)
}

// IsDir reports whether p is a folder, or a link to one.
func (p Path) IsDir() bool {
	info, err := p.stat()
	return err == nil && info.IsDir()
}

// IsFile reports whether p is an ordinary file, or a link to one.
func (p Path) IsFile() bool {
	info, err := p.stat()
	return err == nil && info.Mode().IsRegular()
}

// Saved is when a file on disk was last written. It is zero for any other.
func (p Path) Saved() time.Time {
	if over, overlaid := p.fsys.(*overlay); overlaid {
		return over.saved(p.name)
	}
	if p.fsys == nil {
		if info, err := p.stat(); err == nil {
			return info.ModTime()
		}
	}
	return time.Time{}
}

// Postpone gives a file's size and Saved time, and has the trace follow it as if it had been read.
func (p Path) Postpone() (size int64, saved time.Time) {
	if over, overlaid := p.fsys.(*overlay); overlaid {
		return over.postpone(p.name)
	}
	p.trace.note(p, markOpened)
	if info, err := p.stat(); err == nil {
		size = info.Size()
	}
	return size, p.Saved()
}

// Read gives the file's bytes, refusing more than limit. Its error is a diag.Problem.
func (p Path) Read(limit int64) ([]byte, error) {
	p.trace.note(p, markOpened)
	info, err := p.stat()
	switch {
	case err != nil:
		return nil, p.failure(err)
	case !info.Mode().IsRegular():
		return nil, diag.New(p.String(), 0, i18n.M("this is not an ordinary file"), i18n.M("name a file"))
	case info.Size() > limit:
		return nil, p.TooLarge(limit)
	}
	var file io.ReadCloser
	if p.fsys == nil {
		file, err = open(p.name)
	} else {
		file, err = p.fsys.Open(p.name)
	}
	if err != nil {
		return nil, p.failure(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, p.failure(err)
	}
	if int64(len(data)) > limit {
		return nil, p.TooLarge(limit)
	}
	p.trace.noteContent(p, data)
	return data, nil
}

// ReadText gives the file's text, however it was saved. Its error is a diag.Problem.
func (p Path) ReadText() (string, error) {
	data, err := p.Read(textfile.Limit)
	if err != nil {
		return "", err
	}
	return textfile.Decode(p.String(), data)
}

// List gives a folder's entries in natural order, without hidden and temporary files.
// A folder that cannot be read is empty.
func (p Path) List() []Path {
	var listed []Path
	for _, entry := range p.entries() {
		listed = append(listed, p.Join(entry.Name()))
	}
	return listed
}

// Split is List, with the entries for which IsFile holds apart from the others. It asks the
// system about links alone, so it is the quick way through a large folder.
func (p Path) Split() (ordinary, others []Path) {
	for _, entry := range p.entries() {
		if inner := p.Join(entry.Name()); entry.Type().IsRegular() || !entry.IsDir() && inner.IsFile() {
			ordinary = append(ordinary, inner)
		} else {
			others = append(others, inner)
		}
	}
	return ordinary, others
}

func (p Path) entries() (entries []fs.DirEntry) {
	p.trace.noteListing(p)
	switch {
	case p.Escapes():
	case p.fsys == nil:
		entries = readDir(p.name)
	default:
		entries, _ = fs.ReadDir(p.fsys, p.name)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return IsStray(entry.Name()) })
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return CompareNatural(a.Name(), b.Name()) })
	return entries
}

// TooLarge is the error for a file of more than limit bytes.
func (p Path) TooLarge(limit int64) error {
	return diag.New(p.String(), 0, i18n.M("the file is larger than the limit of %d KB", limit>>10), i18n.M("make it smaller"))
}

func (p Path) failure(err error) error {
	if problem, found := errors.AsType[diag.Problem](err); found {
		return problem
	}
	if errors.Is(err, errOutside) {
		return diag.New(p.String(), 0, i18n.M("this file is outside the pack"), p.SuggestSibling())
	}
	if errors.Is(err, fs.ErrNotExist) {
		return diag.New(p.String(), 0, i18n.M("there is no such file"), p.SuggestSibling())
	}
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || p.fsys != nil && isBadStream(err) {
		return diag.New(p.String(), 0, i18n.M("the zip is damaged where it holds this file"), i18n.M("download it or make it again"))
	}
	if pathError, found := errors.AsType[*fs.PathError](err); found {
		err = pathError.Err
	}
	return diag.New(p.String(), 0, i18n.M("the file cannot be read (%s)", err.Error()), i18n.M("check its permissions"))
}

func isBadStream(err error) bool {
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	return corrupt || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
}

// SuggestSibling is the fix for a missing file: the like-named one beside it, if there is one.
func (p Path) SuggestSibling() i18n.Message {
	if p.Escapes() {
		return i18n.M("a pack reads only its own files, so copy it into the pack")
	}
	var names []string
	for _, sibling := range p.Traced(nil).Dir().List() {
		names = append(names, sibling.Base())
	}
	// An ending in common does not make two names alike.
	names = slices.DeleteFunc(names, func(name string) bool {
		stem := strings.TrimSuffix(name, path.Ext(name))
		_, alike := diag.Closest(p.Stem(), []string{stem})
		return !alike && !strings.EqualFold(stem, p.Base())
	})
	if closest, found := diag.Closest(p.Base(), names); found {
		return i18n.M("did you mean %s?", diag.Quote(closest))
	}
	return i18n.M("check the name and the folder")
}
