package content

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// Tree is files in memory, by their paths from a folder. The path "" is a lone file.
type Tree map[string][]byte

// ReadTree reads a folder within the limits of a pack, without hidden and temporary files or
// links that leave it. wanted, if not nil, chooses among the rest. Its error is a diag.Problem.
func ReadTree(dir files.Path, wanted func(files.Path) bool) (Tree, error) {
	tree, count, size := Tree{}, 0, 0
	var walk func(folder files.Path, prefix string, depth int) error
	walk = func(folder files.Path, prefix string, depth int) error {
		for _, p := range folder.List() {
			name := path.Join(prefix, p.Base())
			if p.IsDir() && depth < 2*deepestFolder && !leadsBack(p) {
				if err := walk(p, name, depth+1); err != nil {
					return err
				}
			}
			if !p.IsFile() || wanted != nil && !wanted(p) {
				continue
			}
			count++
			if count > MostFiles {
				return tooManyFiles(dir.String())
			}
			data, err := p.Read(LargestZip)
			if err != nil {
				return err
			}
			size += len(data)
			if size > LargestUnpacked {
				return tooLarge(dir.String(), LargestUnpacked)
			}
			tree[name] = data
		}
		return nil
	}
	if err := walk(dir.Fenced(), "", 1); err != nil {
		return nil, err
	}
	return tree, nil
}

// Names lists the paths in order.
func (t Tree) Names() []string { return slices.SortedFunc(maps.Keys(t), files.CompareNatural) }

// Add puts another tree's files under a folder.
func (t Tree) Add(folder string, other Tree) {
	for name, data := range other {
		t[path.Join(folder, name)] = data
	}
}

// isAt reports whether p already has all these files.
func (t Tree) isAt(p files.Path) bool {
	for name, data := range t {
		if there, err := p.Join(name).Read(int64(len(data))); err != nil || !bytes.Equal(there, data) {
			return false
		}
	}
	return true
}

// Create writes the files under target, or none of them: it refuses if a different file is in
// the way, and takes back what it wrote if a write fails. Its error is a diag.Problem.
func (t Tree) Create(target string) error {
	var missing []string
	for _, name := range t.Names() {
		file := files.Disk(target).Join(name)
		if !files.Exists(file.String()) {
			missing = append(missing, name)
		} else if !(Tree{"": t[name]}).isAt(file) {
			return diag.New(file.String(), 0, i18n.M("this file exists, and is not overwritten"), i18n.M("choose another name, or move it away"))
		}
	}
	for i, name := range missing {
		if err := files.WriteAtomic(filepath.Join(target, name), t[name]); err != nil {
			for _, written := range missing[:i] {
				_ = files.Remove(filepath.Join(target, written)) // the write's error is the one to tell
			}
			return err
		}
	}
	return nil
}

// Zip gives the same bytes for the same files, so that a pack's checksum says whether it changed.
func (t Tree) Zip() ([]byte, error) {
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	for _, name := range t.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Flags: utf8Flag, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, err := writer.CreateHeader(header)
		if err == nil {
			_, err = file.Write(t[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(writer.SetComment(zipComment), writer.Close())
	return buffer.Bytes(), err
}

const zipComment = "Lianliankan pack"

// IsOwnZip reports whether Zip made a file, so that making it again loses nothing.
func IsOwnZip(p files.Path) bool {
	data, err := p.Read(LargestZip)
	return err == nil && bytes.HasSuffix(data, []byte(zipComment))
}

// under gives the files at or under a path, by their paths from there.
func (t Tree) under(top string) Tree {
	inner := Tree{}
	for name, data := range t {
		if name == top {
			inner[""] = data
		} else if rest, isUnder := strings.CutPrefix(name, top+"/"); isUnder {
			inner[rest] = data
		}
	}
	return inner
}

// AsFile gives a lone file as it is, and any more as a zip.
func (t Tree) AsFile(stem string) (fileName string, data []byte, err error) {
	if names := t.Names(); len(names) == 1 && !strings.Contains(names[0], "/") {
		return names[0], t[names[0]], nil
	}
	data, err = t.Zip()
	return stem + ".zip", data, err
}

// readAs reads a file or a folder into a tree, under a name.
func readAs(name string, p files.Path) (Tree, error) {
	if p.IsFile() {
		data, err := p.Read(LargestZip)
		return Tree{name: data}, err
	}
	inner, err := ReadTree(p, nil)
	tree := Tree{}
	tree.Add(name, inner)
	return tree, err
}
