package content

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"lianliankan/internal/files"
)

const luaLevel = "return { api = 1, level = function(level) level.size = '4x4' level.pictures = 4 end }\n"

// crowd makes a user's folder of loose levels, a tenth of them in Lua.
func crowd(t testing.TB, count int) *Library {
	data := filepath.Join(t.TempDir(), "data")
	if err := os.MkdirAll(filepath.Join(data, levelsFolder), 0o755); err != nil {
		t.Fatal(err)
	}
	for i := range count {
		name, text := fmt.Sprintf("level-%d.yaml", i), small
		if i%10 == 0 {
			name, text = fmt.Sprintf("level-%d.lua", i), luaLevel
		}
		if err := os.WriteFile(filepath.Join(data, levelsFolder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Open(Options{Data: data})
}

func TestScanningIsLinearInLooseLevels(t *testing.T) {
	cost := func(count int) float64 {
		library := crowd(t, count)
		if found := len(library.Scan(nil).Pack(Mine).Levels); found != count {
			t.Fatalf("found %d of %d levels", found, count)
		}
		return testing.AllocsPerRun(1, func() { library.Scan(new(files.Trace)) })
	}
	if few, many := cost(100), cost(800); many > 9*few {
		t.Errorf("100 levels take %v allocations, and 800 take %v", few, many)
	}
}

func TestAskingACatalogListsNothing(t *testing.T) {
	catalog := crowd(t, 30).Scan(nil)
	mine := catalog.Pack(Mine)
	allocations := testing.AllocsPerRun(1, func() {
		next, _ := catalog.Next("mine/level-9")
		if _, found := catalog.Level(next.Name); !found || next.Name != "mine/level-10" || catalog.PackOf(next.Name) != mine || len(catalog.Levels()) <= len(mine.All()) {
			t.Errorf("after level 9 comes %q", next.Name)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkScanOfLooseLevels(b *testing.B) {
	for _, count := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for library := crowd(b, count); b.Loop(); {
				library.Scan(new(files.Trace))
			}
		})
	}
}

func TestADroppedManifestBringsOnlyWhatItsLevelsUse(t *testing.T) {
	documents := folder(t, "pack.yaml", "title: Trip", "a.yaml", "pairs: a.csv", "a.csv", wordy, "salaries.csv", "x,1", "private/passport.png", sheet())
	library := Open(Options{Data: t.TempDir()})
	installed, problems := library.Install([]string{filepath.Join(documents, "pack.yaml")})
	tree, err := ReadTree(files.Disk(library.UserLevels()).Join(installed.Pack), nil)
	must(t, err)
	if problems.HasErrors() || !slices.Equal(tree.Names(), []string{"a.csv", "a.yaml", "pack.yaml"}) {
		t.Errorf("copied %v; %v", tree.Names(), problems)
	}
}

func TestAZipThatIsDamagedInsideSaysSo(t *testing.T) {
	whole, err := Tree{"a.yaml": []byte(small + "name: a name long enough to be worth compressing, and compressing again\n")}.Zip()
	must(t, err)
	const headerEnd = 30 + len("a.yaml") + 9
	for at := headerEnd; at < headerEnd+40; at++ {
		damaged := slices.Clone(whole)
		damaged[at] ^= 0x55
		library := Open(Options{})
		library.AddZip("trip.zip", damaged)
		entry, err := library.FindLevel("trip/a", nil)
		must(t, err)
		_, problems := library.LoadLevel(entry, nil)
		wantText(t, problems, "the zip is damaged")
	}
}

func TestALinkedZipHidesNoBundledPack(t *testing.T) {
	library := Open(Options{})
	bundled := library.Scan(nil).Pack("words").All()
	twin := path.Base(bundled[0].Name)
	data, err := Tree{twin + ".yaml": []byte(small + "name: Theirs"), "week-1.yaml": []byte(small)}.Zip()
	must(t, err)
	name, _ := library.AddZip("words.zip", data)
	catalog := library.Scan(nil)
	wantNames(t, catalog.Pack("words").All(), names(bundled)...)
	wantNames(t, catalog.Pack(name).All(), "words.zip/"+twin, "words/week-1")
	wantText(t, load(t, library, twin).Name, "Theirs")
	if load(t, library, bundled[0].Name).Name.String() == "Theirs" {
		t.Error("the bundled level is hidden")
	}
}
