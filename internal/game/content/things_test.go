package content

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// furnished has one thing of each kind, which need each other. It is held in memory, as a browser's is.
func furnished(t *testing.T) *Library {
	zipped, err := Tree{"a.yaml": []byte(small), "b.yaml": []byte(small + "rules: [bonus]")}.Zip()
	must(t, err)
	library := inMemory(t)
	must(t, Tree{
		"levels/castle.yaml":      []byte("# mine\r\nname: {en: Castle, zh: 城堡}\r\nsize: 4x4\r\npictures: 4\r\ntheme: stones\r\nrules: [bonus]\r\n"),
		"levels/pets.yaml":        []byte("name: Pets\npairs: animals.csv\n"),
		"levels/animals.csv":      []byte(wordy),
		"levels/trip/pack.yaml":   []byte("title: Trip\n"),
		"levels/trip/one.yaml":    []byte(small + "theme: stones\nrules: [bonus]\n"),
		"levels/zipped.zip":       zipped,
		"themes/stones/tiles.png": []byte(sheet()),
		"plugins/bonus.lua":       []byte("local points = require('points')\nreturn { api = 1, art = { coin = 'art/coin.png' }, on_match = function(game) game:add_score(points) end }\n"),
		"plugins/art/coin.png":    []byte(sheet()),
		"plugins/points.lua":      []byte("return 5\n"),
		"plugins/private.lua":     []byte(aPlugin),
	}.Create(library.options.Data))
	return library
}

func inMemory(t *testing.T) *Library {
	data := filepath.Join(t.TempDir(), "data")
	t.Cleanup(files.Mount(data, files.NewMemory()))
	return Open(Options{Data: data})
}

func titles(library *Library) (all []string) {
	for _, thing := range library.Things(nil) {
		all = append(all, thing.Title.String())
	}
	return all
}

func thingCalled(t *testing.T, library *Library, title string) Thing {
	t.Helper()
	index := slices.Index(titles(library), title)
	if index < 0 {
		t.Fatalf("there is no %q among %q", title, titles(library))
	}
	return library.Things(nil)[index]
}

func receive(t *testing.T, library *Library, name string, data []byte) Installed {
	t.Helper()
	installed, problems := library.Install([]string{filepath.Join(folder(t, name, string(data)), name)})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return installed
}

func TestAnExportHasAllThatItNeedsAndNoMore(t *testing.T) {
	library := furnished(t)
	for title, want := range map[string]string{
		"Castle":  "castle.zip [art/coin.png bonus.lua castle.yaml points.lua themes/stones/tiles.png]",
		"Pets":    "pets.zip [animals.csv pets.yaml]",
		"Trip":    "trip.zip [one.yaml pack.yaml plugins/art/coin.png plugins/bonus.lua plugins/points.lua themes/stones/tiles.png]",
		"zipped":  "zipped.zip [a.yaml b.yaml plugins/art/coin.png plugins/bonus.lua plugins/points.lua]",
		"bonus":   "bonus.zip [plugins/art/coin.png plugins/bonus.lua plugins/points.lua]",
		"private": "private.lua [private.lua]",
		"stones":  "stones.zip [tiles.png]",
		"animals": "animals.csv [animals.csv]",
	} {
		thing := thingCalled(t, library, title)
		tree, err := library.portableTree(thing)
		must(t, err)
		name, data, err := library.Portable(thing)
		must(t, err)
		if fmt.Sprint(name, " ", tree.Names()) != want {
			t.Errorf("%s exports as %s %v, want %s", title, name, tree.Names(), want)
		}
		friend := inMemory(t)
		receive(t, friend, name, data)
		for _, entry := range friend.Scan(nil).Levels() {
			if entry.Bundled {
				continue
			}
			level := load(t, friend, entry.Name)
			if choice := friend.ThemeFor(level, "", "", nil); choice.Problems.HasErrors() {
				t.Errorf("%s: %v", title, choice.Problems)
			}
		}
		if len(friend.Things(nil)) == 0 {
			t.Errorf("%s adds nothing to a friend's library", title)
		}
	}
}

func TestRenamingAndCopyingBreakNothing(t *testing.T) {
	library := furnished(t)
	for _, title := range []string{"Castle", "Trip", "zipped", "stones", "private"} {
		must(t, library.Rename(thingCalled(t, library, title), i18n.English, title+": 2", title+": 2"))
		must(t, library.Copy(thingCalled(t, library, title+": 2"), i18n.English))
	}
	for _, title := range []string{"Castle: 2 (copy)", "Trip: 2 (copy)", "zipped: 2 (copy)", "stones: 2 (copy)", "private: 2-2"} {
		thingCalled(t, library, title)
	}
	text, err := files.Disk(library.UserLevels()).Join("castle.yaml").Read(1000)
	must(t, err)
	if !strings.HasPrefix(string(text), "# mine\r\n") || load(t, library, "mine/castle").Name.In(i18n.Chinese) != "城堡" {
		t.Errorf("the level became %q", text)
	}
	wantText(t, library.Rename(thingCalled(t, library, "private: 2"), i18n.English, "ice", "ice"), "already has this name")
	for _, title := range []string{"animals", "bonus", "points"} {
		wantText(t, library.Rename(thingCalled(t, library, title), i18n.English, "x", "x"), "finds this file by its name")
	}
}

func TestWhatIsDeletedComesBackUntilItsDaysAreUp(t *testing.T) {
	library, now := furnished(t), time.Now()
	before := titles(library)
	for _, thing := range library.Things(nil) {
		_, err := library.Delete(thing.Path, now)
		must(t, err)
	}
	if left := titles(library); len(left) > 0 {
		t.Fatalf("%v are left", left)
	}
	for _, deleted := range library.AllDeleted(nil) {
		must(t, library.BringBack(deleted))
	}
	if after := titles(library); !slices.Equal(after, before) || len(library.AllDeleted(nil)) > 0 {
		t.Fatalf("had %v, and now %v", before, after)
	}

	old, err := library.Delete(thingCalled(t, library, "Pets").Path, now)
	must(t, err)
	must(t, files.WriteAtomic(filepath.Join(library.UserLevels(), "pets.yaml"), []byte(small+"name: New pets")))
	must(t, library.BringBack(old))
	_, err = library.Delete(thingCalled(t, library, "Pets").Path, now)
	must(t, err)
	_, err = library.Delete(thingCalled(t, library, "New pets").Path, now.AddDate(0, 0, DaysKept+1))
	must(t, err)
	if len(library.AllDeleted(nil)) != 1 {
		t.Errorf("these are kept: %v", library.AllDeleted(nil))
	}
}

func TestRestoringLosesNeitherSide(t *testing.T) {
	browser := furnished(t)
	backup, err := browser.Backup(Tree{"records.json": []byte("{}")})
	must(t, err)
	desktop := Open(Options{Data: folder(t, "levels/animals.csv", "fish,鱼\nfrog,蛙\n", "levels/own.yaml", small)})
	for range 2 {
		if installed := receive(t, desktop, "backup.zip", backup); string(installed.Progress["records.json"]) != "{}" {
			t.Errorf("the progress is %v", installed.Progress)
		}
		if got, want := slices.Sorted(slices.Values(titles(desktop))), slices.Sorted(slices.Values(append(titles(browser), "own"))); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		wantText(t, load(t, desktop, "pets").Words, "猫")
		if deleted := desktop.AllDeleted(nil); len(deleted) != 1 || deleted[0].Path.Base() != "animals.csv" {
			t.Errorf("set aside: %v", deleted)
		}
	}
}

func TestARemixThatWasOnlyLookedAtLeavesNothing(t *testing.T) {
	library := inMemory(t)
	for _, entry := range library.Scan(nil).Levels() {
		remix, err := library.Remix(entry)
		must(t, err)
		copied, problems := library.LoadLevel(Entry{Path: remix.Path}, nil)
		if original := load(t, library, entry.Name); copied == nil || copied.Fingerprint() != original.Fingerprint() {
			t.Errorf("the copy of %s differs: %v", entry.Name, problems)
		}
		if !remix.Close() || len(titles(library)) > 0 {
			t.Fatalf("%s leaves %v", entry.Name, titles(library))
		}
	}
}
