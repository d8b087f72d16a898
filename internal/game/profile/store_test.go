package profile

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"lianliankan/internal/game/record/recordtest"
)

const draftPath, gameID = "关卡/a b.yaml", "a-game"

// fill writes each kind of file.
func fill(t testing.TB, store *Store) {
	settings := store.Settings()
	settings.Theme = "fruit"
	store.SetSettings(settings)
	finish(store, win(t))
	game := recordtest.Deal(t, recordtest.Small, 2).After(2).Game()
	game.ID = gameID
	save(store, game)
	store.SaveDraft(draftPath, []byte("size: 4x4\r\n"))
	store.Flush()
}

func isFilled(store *Store) bool {
	_, saved := store.Game(gameID)
	draft, _ := store.Draft(draftPath)
	return saved && store.Settings().Theme == "fruit" && store.Statistics().Wins == 1 && len(store.Replays()) == 1 && string(draft) == "size: 4x4\r\n"
}

// filled fills a new folder, and names its files that have backups.
func filled(t testing.TB) (dir string, names []string) {
	dir = t.TempDir()
	store := Open(dir)
	fill(t, store)
	return dir, []string{"settings.json", "records.json", "games/" + gameID + ".json", store.drafts.name(draftPath)}
}

func TestNothingIsCreatedUntilThereIsSomethingToWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	store := Open(dir)
	store.SetSettings(store.Settings())
	store.RemoveGame(gameID, "")
	store.ClearDraft(draftPath)
	expectNotices(t, store)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || store.Settings() != defaultSettings() || len(store.Drafts()) > 0 {
		t.Errorf("got %v and %+v", err, store.Settings())
	}
}

func TestADamagedFileIsSetAsideAndItsBackupUsed(t *testing.T) {
	for kind := range 4 {
		dir, names := filled(t)
		name := names[kind]
		sound := get(dir, name)
		damages := []string{"", sound[:len(sound)/2], strings.Repeat("\x00", 101), "null"}
		for _, damaged := range damages {
			put(t, dir, name, damaged)
			store := openDir(t, dir)
			if !isFilled(store) {
				t.Errorf("%s as %q lost something", name, damaged)
			}
			expectNotices(t, store, "Its backup is in use")
			if get(dir, name) != sound {
				t.Errorf("%s was not repaired", name)
			}
		}
		for _, damaged := range damages {
			if get(dir, name+".damaged-"+shortHash([]byte(damaged))) != damaged {
				t.Errorf("%s as %q was not kept", name, damaged)
			}
		}
	}
}

func TestWithoutASoundBackupBothFilesAreKept(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "records.json", `{"format": 1, "replays": [{"id": "../settings"}]}`)
	put(t, dir, "records.json.bak", "{")
	store := Open(dir)
	fill(t, store)
	expectNotices(t, store, "starts afresh")
	if aside := recordtest.Must(filepath.Glob(filepath.Join(dir, "records.json.damaged-*"))); len(aside) != 2 || !isFilled(openDir(t, dir)) {
		t.Errorf("set aside: %v", aside)
	}
}

func TestDamageWhileRunningLosesNothing(t *testing.T) {
	dir := t.TempDir()
	store := Open(dir)
	finish(store, win(t))
	store.Flush()
	put(t, dir, "records.json", "{")
	finish(store, win(t))
	expectNotices(t, store, "Its backup is in use")
	if wins := openDir(t, dir).Statistics().Wins; wins != 2 {
		t.Errorf("got %d wins", wins)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"format": 2, "theme": [], "bests": 3, "moves": "x", "text": 1}`
	for kind := range 4 {
		dir, names := filled(t)
		name := names[kind]
		put(t, dir, name, newer)
		store := Open(dir)
		store.Draft(draftPath)
		fill(t, store)
		if _, saved := store.Game(gameID); !saved || store.Settings().Theme != "fruit" || store.Statistics().Wins == 0 {
			t.Errorf("play does not go on with a newer %s", name)
		}
		store.RemoveGame(gameID, "")
		store.ClearDraft(draftPath)
		expectNotices(t, store, "newer version")
		if get(dir, name) != newer {
			t.Errorf("%s was changed", name)
		}
	}
}

// faulty is storage whose writes can be refused or held up.
type faulty struct {
	storage
	refused atomic.Pointer[string] // the ending of the names that cannot be written
	gate    chan struct{}
}

func (f *faulty) write(name string, data []byte) error {
	if f.gate != nil {
		<-f.gate
	}
	if ending := f.refused.Load(); ending != nil && strings.HasSuffix(name, *ending) {
		return errors.New("no space left on device")
	}
	return f.storage.write(name, data)
}

func TestAFullDiskGivesOneNoticeAndIsCaughtUpWith(t *testing.T) {
	for _, ending := range []string{"", "records.json", "records.json.bak"} {
		disk := &faulty{storage: newMemory()}
		disk.refused.Store(&ending)
		store := open(disk)
		fill(t, store)
		expectNotices(t, store, "no space left")
		if !isFilled(store) {
			t.Errorf("%q: play does not go on", ending)
		}
		disk.refused.Store(nil)
		if !isFilled(reopen(t, store)) || len(disk.list(replayFolder)) != 1 {
			t.Errorf("%q: something was lost or counted twice", ending)
		}
	}
}

func TestAFolderThatCannotBeMadeGivesANotice(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "file", "")
	store := Open(filepath.Join(dir, "file", "data"))
	fill(t, store)
	expectNotices(t, store, "you can play on")
}

func TestAReadOnlyFileIsRespected(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), []byte(`{"format": 1}`), 0o444); err != nil {
		t.Fatal(err)
	}
	store := Open(dir)
	fill(t, store)
	expectNotices(t, store, "permission denied")
}

func TestCallersDoNotWaitForTheDisk(t *testing.T) {
	disk := &faulty{storage: newMemory(), gate: make(chan struct{})}
	store, played := open(disk), recordtest.Deal(t, recordtest.Small, 1)
	for played.Move() {
		save(store, played.Game())
		finish(store, resultOf(played))
	}
	close(disk.gate)
	store = reopen(t, store)
	if saved, _ := store.Game(played.ID); saved.Moves != 12 || store.Statistics().Plays != 12 {
		t.Errorf("got %d moves and %+v", saved.Moves, store.Statistics())
	}
}

func TestSettingsKeepOtherPeoplesChanges(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "settings.json", "\ufeff{\"format\": 1,\r\n\"language\": \"zh_CN\", \"music_volume\": 70, \"window_width\": -5, \"full_screen\": true, \"later\": [1]}")
	first, second := Open(dir), Open(dir)
	expectNotices(t, first, `Did you mean "fullscreen"?`)
	want := defaultSettings()
	want.Language, want.Music = "zh", 1
	if got := first.Settings(); got != want {
		t.Errorf("got %+v", got)
	}
	muted, themed := want, want
	muted.Muted, muted.AnimationSpeed, themed.Theme, themed.LostNotice = true, math.NaN(), `"水果"`, false
	first.SetSettings(muted)
	second.SetSettings(themed)
	first.Flush()
	second.Flush()
	want, want.Muted = themed, true
	if got := openDir(t, dir).Settings(); got != want || !strings.Contains(get(dir, "settings.json"), "later") {
		t.Errorf("got %s", get(dir, "settings.json"))
	}
}

func TestAMistypedSettingIsReportedWithItsLine(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "settings.json", "{\n\"format\": 1,\n\"muted\": \"yes\"\n}")
	expectNotices(t, Open(dir), `settings.json:3 is damaged: "muted" must be true or false`)
}

func TestLanguagesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{" zh ": "zh", "ｚｈ": "zh", "ZH-cn": "zh", "en_GB": "en", " ": "", "fr": ""} {
		dir := t.TempDir()
		put(t, dir, "settings.json", `{"format": 1, "language": "`+typed+`"}`)
		store := Open(dir)
		if got, told := store.Settings().Language, len(store.Notices()) > 0; got != want || told != (typed == "fr") {
			t.Errorf("%q: got %q; a notice: %v", typed, got, told)
		}
	}
}

func TestDraftsKeepTheirBytes(t *testing.T) {
	store := openDir(t, t.TempDir())
	drafts := map[string]string{"": "", "../a.yaml": "\xd6\xd0\xce\xc4", `C:\b.yaml`: "\ufeffa\x00\ufffd\r\n", "gone": "x"}
	for path, text := range drafts {
		store.SaveDraft(path, []byte(text))
	}
	store = reopen(t, store)
	store.Draft("gone")
	store.ClearDraft("gone")
	for _, store := range []*Store{store, reopen(t, store)} {
		for path, want := range drafts {
			if got, found := store.Draft(path); found != (path != "gone") || found && string(got) != want {
				t.Errorf("%q: got %q", path, got)
			}
		}
		if got := store.Drafts(); !slices.Equal(got, []string{"", "../a.yaml", `C:\b.yaml`}) {
			t.Errorf("got %q", got)
		}
	}
}

func TestTwoEditorsOfOneLevelKeepADraftEach(t *testing.T) {
	dir := t.TempDir()
	first, second := openDir(t, dir), openDir(t, dir)
	first.SaveDraft(draftPath, []byte("first"))
	first.Flush()
	second.Draft(draftPath) // it is offered, as if left by a crash, and discarded
	second.ClearDraft(draftPath)
	second.SaveDraft(draftPath, []byte("second"))
	second.Flush()
	first.Refresh()
	first.Flush()

	recovered := map[string]bool{}
	for range 3 {
		next := Open(dir)
		if draft, found := next.Draft(draftPath); found {
			recovered[string(draft)] = true
		}
		next.ClearDraft(draftPath)
		next.Flush()
	}
	if left := Open(dir).Drafts(); !recovered["first"] || !recovered["second"] || len(left) > 0 {
		t.Errorf("recovered %v, and %v is left", recovered, left)
	}
}
