package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/table"
)

// tableInHand is the player's own, in a game or a race.
func (d *driver) tableInHand() *table.Table {
	if s, races := d.top().(*ghostScreen); races {
		return s.seating.seats[0].Table
	}
	return d.inPlay().table
}

// playAtPace clicks so many pairs away, or fewer if the game ends, and waits before each.
func (d *driver) playAtPace(pace time.Duration, moves int) {
	t := d.tableInHand()
	for ; moves > 0 && t.Playing(); moves-- {
		d.until("the shuffle", func() bool { return !t.Game.Shuffling() && !t.Game.Paused() })
		d.wait(pace)
		if pairs, _ := t.Game.State().LegalPairs(nil, 1); len(pairs) > 0 && t.Playing() {
			d.clickAt(t.View.Geometry.Rect(pairs[0].A).Centre())
			d.clickAt(t.View.Geometry.Rect(pairs[0].B).Centre())
		}
	}
	if !t.Playing() {
		d.wait(3 * time.Second)
	}
}

// awaitRace waits out the countdown.
func (d *driver) awaitRace() *ghostScreen {
	d.t.Helper()
	d.until("the race", func() bool {
		s, races := d.top().(*ghostScreen)
		return races && d.themeCache.loads > 0 && !s.seating.seats[0].Loading()
	})
	s := d.top().(*ghostScreen)
	for began, tries := s.game.Elapsed(), 0; s.game.Elapsed() == began && tries < 100; tries++ {
		d.wait(100 * time.Millisecond)
	}
	return s
}

func finishedGame(t *testing.T, data, level string, pace time.Duration) *driver {
	d := newDriver(t, Options{Level: level, Content: content.Options{Data: data}})
	d.awaitGame()
	d.playAtPace(pace, 1000)
	return d
}

// copiedChallenge gives the link that the dialog copies.
func (d *driver) copiedChallenge() string {
	d.Settings.Site = "https://example.org/"
	d.click("challenge")
	d.wait(time.Second)
	d.click("share/copy")
	return d.ClipboardText()
}

func following(t *testing.T, link string) *driver {
	text, found := share.ChallengeIn(link)
	return newDriver(t, Options{Link: &Link{Challenge: text, IsChallenge: found}})
}

func TestRacingYourBestIsSavedContinuedAndRanked(t *testing.T) {
	data := t.TempDir()
	d := finishedGame(t, data, "classic/pocket", time.Second)
	first := d.inPlay().game.Game()
	d.click("race-best")
	s := d.awaitRace()
	d.playAtPace(500*time.Millisecond, 8)
	ghostPairs := s.seating.seats[1].Game.State().Pairs()
	if !record.SameOpening(s.game.Record().Opening, first.Record.Opening) || ghostPairs < 3 || ghostPairs > 5 {
		t.Fatalf("the ghost has %d pairs after 8 at twice its pace, or another deal", ghostPairs)
	}
	d.Close()

	d = newDriver(t, Options{Content: content.Options{Data: data}})
	d.click("continue")
	d.until("the race", func() bool { _, races := d.top().(*ghostScreen); return races })
	s = d.top().(*ghostScreen)
	if got := s.seating.seats[1].Game.State().Pairs(); got != ghostPairs || s.game.State().Pairs() != 8 {
		t.Fatalf("the race goes on from %d and %d pairs, want 8 and %d", s.game.State().Pairs(), got, ghostPairs)
	}
	d.awaitRace()
	d.playAtPace(500*time.Millisecond, 1000)
	d.expect("You win!")
	d.expect("New best!")
	if best := d.store.BestReplay(s.game.Fingerprint(), false); best != s.game.ID || len(d.store.Games()) != 0 {
		t.Errorf("the best is %s, want %s; unfinished are %v", best, s.game.ID, d.store.Games())
	}
	d.click("same")
	if again := d.awaitRace(); again.rival.result.Time.Milliseconds() != s.game.Elapsed().Milliseconds() {
		t.Errorf("racing again is against %v, though the best is now %v", again.rival.result.Time, s.game.Elapsed())
	}
}

func TestAChallengeGoesToAFriendAndComesBack(t *testing.T) {
	d := finishedGame(t, "", "classic/pocket", 300*time.Millisecond)
	friend := following(t, d.copiedChallenge())
	friend.expect("A challenge!")
	friend.wait(time.Second)
	friend.click("race")
	s := friend.awaitRace()
	if address := friend.Address(); !address.Shared || address.Game != s.game.ID {
		t.Errorf("a reload would not come back to the race: %+v", address)
	}
	friend.playAtPace(time.Second, 1000) // and so goes on after the ghost has finished
	friend.expect("Your friend wins")
	if !friend.store.Cleared("classic/pocket") {
		t.Error("the friend's win does not count")
	}
	friend.click("challenge")
	friend.wait(time.Second)
	friend.click("share/file")
	friend.store.Flush()
	sent, _ := filepath.Glob(filepath.Join(friend.system.Device.Folder, "*"+share.ChallengeEnding))
	if len(sent) != 1 {
		t.Fatalf("the files are %v, and the screen shows %s", sent, friend.text())
	}
	d.Back()
	d.input.Dropped = sent
	d.expect("You win!")
	d.expect("Your friend answers")

	whole := recordtest.Must(os.ReadFile(sent[0]))
	d.input.Dropped = []string{save(t, sent[0], string(whole[:len(whole)/2]))}
	d.expect("cut short or damaged")
}

func TestAnOpeningThatTheDealerDoesNotGiveSetsNoRecord(t *testing.T) {
	game := recordtest.Deal(t, recordtest.Small, 1).After(12).Game()
	game.Seed++
	link, _ := share.Challenge{Game: game}.Link("")
	d := following(t, link)
	d.expect("A challenge!")
	d.wait(time.Second)
	d.click("race")
	d.awaitRace()
	d.playAtPace(100*time.Millisecond, 1000)
	d.expect("You win!")
	d.expect("sets no record")
	if d.store.Statistics().Plays != 0 {
		t.Error("it was counted")
	}
}

func TestAnyReplayCanBeRaced(t *testing.T) {
	d := finishedGame(t, "", "classic/pocket", 100*time.Millisecond)
	d.openReplay(d.inPlay().game.ID)
	d.frames(3)
	d.click("race")
	s := d.awaitRace()
	d.Back()
	d.open("classic/pocket", &s.game.Seed)
	d.awaitGame()
	if d.inPlay().game.Ghost != "" {
		t.Error("opening the level took up the race without its ghost")
	}
}

func TestTheDailysResultSpoilsNothing(t *testing.T) {
	d := finishedGame(t, "", "daily/today", time.Second)
	d.click("copy-result")
	lines := strings.Split(d.ClipboardText(), "\n")
	if len(lines) != 4 || lines[0] != "Lianliankan Daily 2030-05-17" || lines[2] != strings.Repeat("🟩", 8) || !strings.Contains(lines[3], "1-day streak") {
		t.Errorf("got %q", lines)
	}
}

func TestAnArcadeRunIsContinuedAndALostOneMakesTheTable(t *testing.T) {
	data := t.TempDir()
	d := newDriver(t, Options{Level: "arcade/short-run", Content: content.Options{Data: data}})
	d.Settings.NoTimeLimits = true
	d.awaitGame()
	d.playAtPace(100*time.Millisecond, 26)
	score := d.state().Score()
	d.Close()

	d = newDriver(t, Options{Content: content.Options{Data: data}})
	d.click("continue")
	d.awaitGame()
	d.inPlay().resume()
	if d.state().Score() != score || d.state().Gravity() != engine.Down || d.inPlay().game.Left().Hints != 4 {
		t.Fatalf("the run goes on with %d points, gravity %v and %+v", d.state().Score(), d.state().Gravity(), d.inPlay().game.Left())
	}
	d.wait(2 * time.Minute)
	d.expect("Number 1 in the high scores.")
	d.click("scores")
	d.expect("2/5")
	d.click("race-best")
	d.awaitRace()
	d.playAtPace(100*time.Millisecond, 1000)
	d.expect("You win!")
}

func TestARaceFollowsAnotherWindow(t *testing.T) {
	options := Options{Content: content.Options{Data: t.TempDir()}}
	first := finishedGame(t, options.Content.Data, "classic/pocket", time.Second)
	first.click("race-best")
	first.awaitRace()
	first.playAtPace(100*time.Millisecond, 2)
	first.press("p")
	first.store.Flush()

	second := newDriver(t, options)
	second.click("continue")
	second.wait(time.Second)
	second.click("resume")
	second.awaitRace()
	second.playAtPace(100*time.Millisecond, 3)
	second.Close()
	first.until("the other window's moves", func() bool {
		first.wait(time.Second)
		s, races := first.top().(*ghostScreen)
		return races && s.paused && s.game.State().Pairs() == 5
	})
}
