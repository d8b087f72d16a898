package content

import (
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
)

// linkedTop gives the zip in memory that a level lies in.
func (l *Library) linkedTop(entry Entry) (files.Path, bool) {
	folders := entry.Path.Enclosing()
	if len(folders) == 0 || !l.isMounted(folders[len(folders)-1]) {
		return files.Path{}, false
	}
	return folders[len(folders)-1], true
}

func (l *Library) isMounted(top files.Path) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Contains(l.mounted, top)
}

// InLinkedPack finds a level of a zip in memory by the name that it would have if no bundled level had it.
func (l *Library) InLinkedPack(file, name string) (Entry, bool) {
	pack := packName(files.Disk(file))
	inner, isInIt := strings.CutPrefix(name, pack+"/")
	if file == "" || !isInIt {
		return Entry{}, false
	}
	return l.Scan(nil).Level(pack + ".zip/" + inner)
}

// IsLinked reports whether a level came by a link, and so is gone when the game closes.
func (l *Library) IsLinked(entry Entry) bool {
	_, linked := l.linkedTop(entry)
	return linked
}

// Keep copies a linked level into the user's folder, with its pack if that has others.
func (l *Library) Keep(entry Entry) (Installed, diag.List) {
	in := installer{Library: l}
	top, _ := l.linkedTop(entry)
	switch {
	case l.options.Data == "":
		in.problems.Add(noUsersFolder())
	case len(l.scanPath(top).finish().Levels()) > 1:
		in.pack(top, nil)
	default:
		in.addLevel(entry)
	}
	return in.done, in.problems
}

// AddZip mounts a pack from memory, ahead of every root. The name is that of its file.
func (l *Library) AddZip(name string, data []byte) (pack string, problems diag.List) {
	tree, err := unzip(name, data)
	if err != nil {
		return "", diag.List{diag.From(name, err)}
	}
	top := files.Top(tree, name)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	others := slices.DeleteFunc(slices.Clone(l.mounted), func(known files.Path) bool { return known.String() == top.String() })
	l.mounted = append([]files.Path{top}, others...)
	return linkedName(top), nil
}

// linkedName is that of a zip in memory. It keeps its ending where it would hide a bundled pack,
// since whoever names a class's file has no such thing in mind.
func linkedName(top files.Path) string {
	if name := packName(top); name != Mine && packNamed(bundledCatalog().Packs, name) == nil {
		return name
	}
	return packName(top) + ".zip"
}
