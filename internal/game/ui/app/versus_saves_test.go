package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/game/versus"
)

// mirrors has every match send a mirror.
const mirrors = "layout: 1 1 2 2 3 3 4 4\nrules: [{rivalry: {send: [flip], marks: 0, shields: 0, combo: 1}}]"

func inAMatch(t testing.TB, level, rival string) (*driver, *matchScreen) {
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), level)
	d := newDriver(t, Options{Content: content.Options{Paths: []string{file}, Data: t.TempDir()}, Level: file})
	return d, d.startMatch(rival)
}

// killed gives a copy that has the files as they are now, with no word of warning to this one.
func (d *driver) killed() *driver {
	d.store.Flush()
	data := d.t.TempDir()
	if err := os.CopyFS(data, os.DirFS(d.options.Content.Data)); err != nil {
		d.t.Fatal(err)
	}
	options := d.options.Content
	options.Data = data
	return newDriver(d.t, Options{Content: options})
}

func (d *driver) continuedMatch() *matchScreen {
	d.t.Helper()
	d.click("continue")
	d.wait(time.Second)
	return d.top().(*matchScreen)
}

func describeMatch(m *versus.Match) string {
	text := fmt.Sprint(m.ID, m.Rival, m.Rounds(), m.Game().Match.Coming, m.Game().Match.RivalSeed)
	for _, board := range m.Boards(recordtest.SomeDay) {
		text += fmt.Sprintln(board.Record.Opening.Board.Rows(), board.Record.Steps, board.Score, board.Source)
	}
	return text
}

func TestAMatchOutlastsClosingAKillAndABackup(t *testing.T) {
	for name, interrupt := range map[string]func(*driver) *driver{
		"closing": (*driver).restart,
		"a kill":  (*driver).killed,
		"a move to another computer": func(d *driver) *driver {
			other := newDriver(d.t, Options{Content: content.Options{Paths: d.options.Content.Paths}})
			if err := other.store.Restore(recordtest.Must(d.store.Backup())); err != nil {
				d.t.Fatal(err)
			}
			other.frames(2)
			return other
		},
	} {
		t.Run(name, func(t *testing.T) {
			d, s := inAMatch(t, mirrors, "snail")
			goOn := func() {
				t.Helper()
				want := describeMatch(s.match)
				d = interrupt(d)
				s = d.continuedMatch()
				if got := describeMatch(s.match); got != want {
					t.Fatalf("got %s\nwant %s", got, want)
				}
			}
			d.finishRace(s, -1)
			goOn()
			d.expect("Snail wins the round!")
			d.click("next")
			d.playMatchPair(d.awaitRound())
			goOn()
			d.expect("You 0 : 1 Snail")
			d.click("resume")
			d.awaitRound()
			d.expect("Incoming: Mirror")
			d.wait(2 * versus.Warning)
			d.until("the mirror", func() bool { return !s.match.Round.Held() })
			if got := strings.Count(fmt.Sprint(s.match.Games[1].Record().Steps), "flip"); got != 1 {
				t.Errorf("the mirror that was on its way arrived %d times", got)
			}
			d.winMatch(s)
			d.expect("You win the match!")

			d = interrupt(d)
			matches := d.store.Matches()
			if len(d.store.Games()) != 0 || matches.Tallies["snail"] != (profile.Tally{Won: 1}) || d.store.Statistics().Plays != 0 {
				t.Fatalf("the records are %+v, and unfinished are %v", matches, d.store.Games())
			}
			boards, _ := filepath.Glob(filepath.Join(d.options.Content.Data, "*", "*.json"))
			if len(boards) != 6 {
				t.Errorf("the files are %v", boards)
			}
			for _, board := range boards {
				wantVerifiedAlone(t, board)
			}
		})
	}
}

func TestAMatchFollowsAnotherWindowAndCountsOnce(t *testing.T) {
	first, s := inAMatch(t, mirrors, versus.Friend)
	first.playMatchPair(s)
	first.press("p")

	second := first.again()
	other := second.continuedMatch()
	second.click("resume")
	second.finishRace(second.awaitRound(), 1)
	first.hearNews(second)
	first.expect("Orange wins the round!")
	s = first.top().(*matchScreen)
	if got, want := describeMatch(s.match), describeMatch(other.match); got != want {
		t.Fatalf("got %s\nwant %s", got, want)
	}

	second.click("next")
	second.finishRace(second.awaitRound(), 1)
	first.hearNews(second)
	first.expect("ended in another window")
	first.Close()
	if d := second.killed(); d.store.Matches().Tallies[versus.Friend] != (profile.Tally{Lost: 1}) || len(d.store.Games()) != 0 {
		t.Errorf("the records are %+v, and unfinished are %v", d.store.Matches(), d.store.Games())
	}
}

func TestTheLobbyContinuesAMatchAndAsksBeforeGivingItUp(t *testing.T) {
	d, _ := inAMatch(t, mirrors, "fox")
	d.Back()
	if len(d.store.Games()) != 0 {
		t.Error("a match with no move is kept")
	}
	d.finishRace(d.startMatch("fox"), 0)
	d.Back()
	d.expect("Continue (1 : 0)")
	d.click("start")
	s := d.top().(*matchScreen)
	d.expect("You win the round!")
	if d.Address().Game != s.match.ID {
		t.Errorf("a reload would come to %+v", d.Address())
	}
	d.Back()
	d.open(s.match.Name, &s.match.Games[0].Seed)
	d.awaitGame()
	if d.inPlay().game.ID == s.match.ID {
		t.Error("playing the level alone took up the match")
	}
	d.Back()
	d.frames(2)
	d.click("new")
	d.expect("Give this match up?")
	d.wait(time.Second)
	d.click("discard")
	if s = d.awaitRound(); len(s.match.Rounds()) != 0 || len(d.store.Games()) != 0 || len(d.store.Matches().Tallies) != 0 {
		t.Errorf("the new match starts at %v, beside %v", s.match.Rounds(), d.store.Games())
	}
}

func TestASavedMatchThatIsDamagedGivesWayToItsBackup(t *testing.T) {
	d, s := inAMatch(t, mirrors, "falcon")
	d.finishRace(s, -1)
	want, data := describeMatch(s.match), d.options.Content.Data
	d.Close()
	file := filepath.Join(data, "games", s.match.ID+".json")
	text := string(recordtest.Must(os.ReadFile(file)))
	first, second, _ := strings.Cut(text, `"second"`)
	for _, damaged := range []string{
		first + `"second"` + strings.Replace(second, `"at_ms":`, `"at_ms":1`, 1),
		strings.Replace(text, `"rounds":[1]`, `"rounds":[0]`, 1), strings.Replace(text, `"rounds":[1]`, `"rounds":[1,1,1]`, 1),
	} {
		save(t, file, damaged)
		d = d.again()
		if got := describeMatch(d.continuedMatch().match); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
		d.expect("Its backup is in use")
		d.Close()
	}
}

func TestRecordsThatAreShownHaveTheirPluginsArt(t *testing.T) {
	d, s := inAMatch(t, mirrors, "snail")
	want := len(s.seating.seats[0].View.Look.Art)
	d.playMatchPair(s)
	d = d.killed()
	s = d.continuedMatch()
	got := []int{len(s.seating.seats[0].View.Look.Art)}
	d.click("resume")
	d.winMatch(d.awaitRound())
	d.click("watch")
	replay := d.top().(*matchReplayScreen)
	d.raceOwn(replay.boards[0], 0)
	got = append(got, len(replay.seating.seats[0].View.Look.Art), len(d.awaitRace().seating.seats[1].View.Look.Art))
	if want == 0 || fmt.Sprint(got) != fmt.Sprint([]int{want, want, want}) {
		t.Errorf("a continued match, its replay and a ghost have %v pictures, want %d", got, want)
	}
}
