package scripting

import (
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// mostModules is the most that one plugin may require.
const mostModules = 64

// Module is a file that a plugin requires.
type Module struct {
	// Name is its path from the folder in which it was found, as in lib/grid.lua.
	Name string
	// File is its name in messages.
	File, Text string
}

// Finder gives the module of the first of the names that has one.
type Finder func(names []string) (Module, error)

// modules are what a plugin required when it was opened. A file loads the same way each time,
// so a game finds them here and reads no file.
type modules struct {
	list   []Module
	chunks []*sandbox.Chunk
	code   []tokens
	// asked has the place in list for each requiring file and name.
	asked map[[2]string]int
}

// Modules lists the files that the plugin requires, directly or not.
func (p *Plugin) Modules() []Module { return slices.Clone(p.modules.list) }

// allCode is the plugin's code, followed by that of its modules.
func (p *Plugin) allCode() tokens {
	if p.modules.code == nil {
		return p.code
	}
	return slices.Concat(p.code, slices.Concat(p.modules.code...))
}

// codeOf is the code of the plugin's file or of a module's.
func (p *Plugin) codeOf(file string) tokens {
	if i := p.modules.indexOf(file); i >= 0 {
		return p.modules.code[i]
	}
	return p.code
}

func (m *modules) indexOf(file string) int {
	return slices.IndexFunc(m.list, func(module Module) bool { return module.File == file })
}

// known serves require once the plugin is open.
func (m *modules) known(from, name string) (*sandbox.Chunk, error) {
	if i, found := m.asked[[2]string{from, name}]; found {
		return m.chunks[i], nil
	}
	return nil, diag.New("", 0, i18n.M("there is no module named %s", diag.Quote(name)), i18n.Message{})
}

// gather serves require while the plugin is opened.
func (m *modules) gather(find Finder) func(from, name string) (*sandbox.Chunk, error) {
	m.asked = map[[2]string]int{}
	return func(from, name string) (*sandbox.Chunk, error) {
		if chunk, err := m.known(from, name); err == nil || find == nil {
			return chunk, err
		}
		names, err := m.fileNames(from, name)
		if err != nil {
			return nil, err
		}
		module, err := find(names)
		if err != nil {
			return nil, err
		}
		if m.indexOf(module.File) < 0 {
			if err := m.add(module); err != nil {
				return nil, err
			}
		}
		m.asked[[2]string{from, name}] = m.indexOf(module.File)
		return m.known(from, name)
	}
}

// fileNames gives the files that a name may mean. One beside a requiring module comes first.
func (m *modules) fileNames(from, name string) ([]string, error) {
	parts := strings.Split(strings.NewReplacer("/", ".", `\`, ".").Replace(strings.TrimSuffix(strings.TrimPrefix(name, "./"), ".lua")), ".")
	if slices.Contains(parts, "") || strings.Contains(name, ":") {
		return nil, diag.New("", 0, i18n.M("%s is not the name of a module", diag.Quote(name)),
			i18n.M(`write "grid" for grid.lua beside this file or in its pack, or "lib.grid" for lib/grid.lua`))
	}
	file := path.Join(parts...) + ".lua"
	if i := m.indexOf(from); i >= 0 && path.Dir(m.list[i].Name) != "." {
		return []string{path.Join(path.Dir(m.list[i].Name), file), file}, nil
	}
	return []string{file}, nil
}

func (m *modules) add(module Module) error {
	if len(m.list) == mostModules {
		return diag.New("", 0, i18n.M("the plugin requires more than %d modules", mostModules), i18n.M("make it smaller"))
	}
	chunk, err := sandbox.Compile(module.File, module.Text)
	if err == nil {
		m.list, m.chunks, m.code = append(m.list, module), append(m.chunks, chunk), append(m.code, scan(module.Text))
	}
	return err
}

// CheckModule reports the mistakes that a module has whoever requires it: its syntax and its names.
func CheckModule(file, source string) diag.List {
	if _, err := sandbox.Compile(file, source); err != nil {
		return diag.List{diag.From(file, err)}
	}
	return nil
}
