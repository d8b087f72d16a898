package content

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/levels"
	"lianliankan/themes"
)

const (
	small   = "size: 4x4\npictures: 4\n"
	wordy   = "cat,猫\ndog,狗\n"
	aPlugin = "return { api = 1, on_match = function(game) game:add_score(1) end }\n"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder makes a folder of files, given as names and texts in turn.
func folder(t *testing.T, namesAndTexts ...string) string {
	dir := t.TempDir()
	for pair := range slices.Chunk(namesAndTexts, 2) {
		must(t, files.WriteAtomic(filepath.Join(dir, pair[0]), []byte(pair[1])))
	}
	return dir
}

func sheet() string { return string(themes.Starter("")["tiles.png"]) }

func load(t *testing.T, library *Library, name string) *levels.Level {
	t.Helper()
	entry, err := library.FindLevel(name, nil)
	must(t, err)
	level, problems := library.LoadLevel(entry, nil)
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

func wantNames(t *testing.T, entries []Entry, want ...string) {
	t.Helper()
	if got := names(entries); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); !strings.Contains(text, want) {
		t.Errorf("got %q, want %q in it", text, want)
	}
}

func TestEarlierRootsOverrideByName(t *testing.T) {
	data := folder(t, "levels/classic/easy.yaml", small+"name: data", "levels/classic/hard.yaml", small+"name: data", "levels/normal.yaml", small+"name: loose")
	plain := folder(t, "classic/easy.yaml", small+"name: content")
	library := Open(Options{Content: []string{plain}, Data: data})
	for name, want := range map[string]string{"classic/easy": "content", "hard": "data", "normal": "loose", "classic/normal": "Normal"} {
		wantText(t, load(t, library, name).Name, want)
	}
	catalog, bundled := library.Scan(nil), Open(Options{}).Scan(nil)
	wantNames(t, catalog.Pack("classic").Levels, names(bundled.Pack("classic").Levels)...)
	wantText(t, catalog.Pack("classic").Title, "Classic")
	wantText(t, catalog.Packs[len(catalog.Packs)-1].Title, "My levels")
}

func TestACheckoutAsRootHoldsJustWhatIsBundled(t *testing.T) {
	catalog, bundled := Open(Options{Content: []string{"../../.."}}).Scan(nil), Open(Options{}).Scan(nil)
	wantNames(t, catalog.Levels(), names(bundled.Levels())...)
	wantNames(t, catalog.Themes, names(bundled.Themes)...)
	for _, entry := range append(catalog.Levels(), catalog.Themes...) {
		if entry.Bundled {
			t.Errorf("%s is not read from the checkout", entry.Name)
		}
	}
	for _, pack := range bundled.Packs {
		if problems := pack.AllProblems(); len(problems) > 0 {
			t.Error(problems)
		}
	}
}

func TestChaptersOrderAndNext(t *testing.T) {
	library := Open(Options{Data: folder(t,
		"levels/trip/pack.yaml", "\ufeffTitle: {en: Trip, zh: 旅行}\r\nunlock: in order\r\n",
		"levels/trip/a/pack.yaml", "position: 2\nlevels: [z.yaml, lots]", "levels/trip/a/10.yaml", small, "levels/trip/a/2.yaml", small, "levels/trip/a/z.yaml", small,
		"levels/trip/b/pack.yaml", "position: 1", "levels/trip/b/z.yaml", small, "levels/trip/b/helper.lua", aPlugin, "levels/trip/b/.z.yaml.swp", "")})
	catalog := library.Scan(nil)
	trip := catalog.Pack("trip")
	wantNames(t, trip.All(), "trip/b/z", "trip/a/z", "trip/a/2", "trip/a/10")
	wantText(t, trip.AllProblems(), `pack.yaml:2: the pack has no level called "lots"`)
	if next, _ := catalog.Next("trip/b/z"); next.Name != "trip/a/z" || !trip.InOrder || catalog.PackOf(next.Name).Name != "trip/a" {
		t.Errorf("next is %v in %+v", next, trip)
	}
	if next, found := catalog.Next("trip/a/10"); found {
		t.Errorf("the last level leads to %v", next)
	}
	for typed, want := range map[string]string{"z": "use one of: trip/b/z, trip/a/z", "courtyrd": `did you mean "classic/courtyard"?`, "trip": "is a pack"} {
		_, err := library.FindLevel(typed, nil)
		wantText(t, err, want)
	}
}

func TestPluginsComeFromTheNearestFolder(t *testing.T) {
	places := []string{"levels/p/c/combo.lua", "levels/p/c/plugins/combo.lua", "levels/p/plugins/combo.lua", "levels/plugins/combo.lua", "plugins/combo.lua"}
	data := folder(t, "levels/p/c/a.yaml", small+"rules: [combo]")
	for _, place := range slices.Backward(places) {
		must(t, files.WriteAtomic(filepath.Join(data, place), []byte(aPlugin+"-- at "+place)))
		wantText(t, load(t, Open(Options{Data: data}), "p/c/a").Source.Files, "-- at "+place)
	}
}

func TestAPackCannotReadOutsideItself(t *testing.T) {
	dir := folder(t, "words.csv", wordy, "out.lua", aPlugin, "art/1.png", sheet(), "loose/a.yaml", "pairs: ../words.csv",
		"pack/pack.yaml", "", "pack/words.csv", wordy, "pack/c/inside.yaml", "pairs: ../words.csv")
	must(t, os.WriteFile(filepath.Join(dir, "pack/absolute.yaml"), []byte("pairs: '"+filepath.Join(dir, "words.csv")+"'"), 0o644))
	escapes := map[string]string{"up": "pairs: ../words.csv", "back": `pairs: ..\words.csv`, "script": small + "script: ../out.lua", "rule": small + "rules: [../out]", "look": small + "theme: ../art"}
	if os.Symlink(filepath.Join(dir, "words.csv"), filepath.Join(dir, "pack/link.csv")) == nil && os.Symlink(dir, filepath.Join(dir, "pack/above")) == nil {
		escapes["link"], escapes["linked-folder"] = "pairs: link.csv", "pairs: above/words.csv"
	}
	for name, text := range escapes {
		must(t, os.WriteFile(filepath.Join(dir, "pack", name+".yaml"), []byte(text), 0o644))
	}
	library := Open(Options{Paths: []string{filepath.Join(dir, "pack")}})
	for _, name := range append(slices.Collect(maps.Keys(escapes)), "absolute") {
		for _, typed := range []string{"pack/" + name, filepath.Join(dir, "pack", name+".yaml")} {
			entry, err := library.FindLevel(typed, nil)
			must(t, err)
			if level, _ := library.LoadLevel(entry, nil); level != nil && !library.ThemeFor(level, "", "", nil).Problems.HasErrors() {
				t.Errorf("%s reads outside the pack", typed)
			}
		}
	}
	load(t, library, "pack/c/inside")
	load(t, library, filepath.Join(dir, "loose/a.yaml"))
}

func TestThemeFor(t *testing.T) {
	library := Open(Options{Data: folder(t,
		"themes/few/theme.yaml", "sheet: t.png\ncount: 3", "themes/few/t.png", sheet(), "themes/broken/theme.yaml", "sheet: gone.png",
		"levels/p/themes/own/theme.yaml", "sheet: t.png", "levels/p/themes/own/t.png", sheet(), "levels/p/named.yaml", small+"theme: own",
		"levels/free.yaml", small, "levels/large.yaml", "size: 20x12\npictures: 120", "levels/huge.yaml", "size: 30x20\npictures: 300")})
	for _, c := range []struct {
		level, preferred, forced, want, notice string
		broken                                 bool
	}{
		{level: "free", want: "fruit"},
		{level: "free", preferred: "animals", want: "animals"},
		{level: "named", want: "p/own"},
		{level: "named", preferred: "animals", want: "animals", notice: "comes with a theme"},
		{level: "named", preferred: "few", want: "p/own", notice: "so it uses"},
		{level: "named", preferred: "animals", forced: "mahjong", want: "mahjong"},
		{level: "named", forced: "broken", want: "p/own", broken: true},
		{level: "free", preferred: "deleted", want: "fruit", notice: "not found"},
		{level: "free", preferred: "few", want: "fruit", notice: "needs 4 pictures and few has 3"},
		{level: "large", want: "shapes", notice: "so it uses"},
		{level: "huge", want: "shapes", notice: "numbered"},
	} {
		choice := library.ThemeFor(load(t, library, c.level), c.preferred, c.forced, nil)
		if choice.Name != c.want || choice.Theme == nil || choice.Problems.HasErrors() != c.broken || choice.Notice.IsZero() != (c.notice == "") {
			t.Errorf("%+v: got %s, %q, %v", c, choice.Name, choice.Notice, choice.Problems)
		}
		wantText(t, choice.Notice, c.notice)
	}
}

func isStale(trace *files.Trace) bool {
	for name, stamp := range trace.Stamps() {
		if _, _, changed := stamp.Again(name); changed {
			return true
		}
	}
	return false
}

func TestTracesHoldJustWhatMatters(t *testing.T) {
	for file, want := range map[string][3]bool{ // the catalog, the level, the theme
		"records.json": {}, "replays/2.json": {}, "levels/a.yaml": {},
		"levels/b.yaml":              {true, false, false},
		"levels/classic/easy.yaml":   {true, true, false},
		"themes/fruit/theme.yaml":    {true, false, true},
		"themes/unworn/theme.yaml":   {true, false, false},
		"levels/classic/normal.yaml": {true, false, false},
	} {
		data := folder(t, "records.json", "1", "replays/1.json", "1", "levels/a.yaml", small)
		library := Open(Options{Data: data})
		var catalog, level, theme files.Trace
		library.Scan(&catalog)
		_, err := library.FindLevel("easy", &level)
		must(t, err)
		library.ThemeFor(nil, "", "", &theme)
		must(t, files.WriteAtomic(filepath.Join(data, file), []byte("changed")))
		if got := [3]bool{isStale(&catalog), isStale(&level), isStale(&theme)}; got != want {
			t.Errorf("%s: got %v, want %v", file, got, want)
		}
	}
}

func TestInstallNeverOverwritesAndKeepsLevelsWhole(t *testing.T) {
	from := folder(t, "a.yaml", small, "deep/w.yaml", "pairs: ../w.csv\nrules: [own, combo]\ntheme: art", "w.csv", wordy, "deep/own.lua", aPlugin,
		"deep/art/theme.yaml", "sheet: t.png", "deep/art/t.png", sheet(), "classic/x.yaml", small, "fruit.png", sheet(), "notes.pdf", "", "bad.yaml", "size: wide",
		"z.zip", string(zipOf(t, "z/a.yaml", small)))
	data := folder(t, "levels/a.yaml", "kept")
	library := Open(Options{Data: data})
	drop := func(name string) Installed {
		done, problems := library.Install([]string{filepath.Join(from, name)})
		if problems.HasErrors() || len(done.Said) == 0 {
			t.Fatalf("%s: %v, %v", name, done, problems)
		}
		return done
	}
	got := []string{drop("a.yaml").Level, drop("classic").Pack, drop("classic").Pack, drop("z.zip").Pack, drop("z.zip").Pack, drop("fruit.png").Theme}
	if want := []string{"mine/a-2", "classic-2", "classic-2", "z", "z", "fruit-2"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, name := range []string{"notes.pdf", "bad.yaml", "gone.png"} {
		_, problems := library.Install([]string{filepath.Join(from, name)})
		wantText(t, problems, name)
	}
	whole := drop("deep/w.yaml").Level
	must(t, os.RemoveAll(from))
	if choice := library.ThemeFor(load(t, library, whole), "", "", nil); choice.Bundled || choice.Problems.HasErrors() {
		t.Errorf("the level lost its theme: %v", choice.Problems)
	}
	load(t, library, "z/a")
	kept, _ := os.ReadFile(filepath.Join(data, "levels/a.yaml"))
	wantText(t, string(kept), "kept")
}

func TestEveryBundledLevelExportsWhole(t *testing.T) {
	library := Open(Options{})
	for _, entry := range library.Scan(nil).Levels() {
		tree, main, problems := Export("levels/" + entry.Name)
		if problems.HasErrors() {
			t.Fatal(problems)
		}
		data, err := tree.Zip()
		must(t, err)
		top, err := unzip("out.zip", data)
		must(t, err)
		copied := files.Top(top, "out.zip").Join(main)
		if !copied.IsFile() { // its one folder was unwrapped
			_, inner, _ := strings.Cut(main, "/")
			copied = files.Top(top, "out.zip").Join(inner)
		}
		if level, problems := library.LoadLevel(Entry{Path: copied}, nil); level == nil || level.Fingerprint() != load(t, library, entry.Name).Fingerprint() {
			t.Errorf("%s has changed: %v", entry.Name, problems)
		}
	}
}
