package editor

import (
	"bytes"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// spellings has, for each key, ways in which people write it. Comments are "# c" and a number.
var spellings = [][]string{
	{"name: 第一关 # c1", "Name:\n  en: 'It''s' # c1\n  # c2\n  zh: 一", "name: {en: A, # c1\n  zh: 甲}", "name: >\n  two\n  lines"},
	{"size: 4 × 2 # c3", "layout: | # c3\n    ?#1_\n    ?.1_", "layout: |-\n  ?  12\n  12 ?", "layout:\n- '????' # c3\n# c4\n- \"????\"", "layout: ['??', '??']", "layout: |\n  ?x\n  ?"},
	{"pictures: 1", "Pictures:   \"01\"   # c5", "pictures: # c5"},
	{"", "# c6\n", "  # c6\ntime: 5m", "time：60"},
	{"", "goal: # c7\n  pairs: 1", "goal: {score: 10}", "stars:\n  - 1 # c7\n  - 2", "stars: [1, 2,\n  3] # c7"},
	{"", "rules: combo # c8", "rules:\n  - combo # c8\n  - ice:\n      count: 0 # c9", "rules:\n  combo: # c8\n  ice: {count: 0}", "rules: [combo, ice: {count: 0}]", "legend:\n  I: 1 # c8"},
}

func drawFile(t *rapid.T) []byte {
	var parts []string
	for _, ways := range rapid.Permutation(spellings).Draw(t, "order") {
		parts = append(parts, rapid.SampledFrom(ways).Draw(t, "spelling"))
	}
	// A comment that is indented under a block of text would be a part of that text.
	text := rapid.SampledFrom([]string{"", "---\n", "\n# c0\n"}).Draw(t, "head") + strings.Join(parts, "\n#\n") + rapid.SampledFrom([]string{"", "\n", "\n\n# c10"}).Draw(t, "tail")
	text = strings.ReplaceAll(text, "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end"))
	charsets := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), simplifiedchinese.GBK}
	data, err := rapid.SampledFrom(charsets).Draw(t, "encoding").NewEncoder().Bytes([]byte(text))
	must(t, err)
	return data
}

func editAtRandom(t *rapid.T, d *Document) {
	n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
	point := func() engine.Point { return at(n(0, 6), n(0, 5)) }
	axes := func() Axes { return Axes{n(0, 1) == 1, n(0, 1) == 1} }
	pick := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
	finish := func(s *Stroke) error {
		s.Drag(point())
		err := s.Commit()
		if !d.Grid().equal(s.Grid()) {
			t.Fatalf("previewed %s, but got %s, %v", drawing(s.Grid()), drawing(d.Grid()), err)
		}
		return err
	}
	set := func(key string, values ...string) error {
		value := pick(append(values, "")...)
		err := d.Set(key, value)
		if value != "" && d.Get(key) != value || d.IsSet(key) != (value != "") {
			t.Fatalf("set %s to %q, but got %q, %v", key, value, d.Get(key), err)
		}
		return err
	}
	edits := []func() error{
		func() error {
			return finish(d.Paint(Tool(n(0, int(Fill))), Cell(pick("?", "#", ".", "_", "1", "12")), axes(), point()))
		},
		func() error {
			return finish(d.Paint(Brush, d.Specials()[n(0, len(d.Specials())-1)].Cell, axes(), point()))
		},
		func() error { return finish(d.Move(Span(point(), point()), point())) },
		func() error { return finish(d.Paste(d.Grid().Copy(Span(point(), point())), point())) },
		func() error { return d.Resize(n(2, 6), n(1, 5)) },
		func() error { return d.Shift(n(-3, 3), n(-3, 3)) },
		func() error { return d.Flip(Span(point(), point()), axes()) },
		func() error { return set("pictures", "1", "2") },
		func() error { return set("time", "1:30", "none") },
		func() error { return set("goal", "clear", "{score: 10}", "{pairs: 1}") },
		func() error { return set("stars", "1, 2", "2, 3", "1, 3, 5") },
		func() error {
			return set(pick("name", "intro", "theme"), strings.TrimSpace(rapid.String().Draw(t, "text"))+"x")
		},
		func() error { return d.SetTranslations("name", pick("A", "a: b", ""), pick("甲", "#", "🐱")) },
		func() error { return d.UsePlugin(pick("ice", "combo", "sum"), n(0, 1) == 1) },
		func() error { return d.SetOption("ice", "count", pick("", "1")) },
		func() error { d.Undo(); return nil },
	}
	must(t, edits[n(0, len(edits)-1)]())
}

var comment = regexp.MustCompile(`# c\d+`)

func commentsIn(text string) []string {
	return slices.Sorted(slices.Values(comment.FindAllString(text, -1)))
}

func TestAnyEditsKeepCommentsSaveAsShownAndUndo(t *testing.T) {
	name := filepath.Join(t.TempDir(), "level.yaml")
	plugins := newLocation(files.Disk(name), nil)
	rapid.Check(t, func(t *rapid.T) {
		original := drawFile(t)
		d, err := Open(write(t, name, string(original)), Options{})
		must(t, err)
		d.now = newVersion(plugins, d.Text()) // compiled once for all the cases
		comments := commentsIn(d.Text())
		for range rapid.IntRange(1, 10).Draw(t, "edits") {
			t.Log(d.Text())
			editAtRandom(t, d)
			if !slices.Equal(commentsIn(d.Text()), comments) {
				t.Fatalf("comments are lost in\n%s", d.Text())
			}
		}
		must(t, d.Save())
		loadsAsShown(t, d)

		edited, steps := d.Bytes(), 0
		for ; d.CanUndo(); steps++ {
			d.Undo()
		}
		if !bytes.Equal(d.Bytes(), original) {
			t.Fatalf("undone to %q", d.Bytes())
		}
		for range steps {
			d.Redo()
		}
		if !bytes.Equal(d.Bytes(), edited) || d.Dirty() {
			t.Fatalf("redone to %q", d.Bytes())
		}
	})
}

func loadsAsShown(t *rapid.T, d *Document) {
	reopened, err := Open(d.Path(), Options{})
	must(t, err)
	if reopened.Text() != d.Text() || !reopened.Grid().equal(d.Grid()) {
		t.Fatalf("saved\n%s\nbut opened\n%s", d.Text(), reopened.Text())
	}
	level, problems := levels.Load(d.Path(), nil)
	if _, shown := d.Level(); shown.String() != problems.String() {
		t.Fatalf("showed %v, but the file has %v", shown, problems)
	}
	if level == nil {
		return
	}
	board, rules := level.Recipe.Layout, level.Recipe.Rules
	for p := range maps.Collect(d.Grid().All()) {
		if look, tile := d.Look(d.Grid().At(p)), board.At(p); look.Terrain != board.Terrain(p) || look.Picture != tile.Picture || look.Letter != tile.Letter {
			t.Fatalf("%v was shown as %+v, but loads as %+v", p, look, tile)
		}
	}
	if rules.TimeLimit != d.Time() || rules.Goal != d.Goal() || level.Theme != d.Get("theme") || level.Intro.In(i18n.Chinese) != d.Translation("intro", i18n.Chinese) {
		t.Fatalf("%+v was loaded from\n%s", level, d.Text())
	}
}
