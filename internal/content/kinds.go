package content

import (
	"os"
	"regexp"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/themes"
)

var levelEndings = []string{".yaml", ".yml", ".lua"}

func isZip(p files.Path) bool { return p.Ext() == ".zip" && p.IsFile() }

func isScript(p files.Path) bool { return p.Ext() == ".lua" }

func isThemeManifest(p files.Path) bool {
	return strings.HasPrefix(strings.ToLower(p.Base()), "theme.y") && themes.IsTheme(p)
}

// mayBeLevel goes by the name alone, and by whether a theme claims it.
func mayBeLevel(p files.Path) bool {
	return (levels.IsLevelFile(p) || isScript(p)) && !isManifest(p) && !isThemeManifest(p)
}

func isThemeFolder(listed []files.Path) bool {
	return slices.ContainsFunc(listed, func(p files.Path) bool { return isThemeManifest(p) || imagefile.IsImage(p.Base()) })
}

func scriptsIn(dir files.Path) []files.Path {
	return slices.DeleteFunc(dir.List(), func(p files.Path) bool { return !isScript(p) || !p.IsFile() })
}

// sortFiles picks the levels out of a folder's entries, and the Lua files that are not levels.
// It runs no script.
func sortFiles(listed []files.Path) (found, scripts []files.Path) {
	candidates := slices.DeleteFunc(slices.Clone(listed), func(p files.Path) bool { return !mayBeLevel(p) || !p.IsFile() })
	var used map[string]bool
	for _, p := range candidates {
		isLevel := !isScript(p)
		if !isLevel && hasLevelHook(p) {
			if used == nil {
				used = scriptsUsedBy(candidates)
			}
			isLevel = !used[scriptKey(p.Base())]
		}
		if isLevel {
			found = append(found, p)
		} else {
			scripts = append(scripts, p)
		}
	}
	return found, scripts
}

var (
	luaComment = regexp.MustCompile(`(?s)("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|--\[=*\[.*?\]=*\]|--[^\n]*`)
	// levelHook is a field `level` that is given a function or a function's name.
	levelHook = regexp.MustCompile(`function\s+\w+\s*[.:]\s*level\s*\(|(?:[{,;.]\s*level|\[\s*["']level["']\s*\])\s*=\s*(?:function\b|[A-Za-z_]\w*\s*[,;}\n])`)
)

// luaCode gives a script without its comments.
func luaCode(p files.Path) string {
	text, _ := p.ReadText() // loading the file reports why it cannot be read
	return luaComment.ReplaceAllString(text, "$1")
}

func hasLevelHook(p files.Path) bool { return levelHook.MatchString(luaCode(p)) }

func scriptKey(name string) string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "./"), ".lua")
}

// scriptsUsedBy gives the keys of the scripts and plugins that these levels name.
func scriptsUsedBy(candidates []files.Path) map[string]bool {
	used := map[string]bool{}
	for _, p := range candidates {
		if isScript(p) {
			continue
		}
		text, _ := p.ReadText()
		root := yamlfile.Parse(p.String(), text).Root
		if root == nil {
			continue
		}
		for _, entry := range root.Entries {
			if key := yamlfile.Word(entry.Key); key != "script" && key != "rules" {
				continue
			}
			for _, item := range append([]*yamlfile.Node{entry.Value}, entry.Value.Items...) {
				used[scriptKey(item.Text)] = true
				for _, plugin := range item.Entries {
					used[scriptKey(plugin.Key)] = true
				}
			}
		}
	}
	return used
}

// enclosingPack finds the outermost of the folders with a manifest that lie closely around a file on disk.
func enclosingPack(file files.Path) (top files.Path, found bool) {
	// A chapter, and a folder called levels, may lie between two manifests.
	const longestGap = 2
	for dir, gap := file.Dir(), 0; gap <= longestGap && dir.Absolute() != file.Absolute(); file, dir = dir, dir.Dir() {
		gap++
		if slices.ContainsFunc(manifestNames, func(name string) bool { return dir.Join(name).IsFile() }) {
			top, found, gap = dir, true, 0
		}
	}
	return top, found
}

// leadsBack reports whether a folder is a link to one of those around it.
func leadsBack(dir files.Path) bool {
	name, onDisk := dir.OnDisk()
	if !onDisk {
		return false
	}
	info, err := os.Stat(name)
	return err == nil && slices.ContainsFunc(dir.Enclosing(), func(outer files.Path) bool {
		outerInfo, err := os.Stat(outer.String())
		return err == nil && os.SameFile(info, outerInfo)
	})
}

// themeAt gives the theme that a folder, a zip or a lone sheet is, or that it only wraps.
func (l *Library) themeAt(p files.Path) (files.Path, bool) {
	top, err := l.enter(p)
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
		if top = inner[0]; themes.IsTheme(top) {
			return top, true
		}
	}
	return p, false
}

// isLevelScript reports whether a Lua file is one of the levels of its folder.
func isLevelScript(p files.Path) bool {
	found, _ := sortFiles(p.Dir().List())
	return slices.ContainsFunc(found, func(level files.Path) bool { return level.Base() == p.Base() })
}
