package levels

import (
	"cmp"
	"slices"
	"sync"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// newestFormat is the highest value of `format` that this version reads.
const newestFormat = 1

// IsLevelFile reports whether a file is a level: YAML by its name, and Lua by running it to
// see whether it makes a board.
func IsLevelFile(path files.Path) bool {
	return isYAML(path) || path.Ext() == luaEnding && isLuaLevel(path)
}

func isYAML(path files.Path) bool { return path.Ext() == ".yaml" || path.Ext() == ".yml" }

// Load reads a level, and reports all of its problems. The level is nil if any is an error.
// Plugins that are not beside the level are looked for in pluginFolders, in order.
func Load(path files.Path, pluginFolders []files.Path) (*Level, diag.List) {
	text, err := path.ReadText()
	if isBareList(path, text) { // its own reader takes longer files, and workbooks
		return newReader(path, Source{Main: path.Base(), Files: map[string]string{}}).read()
	}
	if err != nil {
		return nil, diag.List{diag.From(path.String(), err)}
	}
	return Parse(path, text, pluginFolders)
}

// Parse is Load for text that stands in for the file's own.
func Parse(path files.Path, text string, pluginFolders []files.Path) (*Level, diag.List) {
	r := newReader(path, Source{Main: path.Base(), Files: map[string]string{path.Base(): text}})
	r.pluginFolders = pluginFolders
	return r.read()
}

// Load reads the level again from the texts alone.
func (s Source) Load() (*Level, diag.List) { return s.reader().read() }

func (s Source) reader() *reader {
	r := newReader(files.Disk(s.Main), s)
	r.sealed = true
	return r
}

// reader turns one file into a level.
type reader struct {
	*yamlfile.Doc
	level         *Level
	rules         *engine.Rules
	fields        map[string]*yamlfile.Node
	pluginFolders []files.Path
	// own is the level's own script, or the level itself if that is Lua.
	own *scripting.Plugin
	// ownOptions are those that a test gives it.
	ownOptions *yamlfile.Node
	// sealed is set when other files must come from the level's Source, not from beside it.
	sealed bool
	// quiet keeps what scripts print from standard error.
	quiet bool
	// unread has the keys whose values were refused. Checks that need one are skipped, so
	// that one mistake gives one message.
	unread map[string]bool

	width, height int
	table         wordlist.Options
	voices        [2]string
}

func newReader(path files.Path, source Source) *reader {
	level, rules := *defaultLevel(), *defaultLevel().Recipe.Rules
	level.Path, level.Name, level.Source, level.Recipe.Rules = path, i18n.Raw(path.Stem()), source, &rules
	level.lines, level.setIn = map[string]int{}, map[string]string{}
	return &reader{level: &level, rules: &rules, unread: map[string]bool{}}
}

// defaultLevel has the default of every key. It is not to be changed.
var defaultLevel = sync.OnceValue(func() *Level {
	r := &reader{Doc: &yamlfile.Doc{}, level: &Level{}, rules: &engine.Rules{}}
	r.level.Recipe.Rules = r.rules
	for _, key := range readingOrder {
		if key.unset != "" {
			key.read(r, &yamlfile.Node{Kind: yamlfile.Scalar, Text: key.unset})
		}
	}
	return r.level
})

func (r *reader) read() (*Level, diag.List) {
	path, text := r.level.Path, r.level.Source.Files[r.level.Source.Main]
	r.level.bare = isBareList(path, text)
	readable := true
	switch {
	case r.level.bare:
		r.Doc = bareListDoc(path)
	case path.Ext() == luaEnding:
		readable = r.readLuaLevel(text)
	default:
		readable = r.parseYAML(text)
	}
	if !readable {
		return nil, r.Problems
	}
	return r.readKeys()
}

func (r *reader) readKeys() (*Level, diag.List) {
	problemsBefore := len(r.Problems)
	r.fields = r.Fields(r.Root, Keys()...)
	// A mistyped key may be the very one that looks missing.
	r.unread[anyKey] = len(r.Problems) > problemsBefore
	// Scripts may set any key, and give letters their meaning.
	scriptsRan := r.readScripts()
	for _, key := range readingOrder {
		if value := r.fields[key.name]; value != nil && (scriptsRan || key.name != "layout") {
			r.readKey(key, value)
		}
	}
	if scriptsRan && r.completeBoard() {
		if r.level.script != nil {
			r.bindScript()
		}
		r.checkCounts()
		for i, problem := range r.Problems {
			if problem.Cells != nil {
				r.Problems[i] = r.level.onBoard(problem)
			}
		}
		r.checkGoal()
		r.deriveStars()
	}
	if r.level.blameLevel(r.Problems).HasErrors() {
		return nil, r.Problems.Sorted()
	}
	return r.level, r.Problems.Sorted()
}

// anyKey stands in reader.unread for a key that was not recognised.
const anyKey = ""

// parseYAML reports whether the text is YAML of a known format. That comes before all else: a
// newer file's unknown keys are not mistakes.
func (r *reader) parseYAML(text string) bool {
	r.Doc = yamlfile.Parse(r.level.Path.String(), text)
	if r.Root == nil {
		return false
	}
	for _, entry := range r.Root.Entries {
		if yamlfile.Word(entry.Key) == "format" {
			return r.Format(entry.Value, newestFormat)
		}
	}
	return true
}

// readFile gives the text of another file, and keeps it in the level's Source under name.
func (r *reader) readFile(name string, path files.Path) (string, error) {
	text, found := r.level.Source.Files[name]
	if found {
		return text, nil
	}
	if r.sealed {
		return "", diag.New(name, 0, i18n.M("there is no such file"), i18n.Message{})
	}
	text, err := path.ReadText()
	if err == nil {
		r.level.Source.Files[name] = text
	}
	return text, err
}

// errorAt reports a problem on the line of the first of the keys that the file sets.
func (r *reader) errorAt(cause, fix i18n.Message, keys ...string) {
	for _, key := range keys {
		if value := r.fields[key]; value != nil {
			r.Error(value, cause, fix)
			return
		}
	}
	r.Problems.Error(r.File, 1, cause, fix)
}

func (r *reader) anyUnread(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return r.unread[key] })
}

// readKey reads a value, which a script may have set, with its problems in the file that set it.
func (r *reader) readKey(key key, value *yamlfile.Node) {
	levelFile := r.File
	r.File = cmp.Or(value.File, levelFile)
	r.level.lines[key.name], r.level.setIn[key.name] = value.Line, r.File
	r.unread[key.name] = !key.read(r, value)
	r.File = levelFile
}
