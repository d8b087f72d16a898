package levels

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// isLuaLevel holds for a file whose level hook sets a board, unless it lies in a folder of
// plugins or a level beside it uses it.
func isLuaLevel(path files.Path) bool {
	return setsABoard(path) && !isNamedIn(scriptsNamedBy(path.Dir().List()), path)
}

// LevelFiles gives those of one folder's entries for which IsLevelFile holds. It reads each at
// most once, where asking about them one by one may read them all each time.
func LevelFiles(listed []files.Path) []files.Path {
	named := sync.OnceValue(func() map[string]bool { return scriptsNamedBy(listed) })
	return slices.DeleteFunc(slices.Clone(listed), func(path files.Path) bool {
		return !isYAML(path) && (path.Ext() != luaEnding || !setsABoard(path) || isNamedIn(named(), path))
	})
}

// role is what running a Lua file shows it to be.
type role int

const (
	notLevel role = iota
	isLevel
	// unreadable and failing files stop too soon to tell: the first is not Lua.
	unreadable
	failing
)

// setsABoard takes a file that stops too soon to tell for a level, so that a level with a
// typo stays in its pack and shows its error.
func setsABoard(script files.Path) bool {
	if script.Dir().Base() == pluginsFolder || script.Base() == scripting.DefinitionsFile {
		return false
	}
	source, err := script.ReadText()
	if err != nil {
		return false
	}
	switch found := roleOf(script, source); {
	case found == isLevel || found == notLevel:
		return found == isLevel
	case hasTestName(script):
		return false
	default:
		return found == unreadable || !isRequired(script)
	}
}

// knownRoles has the role for the hash of each text that requires nothing, since every scan of
// a folder asks again.
var (
	knownRoles sync.Map
	roleSeed   = maphash.MakeSeed()
)

func roleOf(script files.Path, source string) role {
	hash := maphash.String(roleSeed, source)
	if known, found := knownRoles.Load(hash); found {
		return known.(role)
	}
	standsAlone := true
	find := func(names []string) (scripting.Module, error) {
		standsAlone = false
		return finderIn(moduleFolders(script))(names)
	}
	found := notLevel
	switch plugin, _ := scripting.OpenWith(script.String(), source, nil, find); {
	case plugin != nil && plugin.EditsLevel():
		found = roleOfHook(plugin)
	case plugin != nil:
	case scripting.CheckModule(script.String(), source) != nil:
		found = unreadable
	case scripting.MayHaveLevelHook(script.String(), source, find):
		found = failing
	}
	if standsAlone {
		knownRoles.Store(hash, found)
	}
	return found
}

// roleOfHook tries a level hook on a level with no keys, and on one that has a board.
func roleOfHook(plugin *scripting.Plugin) role {
	makesBoard, ranAlone := tryLevelHook(plugin, "")
	if ranAlone && !makesBoard {
		return notLevel
	}
	if ranAlone && len(plugin.Options) == 0 {
		return isLevel
	}
	overrides, ran := tryLevelHook(plugin, `{pictures: 4, layout: ["????", "????", "????", "????"]}`)
	switch {
	case !ranAlone && ran: // it needs a level's board to work on
		return notLevel
	case !ranAlone:
		return failing
	case ran && !overrides: // as sum does, it only fills in what a level leaves out
		return notLevel
	}
	return isLevel
}

// tryLevelHook runs a plugin's level hook on a level with these keys.
func tryLevelHook(plugin *scripting.Plugin, text string) (setsBoard, ran bool) {
	r := newReader(files.Disk(plugin.File), Source{})
	r.Doc = yamlfile.Parse("", text)
	r.fields = map[string]*yamlfile.Node{}
	if r.Root != nil {
		r.fields = r.Fields(r.Root, Keys()...)
	}
	script := scripting.New(r.Doc, []scripting.Use{{Plugin: plugin}}, nil)
	ran = script != nil && script.EditLevel(r.Doc, scriptKeys(), r.viewForScript, func(changes map[string]*yamlfile.Node) {
		setsBoard = slices.ContainsFunc([]string{"size", "width", "layout", "pictures", "pairs"}, func(key string) bool { return changes[key] != nil })
	})
	return setsBoard, ran
}

func isNamedIn(named map[string]bool, script files.Path) bool {
	return named[script.Stem()] || named[script.Base()] || named["./"+script.Base()]
}

// scriptsNamedBy gives what the YAML files among these write under `script` and `rules`.
func scriptsNamedBy(listed []files.Path) map[string]bool {
	named := map[string]bool{}
	for _, level := range listed {
		if !isYAML(level) {
			continue
		}
		text, _ := level.ReadText()
		if words := yamlfile.Word(text); !strings.Contains(words, "script") && !strings.Contains(words, "rules") {
			continue
		}
		root := yamlfile.Parse("", text).Root
		if root == nil {
			continue
		}
		for _, entry := range root.Entries {
			if key := yamlfile.Word(entry.Key); key != "script" && key != "rules" {
				continue
			}
			for _, n := range append([]*yamlfile.Node{entry.Value}, entry.Value.Items...) {
				named[n.Text] = true
				for _, withOptions := range n.Entries {
					named[withOptions.Key] = true
				}
			}
		}
	}
	return named
}
