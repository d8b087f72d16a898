package editor

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/levels"
)

// failer is a testing.T or a rapid.T.
type failer interface {
	Helper()
	Fatal(args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func at(x, y int) engine.Point { return engine.Point{X: x, Y: y} }

func write(t failer, name, text string) files.Path {
	t.Helper()
	must(t, os.WriteFile(name, []byte(text), 0o644))
	return files.Disk(name)
}

func read(t failer, path files.Path) string {
	t.Helper()
	data, err := path.Read(1 << 20)
	must(t, err)
	return string(data)
}

func openPath(t *testing.T, path files.Path, options Options) *Document {
	t.Helper()
	d, err := Open(path, options)
	must(t, err)
	t.Cleanup(d.Close)
	return d
}

func open(t *testing.T, text string) *Document {
	t.Helper()
	return openPath(t, write(t, filepath.Join(t.TempDir(), "level.yaml"), text), Options{})
}

// drawing gives a grid's rows, with / between them.
func drawing(g Grid) string {
	var rows []string
	for _, row := range g.rows() {
		rows = append(rows, strings.Join(row, ""))
	}
	return strings.Join(rows, "/")
}

func withLayout(rows string) string {
	return "layout: |\n  " + strings.ReplaceAll(rows, "/", "\n  ") + "\n"
}

func dab(d *Document, cell Cell, p engine.Point) error {
	return d.Paint(Brush, cell, Axes{}, p).Commit()
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want %q", err, part)
	}
}

func wantText(t *testing.T, d *Document, want string) {
	t.Helper()
	if d.Text() != want {
		t.Errorf("got\n%s\nwant\n%s", d.Text(), want)
	}
}

func TestAnEditKeepsHowTheFileWasSaved(t *testing.T) {
	for name, c := range map[string]struct{ saved, typed, want string }{
		"mark and CRLF":    {"\xef\xbb\xbf# a\r\n\r\ntheme: x # b\r\n", "猫", "\xef\xbb\xbf# a\r\n\r\ntheme: 猫 # b\r\n"},
		"mixed line ends":  {"# a\n# b\r\ntheme: x\r\n# c\r\n# d", "y", "# a\n# b\r\ntheme: y\r\n# c\r\n# d"},
		"UTF-16":           {"\xff\xfe#\x00\n\x00", "猫", "\xff\xfe#\x00\n\x00t\x00h\x00e\x00m\x00e\x00:\x00 \x00\x2b\x73\n\x00"},
		"GBK":              {"# \xb5\xda\xd2\xbb\r\n", "猫", "# \xb5\xda\xd2\xbb\r\ntheme: \xc3\xa8\r\n"},
		"too wide for GBK": {"# \xb5\xda\xd2\xbb\r\n", "🐱", "# 第一\r\ntheme: \"🐱\"\r\n"},
		"Windows-1252":     {"# caf\xe9\n", "猫", "# café\ntheme: 猫\n"},
		"empty":            {"", "x", "theme: x\n"},
	} {
		d := open(t, c.saved)
		must(t, d.SaveAs(d.Path().String()+".yml"))
		if got := read(t, d.Path()); got != c.saved {
			t.Errorf("%s: untouched, it saved as %q", name, got)
		}
		must(t, d.Set("theme", c.typed))
		must(t, d.Save())
		if got := read(t, d.Path()); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		d.Undo()
		if string(d.Bytes()) != c.saved || !d.Dirty() {
			t.Errorf("%s: undone to %q", name, d.Bytes())
		}
	}
}

func TestAMissingFileIsMadeOnSave(t *testing.T) {
	d := openPath(t, files.Disk(filepath.Join(t.TempDir(), "new", "level.yaml")), Options{})
	if change, err := d.CheckDisk(); d.Dirty() || d.Path().IsFile() || change != Unchanged || err != nil {
		t.Errorf("before the save: dirty %v, %v, %v", d.Dirty(), change, err)
	}
	must(t, d.Save())
	if level, problems := levels.Load(d.Path(), nil); level == nil {
		t.Error(problems)
	}
}

func TestOpenRefusesWhatIsNoLevel(t *testing.T) {
	_, err := Open(files.Disk("notes.txt"), Options{})
	wantError(t, err, "end it with .yaml")
	_, err = Open(write(t, filepath.Join(t.TempDir(), "a.yaml"), "a\n\x01"), Options{})
	wantError(t, err, "a.yaml:2: this line has bytes that are not text")
}

func TestABrokenLevelShowsItsCells(t *testing.T) {
	for text, c := range map[string]struct{ grid, locked string }{
		withLayout("?x?/?/#_1"):               {grid: "?x?/?../#_1"},
		"size: 2x1\ngravety: up\npictures: 9": {grid: "??"},
		"layout:\n  ??\n  ?.\n":               {grid: "??/?."},
		"name: a: b\n" + withLayout("?#"):     {"?#", "1: this is not valid YAML"},
		withLayout("?#") + "format: 2":        {"?#", "needs a newer version"},
	} {
		d := open(t, text)
		if got := drawing(d.Grid()); got != c.grid {
			t.Errorf("%q shows %s, want %s", text, got, c.grid)
		}
		if err := dab(d, Wall, at(1, 1)); c.locked == "" {
			must(t, err)
		} else {
			wantError(t, err, c.locked)
			wantError(t, d.Set("time", "60"), c.locked)
			wantText(t, d, text)
		}
		must(t, d.Save())
	}
}

func TestALuaLevelIsShownButNotEdited(t *testing.T) {
	source := fstest.MapFS{"a.lua": {Data: []byte(`return {api = 1, level = function(l) l.layout = {"?#?"}; l.pictures = 1 end}`)}}
	d := openPath(t, files.Top(source, "pack").Join("a.lua"), Options{UserFolder: t.TempDir()})
	wantError(t, dab(d, Gap, at(1, 1)), "is a Lua script")
	if got := drawing(d.Grid()); got != "?#?" || settled(d).Status != Winnable {
		t.Errorf("got %s, %+v", got, settled(d))
	}
	script, err := d.Script()
	must(t, err)
	if script != d.Path().String() || read(t, d.Path()) != string(source["a.lua"].Data) {
		t.Errorf("the script is %s, and the level %s", script, d.Path())
	}
}

func TestABundledLevelSavesAsACopyWithItsFiles(t *testing.T) {
	pack := files.Top(fstest.MapFS{
		"p/a.yaml":    {Data: []byte("pairs: ../words.csv # list\ntheme: art\nscript: own.lua\nrules: [extra, combo]\n")},
		"words.csv":   {Data: []byte("cat,猫\ndog,狗\n")},
		"p/own.lua":   {Data: []byte("return {api = 1}")},
		"p/extra.lua": {Data: []byte("return {api = 1}")},
		"p/art/1.png": {Data: []byte("picture")},
	}, "bundled")
	folder := t.TempDir()
	mine := write(t, filepath.Join(folder, "own.lua"), "-- mine")
	for _, name := range []string{"a.yaml", "a-2.yaml"} {
		d := openPath(t, pack.Join("p/a.yaml"), Options{UserFolder: folder})
		must(t, d.Set("time", "60"))
		must(t, d.Save())
		wantText(t, d, "pairs: words.csv # list\ntheme: art\nscript: own-2.lua\nrules: [extra, combo]\ntime: 60\n")
		if level, problems := levels.Load(d.Path(), nil); level == nil || d.Path().Base() != name || d.Dirty() || d.SavesAsCopy() {
			t.Errorf("%s: %v", d.Path(), problems)
		}
	}
	if read(t, mine) != "-- mine" || read(t, files.Disk(folder).Join("art/1.png")) != "picture" || len(files.Disk(folder).List()) != 7 {
		t.Errorf("the folder holds %v", files.Disk(folder).List())
	}
}

func TestAFailedSaveKeepsTheDocument(t *testing.T) {
	d := open(t, "size: 2x2\n")
	must(t, d.Set("time", "60"))
	must(t, os.Chmod(d.Path().String(), 0o444))
	wantError(t, d.Save(), "the file cannot be written")
	wantError(t, d.SaveAs(d.Path().String()), "already has this name")
	if !d.Dirty() || read(t, d.Path()) != "size: 2x2\n" || d.Time() != 60_000 {
		t.Errorf("dirty %v with\n%s", d.Dirty(), d.Text())
	}
}

func TestAChangeOnDisk(t *testing.T) {
	d := open(t, "size: 2x2\n")
	changeTo := func(text string, want Change) {
		t.Helper()
		write(t, d.Path().String(), text)
		if got, err := d.CheckDisk(); got != want || err != nil {
			t.Fatalf("%q: got %v, %v", text, got, err)
		}
	}
	changeTo("size: 2x2\n", Unchanged)
	changeTo("size: 4x1\n", Reloaded)
	must(t, d.Set("time", "60"))
	changeTo("size: 6x1\n", Conflict)
	if err := d.Save(); !errors.Is(err, ErrConflict) || read(t, d.Path()) != "size: 6x1\n" {
		t.Errorf("saving over a change: %v", err)
	}
	must(t, d.Reload())
	wantText(t, d, "size: 6x1\n")
	if d.Dirty() {
		t.Error("dirty after a reload")
	}
	d.Undo()
	changeTo("size: 8x1\n", Conflict)
	d.KeepMine()
	must(t, d.Save())
	changeTo("size: 4x1\ntime: 60\n", Unchanged)

	must(t, os.Remove(d.Path().String()))
	if _, err := d.CheckDisk(); err != nil || !d.Dirty() {
		t.Errorf("with its file gone: dirty %v, %v", d.Dirty(), err)
	}
	changeTo("size: 2x1\n", Reloaded)
}

func TestADraftComesBack(t *testing.T) {
	crashed := open(t, "size: 2x2\r\n")
	must(t, dab(crashed, Wall, at(1, 1)))
	d := openPath(t, crashed.Path(), Options{})
	wantError(t, d.Restore([]byte("\x01")), "not text")
	must(t, d.Restore(crashed.Bytes()))
	if !d.Dirty() || !bytes.Equal(d.Bytes(), crashed.Bytes()) || drawing(d.Grid()) != "#?/??" {
		t.Errorf("got %q", d.Bytes())
	}
	d.Undo()
	if d.Dirty() {
		t.Error("dirty after the undo")
	}
}

func TestScriptIsMadeOnceAndReadLive(t *testing.T) {
	d := open(t, "size: 2x2\npictures: 1\n")
	script, err := d.Script()
	must(t, err)
	wantText(t, d, "size: 2x2\npictures: 1\nscript: level-rules.lua\n")
	if settled(d).Status != Winnable {
		t.Error(settled(d).Problems)
	}
	path := write(t, script, "return {")
	if again, err := d.Script(); again != script || err != nil || read(t, path) != "return {" {
		t.Errorf("got %s, %v", again, err)
	}
	if _, err := d.CheckDisk(); err != nil || settled(d).Status != Broken {
		t.Errorf("a broken script gives %v, %v", settled(d).Status, err)
	}
}

func TestEveryBundledLevelCanBeEditedAndCopied(t *testing.T) {
	edited := 0
	for _, pack := range files.Top(levels.Bundled, "bundled").List() {
		for _, path := range pack.List() {
			if level, _ := levels.Load(path, nil); level == nil || path.Ext() != ".yaml" {
				continue
			}
			d := openPath(t, path, Options{UserFolder: t.TempDir()})
			must(t, d.Flip(d.Grid().Bounds(), Axes{X: true}))
			must(t, d.Set("hints", "77"))
			must(t, d.Save())
			if level, problems := levels.Load(d.Path(), nil); level == nil || level.Aids.Hints != 77 {
				t.Errorf("%s: %v", path, problems)
			}
			edited++
		}
	}
	if edited < 10 {
		t.Errorf("only %d levels were found", edited)
	}
}
