package record_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/files"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/jsonfile"
	"lianliankan/levels"
)

func put(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// takeUp opens a saved game's file as Continue does.
func takeUp(data []byte) (*record.Play, error) {
	game, _, err := record.Decode("game.json", data)
	if err != nil {
		return nil, err
	}
	playback, err := game.Playback(nil)
	if err != nil {
		return nil, err
	}
	if err := playback.VerifyWhole(); err != nil {
		return nil, err
	}
	return playback.Resume(), nil
}

func reopened(game record.Game) *record.Play {
	return recordtest.Must(takeUp(recordtest.Must(record.Encode(game, nil))))
}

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
	return fmt.Sprint(state.Places(), state.Score(), state.Outcome(), s.Elapsed(), left, limited, combo, lapse, s.Left(), s.CanUndo(), s.CanRedo(), s.Ranked(), s.BestCombo())
}

func TestContinueRestoresPositionClockAndHistory(t *testing.T) {
	check(t, func(r *rapid.T) {
		played := recordtest.Deal(t, rapid.SampledFrom([]string{recordtest.Small, recordtest.Endless, recordtest.Words, recordtest.Varied}).Draw(r, "level"), rapid.Uint64().Draw(r, "seed"))
		defer played.Close()
		wait := func() bool { played.Advance(5 * time.Second); return true }
		actions := []func() bool{played.Move, played.Move, played.Move, wait, played.Undo, played.Redo, played.Shuffle, played.Hint}
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, len(actions)-1), 0, 25).Draw(r, "actions") {
			actions[action]()
		}
		if err := verify(played.Game(), new(played.Result(recordtest.SomeDay))); err != nil {
			r.Fatal(err)
		}
		restored := reopened(played.Game())
		if restored.Origin != played.Origin {
			r.Fatalf("got %+v", restored.Origin)
		}
		defer restored.Close()
		for _, next := range []func(*session.Session) bool{(*session.Session).Redo, (*session.Session).Undo, (*session.Session).Undo, (*session.Session).Redo} {
			if got, want := describe(restored.Session), describe(played.Session); got != want {
				r.Fatalf("got  %s\nwant %s", got, want)
			}
			next(restored.Session)
			next(played.Session)
		}
	})
}

func TestContinueOutlivesTheLevelsFiles(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "level.yaml", recordtest.Small+"rules: [mine]\n")
	put(t, dir, "mine.lua", "return { api = 1, on_match = function(game) game:add_score(7) end }")
	level, problems := levels.Load(files.Disk(dir).Join("level.yaml"), nil)
	if level == nil {
		t.Fatal(problems)
	}
	game := recordtest.DealLevel(t, level, math.MaxUint64).After(3).Game()
	game.Untimed = true
	put(t, dir, "level.yaml", "broken: [")
	put(t, dir, "mine.lua", "broken(")
	restored := reopened(game)
	defer restored.Close()
	if _, limited := restored.TimeLeft(); limited || restored.State().Score() != 81 || restored.Seed != math.MaxUint64 {
		t.Errorf("got %s with the seed %d", describe(restored.Session), restored.Seed)
	}
}

func verify(game record.Game, claim *record.Result) error {
	playback, err := game.Playback(nil)
	if err != nil {
		return err
	}
	return playback.Verify(claim)
}

func TestSeekingShowsWhatWatchingShows(t *testing.T) {
	for seed := range uint64(12) {
		played := recordtest.Deal(t, recordtest.Varied, seed).After(3)
		played.Undo()
		played.Advance(20 * time.Second)
		played.After(40)
		watched, sought := recordtest.Must(played.Game().Playback(nil)), recordtest.Must(played.Game().Playback(nil))
		var seen []string
		show := func(p *record.Playback, second int) string {
			if err := p.SeekTo(time.Duration(second) * time.Second); err != nil {
				t.Fatal(err)
			}
			state := p.Session().State()
			return fmt.Sprint(state.Places(), state.Score(), state.Outcome(), p.Session().Elapsed(), p.Session().BestCombo())
		}
		for second := range int(watched.Length().Seconds()) + 2 {
			seen = append(seen, show(watched, second))
		}
		if got, want := record.ResultOf(watched.Level, watched.Session()), record.ResultOf(played.Level, played.Session); got != want {
			t.Errorf("seed %d: the replay ends with %+v, and the game with %+v", seed, got, want)
		}
		random := engine.Random(seed)
		for range 30 {
			if second := random.Below(len(seen)); show(sought, second) != seen[second] {
				t.Fatalf("seed %d, at %d s: got\n%s\nwant\n%s", seed, second, show(sought, second), seen[second])
			}
		}
	}
}

func TestNoWrongDigitInAMoveGoesUnnoticed(t *testing.T) {
	played := recordtest.Deal(t, recordtest.Small, 1).After(4)
	played.Shuffle()
	played.After(2).Undo()
	sound := recordtest.Must(record.Encode(played.Game(), nil))
	tried := 0
	for at := strings.Index(string(sound), `"moves"`); at < len(sound); at++ {
		if digit := sound[at]; digit >= '0' && digit <= '9' {
			wrong := []byte(string(sound))
			wrong[at] = '0' + (digit-'0'+1)%10
			if _, err := takeUp(wrong); err == nil {
				t.Errorf("accepted: …%s", wrong[at-20:at+1])
			}
			tried++
		}
	}
	if tried < 80 {
		t.Errorf("only %d digits were tried", tried)
	}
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
		game, claim, err := record.Read(files.Disk(dir).Join("record.json"))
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
		{sound, strings.Repeat(" ", jsonfile.Limit+1), "larger than the limit"},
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
		{moves, strings.Repeat(`{"kind":"wait"},`, 250_000) + moves, "more than the limit"},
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
	game := recordtest.Deal(t, recordtest.Varied, 1).After(1).Game()
	game.Record.Steps[0].Move.At = 3_600_000
	if err := verify(game, nil); err == nil || !strings.Contains(err.Error(), "timers") {
		t.Errorf("got %v", err)
	}
}

// Whatever is accepted must play without a panic, and must survive being saved again.
func TestMangledRecordsAreRefusedOrPlayable(t *testing.T) {
	sound := string(recordtest.Must(os.ReadFile("../profile/testdata/format1/game.json")))
	pieces := []string{"", "0", "9", "-1", "60", "9999", "#", "_", "I", " ", "null", "[]", `"`}
	for at := range len(sound) {
		if !strings.ContainsRune("0123456789#_", rune(sound[at])) {
			continue
		}
		restored, err := takeUp([]byte(sound[:at] + pieces[at%len(pieces)] + sound[at+1:]))
		if err != nil {
			continue
		}
		restored.Redo()
		restored.Close()
		again, err := takeUp(recordtest.Must(record.Encode(restored.Game(), nil)))
		if err != nil {
			t.Fatalf("changed at %d: %v", at, err)
		}
		again.Close()
	}
}
