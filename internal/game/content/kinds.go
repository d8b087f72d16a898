package content

import (
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/levels"
	"lianliankan/themes"
)

var levelEndings = []string{".yaml", ".yml", ".lua"}

// IsZip reports whether p is a file that is taken for a zip.
func IsZip(p files.Path) bool { return p.Ext() == ".zip" && p.IsFile() }

func isThemeManifest(p files.Path) bool {
	return strings.HasPrefix(strings.ToLower(p.Base()), "theme.") && !imagefile.IsImage(p.Base()) && themes.IsTheme(p.Traced(nil)) && p.IsFile()
}

func isLevel(p files.Path) bool {
	return levels.IsLevelFile(p) && !isManifest(p) && !isThemeManifest(p) && p.IsFile()
}

// levelsAmong picks the levels out of all the ordinary files of one folder.
func levelsAmong(ordinary []files.Path) []files.Path {
	return slices.DeleteFunc(levels.LevelFiles(ordinary), func(p files.Path) bool { return isManifest(p) || isThemeManifest(p) })
}

func isPlugin(p files.Path) bool { return levels.IsPluginFile(p) && p.IsFile() }

func those(listed []files.Path, keep func(files.Path) bool) []files.Path {
	return slices.DeleteFunc(slices.Clone(listed), func(p files.Path) bool { return !keep(p) })
}

func isThemeFolder(listed []files.Path) bool {
	return slices.ContainsFunc(listed, func(p files.Path) bool {
		return isThemeManifest(p) || imagefile.IsImage(p.Base()) || p.Ext() == "" && themes.IsPart(p)
	})
}

// enclosingPack finds the outermost of the folders with a manifest that lie closely around a file on disk.
func enclosingPack(file files.Path) (top files.Path, found bool) {
	// A chapter, and a folder called levels, may lie between two manifests.
	const longestGap = 2
	if _, onDisk := file.OnDisk(); !onDisk {
		return top, false
	}
	for dir, gap := file.Dir(), 0; gap <= longestGap && dir.Absolute() != file.Absolute(); file, dir = dir, dir.Dir() {
		gap++
		if slices.ContainsFunc(manifestNames, func(name string) bool { return dir.Join(name).IsFile() }) {
			top, found, gap = dir, true, 0
		}
	}
	return top, found
}

// insideItsPack fences a file or a chapter's folder in the pack around it, if there is one.
func insideItsPack(p files.Path) files.Path {
	if top, found := enclosingPack(p); found {
		return p.FencedBy(top)
	}
	return p
}

// leadsBack reports whether a folder is a link to one of those around it.
func leadsBack(dir files.Path) bool {
	name, onDisk := dir.OnDisk()
	if !onDisk {
		return false
	}
	info, err := files.Stat(name)
	return err == nil && slices.ContainsFunc(dir.Enclosing(), func(outer files.Path) bool {
		outerInfo, err := files.Stat(outer.String())
		return err == nil && files.SameFile(info, outerInfo)
	})
}

// themeAt gives the theme that a folder, a zip or a lone sheet is, or that it only wraps.
func (l *Library) themeAt(p files.Path) (files.Path, bool) {
	top, err := l.Enter(p)
	if err != nil {
		return p, true // loading it says what is wrong
	}
	if themes.IsTheme(top) {
		return top, true
	}
	if !top.IsDir() {
		return p, false
	}
	for range 2 { // NAME/, or themes/NAME/
		inner := top.List()
		if len(inner) != 1 {
			break
		}
		top = inner[0]
		if themes.IsTheme(top) {
			return top, true
		}
	}
	return p, false
}

// isSource reports whether a folder is one that only a checkout of the game has.
func isSource(p files.Path) bool {
	name := p.Base()
	return name == "testdata" || name == "internal" || name == "starters" && p.Traced(nil).Dir().Join("starter.go").IsFile()
}

// isReserved reports whether a folder's name keeps it from being a pack.
func isReserved(p files.Path) bool {
	return isSource(p) || slices.Contains([]string{levelsFolder, pluginsFolder, themesFolder}, p.Base())
}

func packName(p files.Path) string {
	if strings.HasSuffix(strings.ToLower(p.Base()), ".zip") {
		return p.Stem()
	}
	return p.Base()
}
