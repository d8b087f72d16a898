package editor

import (
	"strconv"
	"strings"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
)

// version is the document at one moment. It never changes, so the background check may
// read it; an edit gives a new version.
type version struct {
	*location
	text   string
	sketch *levels.Sketch
	grid   Grid
	// locked, if not nil, is why nothing can be edited.
	locked   error
	specials func() []Special
}

func newVersion(where *location, text string) *version {
	v := &version{location: where, text: text}
	v.specials = sync.OnceValue(v.findSpecials)
	if where.isLua() {
		v.sketchLua()
	} else {
		v.sketchYAML()
	}
	v.grid = gridOf(v.sketch.Rows)
	return v
}

// sketchLua shows the board that the script makes, if it loads.
func (v *version) sketchLua() {
	v.sketch = v.sketchOf("")
	v.locked = diag.New(v.path.String(), 0, i18n.M("this level is a Lua script, so its board and settings cannot be edited here"), i18n.M("open the script to change them; you can still check and playtest it here"))
	if level, _ := v.load(); level != nil {
		v.sketch.Level.Legend = level.Legend // Sketch.Cell goes on reading the level that it began with
		v.sketch.Level, v.sketch.Rows = level, levels.LayoutRows(level.Recipe.Layout)
	}
}

func (v *version) sketchYAML() {
	v.sketch = v.sketchOf(v.text)
	if v.sketch.Root == nil {
		problem := v.sketch.Problems[len(v.sketch.Problems)-1]
		v.locked, v.sketch = problem, v.readablePart(v.text, problem.Line)
	}
}

func (l *location) sketchOf(text string) *levels.Sketch {
	return levels.NewSketch(l.path, text, l.uses)
}

// readablePart is what there is to show of a text that is broken on a line: all but that
// line, or else all above it.
func (l *location) readablePart(text string, line int) *levels.Sketch {
	lines := strings.SplitAfter(text, "\n")
	line = min(max(line, 1), len(lines))
	above := strings.Join(lines[:line-1], "")
	for _, part := range []string{above + strings.Join(lines[line:], ""), above} {
		if sketch := l.sketchOf(part); sketch.Root != nil {
			return sketch
		}
	}
	return l.sketchOf("")
}

func (v *version) load() (*levels.Level, diag.List) {
	return levels.Parse(v.path, v.text, v.pluginFolders)
}

func (v *version) get(key string) *yamlfile.Node { return v.sketch.Root.Get(key) }

func (v *version) isSet(key string) bool { return v.get(key) != nil }

// withRoot is the one way in which an edit reaches the text.
func (v *version) withRoot(root *yamlfile.Node) (*version, error) {
	if v.locked != nil {
		return nil, v.locked
	}
	text, err := yamlfile.Patch(v.path.String(), v.text, root)
	switch {
	case err != nil:
		return nil, err
	case text == v.text:
		return v, nil
	case len(text) > textfile.Limit:
		return nil, v.tooLong()
	}
	return newVersion(v.location, text), nil
}

func (l *location) tooLong() error { return l.path.TooLarge(textfile.Limit) }

// with sets a key, or clears it if value is nil. It refuses a value that the loader would.
func (v *version) with(key string, value *yamlfile.Node) (*version, error) {
	next, err := v.withRoot(v.sketch.Root.With(key, value))
	if err != nil {
		return nil, err
	}
	if next.locked != nil {
		return nil, next.locked
	}
	if problem, refused := next.sketch.Refusal(key); refused {
		return nil, problem
	}
	return next, nil
}

// withGrid makes a grid the board. A full rectangle needs no layout unless it has one.
func (v *version) withGrid(grid Grid) (*version, error) {
	switch {
	case v.locked != nil:
		return nil, v.locked
	case grid.equal(v.grid):
		return v, nil
	case !v.isSet("layout") && grid.isAll(Dealt):
		return v.with("size", sizeOf(grid))
	}
	return v.withLayout(grid)
}

func (v *version) withLayout(grid Grid) (*version, error) {
	return v.withLayoutIn(v.withSpecials(grid), grid)
}

func (v *version) withLayoutIn(root *yamlfile.Node, grid Grid) (*version, error) {
	width, height, _ := yamlfile.ParseSize(textOf(v.get("size")))
	if !v.isSet("layout") {
		root = root.With("size", nil)
	} else if v.isSet("size") && (width != grid.width || height != grid.height) {
		root = root.With("size", sizeOf(grid))
	}
	next, err := v.withRoot(root.With("layout", v.sketch.Layout(grid.rows())))
	if err == nil && !next.grid.equal(grid) {
		return nil, diag.New(v.path.String(), 0, i18n.M("a layout cannot spell these cells"), i18n.M("give a board with pictures above 9 two columns or more"))
	}
	return next, err
}

func sizeOf(grid Grid) *yamlfile.Node {
	return yamlfile.NewValue(strconv.Itoa(grid.width) + "x" + strconv.Itoa(grid.height))
}

func number(n int) *yamlfile.Node { return yamlfile.NewValue(strconv.Itoa(n)) }

func textOf(n *yamlfile.Node) string {
	if n == nil {
		return ""
	}
	return n.Text
}
