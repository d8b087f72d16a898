// Package recordtest plays games for tests, with a simulated player.
package recordtest

import (
	"testing"
	"time"

	"lianliankan/engine/session"
	"lianliankan/internal/files"
	"lianliankan/internal/game/record"
	"lianliankan/levels"
)

// Levels of each kind.
const (
	Small   = "name: {en: Small, zh: 小}\nsize: 6x4\npictures: 3\ntime: 5:00\n"
	Endless = "size: 6x4\npictures: 3\ntime: 5:00\nrefill: endless\n"
	Words   = "pairs: [[one, 一], [two, 二], [three, 三], [four, 四]]\n"
	// Varied has every kind of cell, a reserve and a script with a timer.
	Varied = "name: {en: Varied, zh: 多样}\nlayout: |\n  ______\n  ??????\n  ?I????\n  1#??.1\npictures: 3\nrefill: 2\ntime: 5:00\nrules: [ice, {rising: {seconds: 9}}]\n"
)

// SomeDay is when the games are played.
var SomeDay = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Level loads a level's text.
func Level(t testing.TB, text string) *levels.Level {
	t.Helper()
	level, problems := levels.Parse(files.Disk("level.yaml"), text, nil)
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

// Player is a game with its simulated player.
type Player struct{ *record.Play }

// Deal starts a game of a level's text, under the name pack/level.
func Deal(t testing.TB, text string, seed uint64) Player {
	t.Helper()
	return DealLevel(t, Level(t, text), seed)
}

// DealLevel is Deal for a level that is loaded.
func DealLevel(t testing.TB, level *levels.Level, seed uint64) Player {
	origin := record.Origin{ID: record.NewID(SomeDay), Name: "pack/level", Seed: seed}
	play := Must(record.Begin(origin, level, Must(level.Recipe.Deal(t.Context(), seed))))
	t.Cleanup(func() { play.Close() })
	return Player{play}
}

// Move thinks for a while and takes a pair, and reports whether it could.
func (p Player) Move() bool {
	p.Advance(1234 * time.Millisecond)
	pairs := Must(p.State().LegalPairs(nil, 1))
	if p.Over() || len(pairs) == 0 {
		return false
	}
	p.Pick(pairs[0].A)
	return p.Pick(pairs[0].B) == session.Matched
}

// After makes so many moves, or fewer if the game ends.
func (p Player) After(moves int) Player {
	for i := 0; i < moves && p.Move(); i++ {
	}
	return p
}
