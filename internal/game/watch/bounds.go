package watch

import (
	"path/filepath"
	"slices"
	"strings"
)

// bounds says which folders may be watched. Its zero value allows all.
type bounds struct {
	confined bool
	roots    []string
}

// boundsOn confines macOS, where watching a folder opens all that is in it: in the home folder,
// that asks the user for other programs' private folders.
func boundsOn(system string, roots []string) bounds { return bounds{system == "darwin", roots} }

// resolved gives the bounds with no link in the names of their roots, and without the roots that are missing.
func (b bounds) resolved() bounds {
	found := bounds{confined: b.confined}
	if !b.confined {
		return found
	}
	for _, root := range b.roots {
		name, _ := filepath.Abs(root)
		if target, err := filepath.EvalSymlinks(name); err == nil {
			found.roots = append(found.roots, target)
		}
	}
	return found
}

func (b bounds) allow(folder string) bool {
	const separator = string(filepath.Separator)
	return !b.confined || slices.ContainsFunc(b.roots, func(root string) bool { return strings.HasPrefix(folder+separator, root+separator) })
}
