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
