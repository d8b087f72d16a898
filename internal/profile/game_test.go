package profile

import (
	"flag"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lianliankan/engine/session"
	"lianliankan/internal/base/files"
	"lianliankan/levels"
)

func check(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	rapid.Check(t, property)
}

// describe gives all that a player can see of a game.
func describe(s *session.Session) string {
	state := s.State()
	left, limited := s.TimeLeft()
	combo, lapse := s.Combo()
	return fmt.Sprint(state.Places(), state.Score(), state.Outcome(), s.Elapsed(), left, limited, combo, lapse, s.Left(), s.CanUndo(), s.CanRedo(), s.Ranked())
}

func TestContinueRestoresPositionClockAndHistory(t *testing.T) {
	check(t, func(r *rapid.T) {
		played := deal(t, rapid.SampledFrom([]string{smallLevel, endlessLevel, wordsLevel, variedLevel}).Draw(r, "level"), rapid.Uint64().Draw(r, "seed"))
		defer played.Close()
		wait := func() bool { played.Advance(5 * time.Second); return true }
		actions := []func() bool{played.move, played.move, played.move, wait, played.Undo, played.Redo, played.Shuffle, played.Hint}
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, len(actions)-1), 0, 25).Draw(r, "actions") {
			actions[action]()
		}
		store := Open("")
		store.SaveGame(played.game())
		saved, found := reopen(t, store).SavedGame()
		if !found || saved.Seed != played.seed || saved.Name != "pack/level" {
			r.Fatalf("got %+v", saved)
		}
		claim := played.result()
		if err := must(saved.Playback()).Verify(&claim); err != nil {
			r.Fatal(err)
		}
		_, restored, err := saved.Restore()
		if err != nil {
			r.Fatal(err)
		}
		defer restored.Close()
		for _, next := range []func(*session.Session) bool{(*session.Session).Redo, (*session.Session).Undo, (*session.Session).Undo, (*session.Session).Redo} {
			if got, want := describe(restored), describe(played.Session); got != want {
				r.Fatalf("got  %s\nwant %s", got, want)
			}
			next(restored)
			next(played.Session)
		}
	})
}

func TestContinueOutlivesTheLevelsFiles(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "level.yaml", smallLevel+"rules: [mine]\n")
	put(t, dir, "mine.lua", "return { api = 1, on_match = function(game) game:add_score(7) end }")
	level, problems := levels.Load(files.Disk(dir).Join("level.yaml"), nil)
	if level == nil {
		t.Fatal(problems)
	}
	played, store := dealLevel(t, level, math.MaxUint64).moves(3), Open("")
	game := played.game()
	game.Untimed = true
	store.SaveGame(game)
	put(t, dir, "level.yaml", "broken: [")
	put(t, dir, "mine.lua", "broken(")
	saved, _ := reopen(t, store).SavedGame()
	_, restored, err := saved.Restore()
	if err != nil {
		t.Fatal(err)
	}
	defer restored.Close()
	if _, limited := restored.TimeLeft(); limited || restored.State().Score() != 81 || saved.Seed != math.MaxUint64 {
		t.Errorf("got %s with the seed %d", describe(restored), saved.Seed)
	}
	store.ClearGame()
	if _, found := reopen(t, store).SavedGame(); found || len(store.storage.list(".")) > 0 {
		t.Error("the game was not cleared")
	}
}

func verify(game Game, claim *Result) error {
	playback, err := game.Playback()
	if err != nil {
		return err
	}
	return playback.Verify(claim)
}

func TestBadRecordsAreRefusedWithTheirCause(t *testing.T) {
	const moves = `{"kind":"match","from":[1,1],"to":[2,1],"at_ms":500},{"kind":"match","from":[3,1],"to":[4,1],"at_ms":900}`
	const shuffle = `{"kind":"shuffle","order":[0,1,2,3],"at_ms":0`
	const sound = `{"format":1,"seed":"1","played_ms":900,"level":{"main":"a.yaml","files":{"a.yaml":"layout: '????'\npictures: 2\nshuffles: 1"}},
		"opening":{"rows":["1 1 2 2"],"seed":"1"},"moves":[` + moves + `],
		"result":{"won":true,"score":30,"pairs":2,"stars":3,"time_ms":900}}`
	run := func(text string) error {
		dir := t.TempDir()
		put(t, dir, "record.json", text)
		game, claim, err := ReadRecord(files.Disk(dir).Join("record.json"))
		if err != nil {
			return err
		}
		return verify(game, claim)
	}
	if err := run("\ufeff" + sound); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{sound, "", "not valid JSON"},
		{sound, "[]", "not a file that the game wrote"},
		{sound, `{"format":1}`, "holds no level"},
		{sound, strings.Repeat(" ", maxFileBytes+1), "larger than the limit"},
		{`"format":1`, `"format":2,"moves":7`, "newer version"},
		{`"format":1,`, ``, "no format number"},
		{`"won":true`, `"won":1`, `record.json:3: "result.won"`},
		{`"played_ms":900`, `"played_ms":-1`, "played_ms"},
		{`pictures: 2`, `pictures: many`, "a.yaml:2"},
		{`["1 1 2 2"]`, `[]`, "1 to 60"},
		{`1 1 2 2`, strings.Repeat("1 ", 61), "1 to 60"},
		{`"1 1 2 2"`, `"1 1 2 2","1"`, "row 2"},
		{`1 1 2 2`, `1 1 2 65535`, `"65535"`},
		{`1 1 2 2`, `1 1 2 x`, `"x"`},
		{`1 1 2 2`, `1 1 3 3`, "not one that the level deals"},
		{`1 1 2 2`, `1 1 _ _`, "not one that the level deals"},
		{`1 1 2 2`, `1 1 2 2 .`, "not one that the level deals"},
		{`1 1 2 2`, `1 1 2 2Q`, "not one that the level deals"},
		{`"rows"`, `"reserve":"1 0","rows"`, "opening.reserve"},
		{`1 1 2 2`, `1 2 1 2`, "move 1 of the record is illegal: its tiles do not match"},
		{`[4,1]`, `[60,60]`, "move 2 of the record is illegal: there is no tile at one of its ends"},
		{`[4,1]`, `[4,-1]`, "move 2 has"},
		{`[4,1]`, `[4]`, "move 2 has"},
		{`"match"`, `"jump"`, "move 1 has"},
		{`"at_ms":900`, `"at_ms":9000000000000000000`, "move 2 has"},
		{`"at_ms":900`, `"at_ms":400`, "earlier than"},
		{moves, moves + "," + moves[53:], "has already ended"},
		{moves, `{"kind":"shuffle","order":[0,0,9,-1]}`, "does not rearrange"},
		{moves, shuffle + `},` + shuffle + `}`, "no more shuffles"},
		{moves, shuffle + `,"automatic":true}`, "could still go"},
		{moves, strings.Repeat(`{"kind":"wait"},`, maxMoves) + moves, "more than the limit"},
		{moves, moves[:52], `"won" as true`},
		{`"score":30`, `"score":31`, `"score" as 31, but its moves give 30`},
		{`"stars":3`, `"stars":4`, `"stars"`},
		{`"time_ms":900`, `"time_ms":899`, `"time_ms"`},
	} {
		if err := run(strings.Replace(sound, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %.60s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAMoveCannotRunTimersForHours(t *testing.T) {
	game := deal(t, variedLevel, 1).moves(1).game()
	game.Record.Steps[0].Move.At = maxMillis
	if err := verify(game, nil); err == nil || !strings.Contains(err.Error(), "timers") {
		t.Errorf("got %v", err)
	}
}

// Whatever is accepted must play without a panic, and must survive being saved again.
func TestMangledRecordsAreRefusedOrPlayable(t *testing.T) {
	sound := get("testdata/format1", "game.json")
	pieces := []string{"", "0", "9", "-1", "60", "9999", "#", "_", "I", " ", "null", "[]", `"`}
	for at := range len(sound) {
		if !strings.ContainsRune("0123456789#_", rune(sound[at])) {
			continue
		}
		game, _, err := decodeGame("game.json", []byte(sound[:at]+pieces[at%len(pieces)]+sound[at+1:]))
		if err != nil {
			continue
		}
		_ = verify(game, nil)
		if _, restored, err := game.Restore(); err == nil {
			restored.Redo()
			restored.Close()
		}
		if _, _, err := decodeGame("game.json", must(encodeGame(game, nil))); err != nil {
			t.Errorf("changed at %d: %v", at, err)
		}
	}
}

func BenchmarkSaveGame(b *testing.B) {
	played, store := deal(b, "size: 16x10\npictures: 20\n", 1).moves(70), openDir(b, b.TempDir())
	b.Run("caller", func(b *testing.B) {
		for b.Loop() {
			store.SaveGame(played.game())
		}
	})
	b.Run("to disk", func(b *testing.B) {
		for b.Loop() {
			store.SaveGame(played.game())
			store.Close()
		}
	})
}
