package content

import (
	"slices"
	"strings"

	"lianliankan/internal/files"
)

// freePlace gives a name like p's, beside it, that hides nothing in the library.
func (l *Library) freePlace(p files.Path) files.Path {
	ending, catalog := endingOf(p), l.Scan(nil)
	var taken []string
	switch {
	case p.Ext() == ".lua":
		taken = bundledPluginNames()
	case p.Dir().Base() == themesFolder:
		taken = names(catalog.Themes)
	case ending == "" || p.Ext() == ".zip":
		for _, pack := range catalog.Packs {
			taken = append(taken, pack.Name)
		}
	}
	return p.Dir().Join(freshName(p.Dir().String(), strings.TrimSuffix(p.Base(), ending), taken) + ending)
}

// freshName gives a name that nothing in the folder has, with any ending, nor anything among taken.
func freshName(folder, wanted string, taken []string) string {
	wanted = strings.TrimLeft(wanted, ".~#")
	if wanted == "" || files.IsStray(wanted) || isReserved(files.Disk(wanted)) {
		wanted = "my-" + strings.ReplaceAll(wanted, ".", "-")
	}
	for _, p := range files.Disk(folder).List() {
		taken = append(taken, p.Base(), p.Stem())
	}
	return files.FreeStem(wanted, func(name string) bool {
		return slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) })
	})
}

func (l *Library) freshPackName(wanted string) string {
	taken := []string{Mine}
	for _, pack := range l.Scan(nil).Packs {
		if !l.isMounted(pack.path) { // a pack that is kept keeps its name, and with that its progress
			taken = append(taken, pack.Name)
		}
	}
	return freshName(l.UserLevels(), wanted, taken)
}
