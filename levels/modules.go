package levels

import (
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/scripting"
)

const pluginsFolder = "plugins"

// moduleFolders lists where a script's modules may lie: beside it, then outwards through its pack.
func moduleFolders(script files.Path) (folders []files.Path) {
	for _, dir := range script.Enclosing() {
		folders = append(folders, dir, dir.Join(pluginsFolder))
	}
	return folders
}

// finderIn finds modules in the folders, in order.
func finderIn(folders []files.Path) scripting.Finder {
	return func(names []string) (scripting.Module, error) {
		for _, name := range names {
			for _, folder := range folders {
				if path := folder.Join(name); path.IsFile() {
					text, err := path.ReadText()
					return scripting.Module{Name: name, File: path.String(), Text: text}, err
				}
			}
		}
		var known []string
		for _, folder := range folders {
			for _, path := range folder.Traced(nil).Join(names[0]).Dir().List() {
				if path.Ext() == luaEnding {
					known = append(known, path.Stem())
				}
			}
		}
		return scripting.Module{}, noSuchModule(names, known)
	}
}

func noSuchModule(names, known []string) error {
	name := names[len(names)-1]
	fix := i18n.M("put %s beside this file, or in its pack", name)
	if closest, found := diag.Closest(files.Disk(name).Stem(), known); found {
		fix = i18n.M("did you mean %s?", diag.Quote(closest))
	}
	return diag.New("", 0, i18n.M("there is no module named %s", diag.Quote(strings.TrimSuffix(name, luaEnding))), fix)
}

// finder finds a script's modules, and keeps each in the level's Source under its name. Laid
// beside the level, as an export lays them, they are found again.
func (r *reader) finder(folders []files.Path) scripting.Finder {
	kept := r.level.Source.Files
	if r.sealed {
		return func(names []string) (scripting.Module, error) {
			for _, name := range names {
				if text, found := kept[name]; found {
					return scripting.Module{Name: name, File: name, Text: text}, nil
				}
			}
			return scripting.Module{}, noSuchModule(names, nil)
		}
	}
	return func(names []string) (scripting.Module, error) {
		module, err := finderIn(folders)(names)
		if err != nil {
			return module, err
		}
		if other, taken := kept[module.Name]; taken && other != module.Text {
			return module, diag.New("", 0, i18n.M("this level uses two different files named %s", diag.Quote(module.Name)), i18n.M("rename one of them"))
		}
		kept[module.Name] = module.Text
		return module, nil
	}
}

// OpenPlugin reads a plugin or a level's script, with the modules that it requires. The
// console, which may be nil, gets what it prints.
func OpenPlugin(path files.Path, console scripting.Console) (*scripting.Plugin, diag.List) {
	source, err := path.ReadText()
	if err != nil {
		return nil, diag.List{diag.From(path.String(), err)}
	}
	plugin, problems := scripting.OpenWith(path.String(), source, console, finderIn(moduleFolders(path)))
	if plugin != nil {
		plugin.Folder = path.Dir()
	}
	return plugin, problems
}

// isRequired reports whether another Lua file of the pack, or of the folders close by, requires this one.
func isRequired(module files.Path) bool {
	const mostFiles = 5000
	enclosing := module.Enclosing()
	if len(enclosing) == 0 {
		return false
	}
	// With no pack around it, lib/grid.lua may belong to a file one folder up.
	queue := append(enclosing[len(enclosing)-1].List(), luaFiles(module.Dir().Dir())...)
	for i := 0; i < min(len(queue), mostFiles); i++ {
		if path := queue[i]; path.Ext() != luaEnding && path.IsDir() {
			queue = append(queue, path.List()...)
		} else if path.Ext() == luaEnding && requires(path, module) {
			return true
		}
	}
	return false
}

func luaFiles(folder files.Path) []files.Path {
	return slices.DeleteFunc(folder.List(), func(path files.Path) bool { return path.Ext() != luaEnding })
}

// requires runs a script to see whether it asks for a module, whether or not it then loads.
func requires(script, module files.Path) (asks bool) {
	source, err := script.ReadText()
	if err != nil || !strings.Contains(source, "require") || script.Absolute() == module.Absolute() {
		return false
	}
	scripting.OpenWith(script.String(), source, nil, func(names []string) (scripting.Module, error) {
		found, err := finderIn(moduleFolders(script))(names)
		asks = asks || found.File == module.String()
		return found, err
	})
	return asks
}
