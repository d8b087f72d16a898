package profile

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/levels"
)

const (
	smallLevel   = "name: {en: Small, zh: 小}\nsize: 6x4\npictures: 3\ntime: 5:00\n"
	endlessLevel = "size: 6x4\npictures: 3\ntime: 5:00\nrefill: endless\n"
	wordsLevel   = "pairs: [[one, 一], [two, 二], [three, 三], [four, 四]]\n"
	// variedLevel has every kind of cell, a reserve and a script with a timer.
	variedLevel = "name: {en: Varied, zh: 多样}\nlayout: |\n  ______\n  ??????\n  ?I????\n  1#??.1\npictures: 3\nrefill: 2\ntime: 5:00\nrules: [ice, {rising: {seconds: 9}}]\n"
)

var someDay = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// table is a game being played by a simulated player.
type table struct {
	*session.Session
	level *levels.Level
	seed  uint64
}

func deal(t testing.TB, text string, seed uint64) table {
	t.Helper()
	level, problems := levels.Parse(files.Disk("level.yaml"), text, nil)
	if level == nil {
		t.Fatal(problems)
	}
	return dealLevel(t, level, seed)
}

func dealLevel(t testing.TB, level *levels.Level, seed uint64) table {
	played := must(session.New(level.Recipe.Rules, must(level.Recipe.Deal(context.Background(), seed)), level.Aids))
	t.Cleanup(played.Close)
	return table{played, level, seed}
}

// move thinks for a while and takes a pair, and reports whether it could.
func (g table) move() bool {
	g.Advance(1234 * time.Millisecond)
	pairs := must(g.State().LegalPairs(nil, 1))
	if g.State().Outcome().Status != engine.Playing || len(pairs) == 0 {
		return false
	}
	g.Pick(pairs[0].A)
	return g.Pick(pairs[0].B) == session.Matched
}

func (g table) moves(count int) table {
	for i := 0; i < count && g.move(); i++ {
	}
	return g
}

func (g table) game() Game {
	return Game{Name: "pack/level", Source: g.level.Source, Seed: g.seed, Record: g.Record()}
}

func (g table) result() Result {
	state := g.State()
	return Result{
		Game: g.game(), Fingerprint: g.level.Fingerprint(), Won: state.Outcome().Status == engine.Won, Stars: g.level.Stars(state),
		Score: state.Score(), Pairs: state.Pairs(), BestCombo: 5, Time: g.Elapsed(), Date: someDay,
	}
}

func win(t testing.TB) Result {
	t.Helper()
	result := deal(t, smallLevel, 1).moves(12).result()
	if !result.Won {
		t.Fatal("the small level was not won")
	}
	return result
}

func openDir(t testing.TB, dir string) *Store {
	store := Open(dir)
	t.Cleanup(store.Close)
	return store
}

func reopen(t testing.TB, store *Store) *Store {
	store.Close()
	again := open(store.storage)
	t.Cleanup(again.Close)
	return again
}

func put(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func get(dir, name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }

// expectNotices wants one notice for each of the words, and each in both languages.
func expectNotices(t testing.TB, store *Store, words ...string) {
	t.Helper()
	store.Close()
	notices := store.Notices()
	if len(notices) != len(words) {
		t.Fatalf("got the notices %v, want %q", notices, words)
	}
	for i, notice := range notices {
		if chinese := notice.In(i18n.Chinese); !strings.Contains(notice.String(), words[i]) || chinese == notice.String() || strings.Contains(chinese, "%!") {
			t.Errorf("got the notice %q (%s), want %q in it", notice, chinese, words[i])
		}
	}
}
