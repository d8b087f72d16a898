package app

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// padTo presses a gamepad's pad toward a widget until it has the focus, and then A.
func (d *driver) padTo(id string) {
	d.t.Helper()
	d.input.Gamepad = true
	d.wait(time.Second)
	for step := 0; !d.Focused(id); step++ {
		goal, found := d.widget(id)
		if !found || step > 40 {
			d.t.Fatalf("the pad does not lead to %s on %T, among %v", id, d.top(), d.Widgets())
		}
		way := kit.Vec{Y: 1}
		for _, widget := range d.Widgets() {
			if d.Focused(widget.ID) {
				way = goal.Centre().Sub(widget.Rect.Centre())
			}
		}
		switch {
		case math.Abs(way.Y) > goal.H/2 && way.Y > 0:
			d.press(kit.Down)
		case math.Abs(way.Y) > goal.H/2:
			d.press(kit.Up)
		case way.X > 0:
			d.press(kit.Right)
		default:
			d.press(kit.Left)
		}
	}
	d.press(kit.Enter)
}

func (d *driver) expectAllInReach() {
	d.t.Helper()
	if missed := d.outOfReach(); len(missed) > 0 {
		d.t.Errorf("on %T, a gamepad cannot reach %v", d.top(), missed)
	}
}

// loseRun makes a few moves of the run in hand, and lets its clock run out.
func (d *driver) loseRun(moves int) {
	d.awaitGame()
	d.playAny(moves)
	for !d.inPlay().game.Over() {
		d.step(2 * time.Second)
	}
	d.wait(2 * time.Second)
}

func TestAGamepadAloneGoesOverTheMapIntoALevel(t *testing.T) {
	d := newDriver(t, Options{})
	d.padTo("levels")
	d.padTo("pack/campaign")
	d.expect("You are here")
	d.expectAllInReach()
	d.padTo("pack/campaign/orchard")
	d.padTo("level/" + d.packs().Pack("campaign").All()[0].Name)
	d.awaitGame()
}

func TestAGamepadReachesTheHighScoresEachWay(t *testing.T) {
	d := newDriver(t, Options{})
	seeScores := func() {
		t.Helper()
		d.padTo("scores")
		d.expectScreen(&highScoreScreen{})
		d.expectAllInReach()
		d.press(kit.Escape)
	}
	for _, id := range []string{"levels", "pack/arcade", "level/arcade/short-run"} {
		d.padTo(id)
	}
	d.loseRun(3)
	seeScores()
	d.padTo(newDealCommand.ID)
	d.awaitGame()
	d.press(kit.PadStart)
	seeScores()
	row := "best/" + d.inPlay().game.Fingerprint()
	d.leaveToTitle()
	d.padTo("records")
	d.until("the run's row", func() bool { _, listed := d.widget(row); return listed })
	d.padTo(row)
	d.expectScreen(&highScoreScreen{})
}

// TestMonkeyOnTheMapTheHighScoresAndTheEnding starts where a new player's monkey finds only locks and empty rows.
func TestMonkeyOnTheMapTheHighScoresAndTheEnding(t *testing.T) {
	d, _ := openFirstRelease(t)
	t.Chdir(t.TempDir())
	d.timeless, d.system.CanQuit = false, false
	var fingerprint string
	for moves := range 3 {
		d.open("arcade/short-run", nil)
		d.loseRun(moves + 1)
		fingerprint = d.inPlay().game.Fingerprint()
		d.leaveToTitle()
	}
	random, seen := engine.Random(*monkeySeed), map[string]bool{}
	for round := range 54 {
		start := []screen{&packScreen{name: "campaign"}, &highScoreScreen{fingerprint: fingerprint}, d.newEnding(d.packs().Pack("campaign"))}[round%3]
		d.push(start)
		d.input.Size = monkeySizes[round/3%len(monkeySizes)]
		for inputs := 0; inputs < 100 && d.top() == start; inputs++ {
			d.monkeyInput(&random, false)
		}
		seen[fmt.Sprintf("%T %T", start, d.top())] = true
		for range 20 {
			d.monkeyInput(&random, false)
		}
		d.leaveToTitle()
	}
	d.stderr.Reset() // it tells of the levels that the monkey has saved
	for _, want := range []string{"*app.packScreen *app.packScreen", "*app.packScreen *app.titleScreen", "*app.highScoreScreen *app.titleScreen", "*app.endingScreen *app.titleScreen"} {
		if !seen[want] {
			t.Errorf("the monkey never took the way %s, but only %v", want, seen)
		}
	}
}

func TestAChaptersCardsHaveTheMapsNumbers(t *testing.T) {
	d, _ := openFirstRelease(t)
	d.push(&packScreen{name: "campaign"})
	d.expect("Level 67")
	d.expect("The Harbour: Push the cargo")
	d.click("pack/campaign/harbour")
	d.expect("67 Give It a Shove")
}

func TestAFoeHasTheLastWord(t *testing.T) {
	for health, want := range map[int]string{1: "Victory! Captain Ink gives up!", 9: "Game over The tiles ran out first."} {
		d, _ := playing(t, fmt.Sprintf("layout: |\n  11\nrules: [{boss: {health: %d}}]\n", health))
		d.playAny(1)
		d.wait(2 * time.Second)
		if !strings.Contains(d.text(), want) {
			t.Errorf("the result is %q, and lacks %q", d.text(), want)
		}
	}
}

func TestAClosedEdgeIsShownAndExplained(t *testing.T) {
	const layout = "layout: |\n  1221\n"
	open, _ := playing(t, layout)
	d, _ := playing(t, layout+"outside: false\n")
	if posts := len(d.Ops) - len(open.Ops); posts < 10 {
		t.Errorf("a closed board has only %d more things drawn", posts)
	}
	d.pick(1, 1)
	d.pick(4, 1)
	d.expect("The fence keeps lines inside")
}

func TestADeadEndThatCostsALifeIsNotCalledFree(t *testing.T) {
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), "time: 60\nlayout: |\n  123\n  213\nrules: [run]\n")
	save(t, filepath.Join(filepath.Dir(file), "run.lua"), textOf(t, "../../../../levels/arcade/run.lua"))
	d := playingFile(t, file)
	d.pick(3, 1)
	d.pick(3, 2)
	d.expect("so the tiles were shuffled.")
	d.expect("Lives 1")
}

func TestAWonDailyLeadsWithItsResult(t *testing.T) {
	d := newDriver(t, Options{Level: "daily/today"})
	d.awaitGame()
	d.playAtPace(0, 1000)
	if !d.Focused("copy-result") {
		t.Errorf("Enter would not copy the result, on a screen of %q", d.text())
	}
}
