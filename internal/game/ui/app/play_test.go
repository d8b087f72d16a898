package app

import (
	"fmt"
	"image"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

const plainLevel = "size: 8x6\npictures: 6\ntime: 60\n"

func TestPicksAndTheirSignals(t *testing.T) {
	d, _ := playing(t, "outside: false\nlayout: |\n  1221\n  3443\n")
	selected := func() engine.Point { p, _ := d.inPlay().game.Selection(); return p }
	for _, step := range []struct{ pick, want engine.Point }{
		{engine.Point{X: 1, Y: 1}, engine.Point{X: 1, Y: 1}},
		{engine.Point{X: 1, Y: 1}, engine.Point{}},
		{engine.Point{X: 2, Y: 2}, engine.Point{X: 2, Y: 2}},
		{engine.Point{X: 1, Y: 1}, engine.Point{X: 1, Y: 1}},
		{engine.Point{X: 4, Y: 1}, engine.Point{X: 4, Y: 1}},
	} {
		d.pick(step.pick.X, step.pick.Y)
		if selected() != step.want {
			t.Fatalf("after a click on %v the selection is %v", step.pick, selected())
		}
	}
	d.expect("The fence keeps lines inside this board.")
	d, _ = playing(t, "layout: |\n  123\n  213\n")
	d.match(engine.Pair{A: engine.Point{X: 1, Y: 1}, B: engine.Point{X: 2, Y: 2}})
	d.expect("No line with at most 2 turns joins these two.")
}

func TestInputDoesNotWaitForAnimation(t *testing.T) {
	d, _ := playing(t, "gravity: down\nlayout: |\n  12\n  33\n  12\n")
	d.match(engine.Pair{A: engine.Point{X: 1, Y: 2}, B: engine.Point{X: 2, Y: 2}})
	d.pick(1, 1) // its tile is still drawn here, but has fallen
	if p, has := d.inPlay().game.Selection(); has {
		t.Errorf("a click on an emptied cell selected %v", p)
	}
	d.pick(1, 2)
	if p, _ := d.inPlay().game.Selection(); d.state().Board().At(p).Picture != 1 {
		t.Errorf("the selection is %v, not the fallen tile", p)
	}
}

func TestPauseHidesTheBoardAndKeepsTheTime(t *testing.T) {
	for name, pause := range map[string]func(*driver){
		"key":        func(d *driver) { d.input.Keys = []kit.Key{"p"} },
		"focus lost": func(d *driver) { d.input.Unfocused = true },
	} {
		t.Run(name, func(t *testing.T) {
			d, _ := playing(t, plainLevel)
			d.wait(time.Second)
			before := d.inPlay().game.Elapsed()
			pause(d)
			d.step(7 * time.Millisecond)
			d.wait(2 * time.Minute)
			if _, shown := d.widget("board"); shown || slices.ContainsFunc(d.Ops, isTilePicture) {
				t.Error("the board is shown")
			}
			d.input.Unfocused, d.input.Keys = false, []kit.Key{"p"}
			d.step(time.Second)
			d.step(5 * time.Millisecond)
			if got := d.inPlay().game.Elapsed() - before; got != 12*time.Millisecond {
				t.Errorf("%v passed on the clock, want 12ms", got)
			}
		})
	}
}

func isTilePicture(op kit.Op) bool { return reflect.TypeOf(op.Art).Name() == "pictureArt" }

func TestTheLastPairWinsAtZero(t *testing.T) {
	d, _ := playing(t, "time: 2\nlayout: |\n  11\n")
	d.pick(1, 1)
	d.input.Pointer = d.inPlay().table.View.Geometry.Rect(engine.Point{X: 2, Y: 1}).Centre().Times(d.Scale)
	d.input.Left.Pressed = true
	d.step(2500 * time.Millisecond)
	d.wait(time.Second)
	d.expect("Cleared!")
}

func TestResults(t *testing.T) {
	d, _ := playing(t, "size: 4x2\npictures: 2\n")
	d.wait(65 * time.Second)
	d.playAny(4)
	d.wait(3 * time.Second)
	for _, text := range []string{"Cleared!", "1:05", "100", "New best!", "All three stars!"} {
		d.expect(text)
	}

	d, _ = playing(t, plainLevel)
	opening := d.state().Board().Rows()
	d.playAny(1)
	d.wait(62 * time.Second)
	d.expect("Time's up")
	d.click("same")
	d.awaitGame()
	if !reflect.DeepEqual(d.state().Board().Rows(), opening) {
		t.Error("the same deal is another")
	}
	d.press("n")
	d.awaitGame()
	if reflect.DeepEqual(d.state().Board().Rows(), opening) {
		t.Error("the new deal is the same")
	}
}

func TestOneStrayKeyDoesNotCostTheGame(t *testing.T) {
	for _, key := range []kit.Key{"r", "n", "w"} {
		d, _ := playing(t, plainLevel)
		d.playAny(1)
		game := d.inPlay().game
		d.press(key)
		if d.inPlay().game != game || !game.Ranked() {
			t.Errorf("one press of %s gave the game up", key)
		}
		d.press(key)
		if d.inPlay().game == game && game.Ranked() {
			t.Errorf("two presses of %s did nothing", key)
		}
	}
}

func TestAidsByButton(t *testing.T) {
	d, _ := playing(t, plainLevel)
	d.click("hint")
	pair, winning, _ := d.inPlay().game.Hinted()
	d.match(pair)
	after := d.state().Board().Rows()
	d.click("undo")
	undone := d.state().Board().Count()
	d.click("redo")
	if !winning || undone != 48 || !reflect.DeepEqual(d.state().Board().Rows(), after) {
		t.Errorf("winning hint: %v; %d tiles after undo", winning, undone)
	}
	d.click("shuffle")
	if left := d.inPlay().game.Left(); left.Hints != 2 || left.Shuffles != 2 || reflect.DeepEqual(d.state().Board().Rows(), after) {
		t.Errorf("left %+v after a hint and a shuffle", left)
	}
}

// trap is lost by taking the middle two 1s first, and won from the ends.
const trap = "turns: 0\nlayout: |\n  1 1 1 . 2\n  . . . . .\n  . . 1 . 2\n"

func TestALostPositionOffersARewind(t *testing.T) {
	d, _ := playing(t, trap)
	d.match(engine.Pair{A: engine.Point{X: 2, Y: 1}, B: engine.Point{X: 3, Y: 1}})
	d.expect("This position leads to a dead end.")
	d.expect("Rewind 1 move")
	d.click("rewind")
	d.expectNo("dead end")
	if d.state().Board().Count() != 6 {
		t.Errorf("%d tiles after the rewind", d.state().Board().Count())
	}
}

func TestWatchingTheSolutionSetsNoRecord(t *testing.T) {
	d, _ := playing(t, plainLevel+"gravity: inward\n")
	d.press("w")
	d.wait(25 * time.Second)
	d.expect("Cleared!")
	d.expect("This game sets no record.")
	if d.store.Statistics().Plays != 0 {
		t.Error("it was recorded")
	}
}

func TestKeysAloneClearABoard(t *testing.T) {
	d, _ := playing(t, "layout: |\n  12\n  12\n")
	d.press(kit.Down, kit.Space, kit.Down, kit.Enter, kit.Right, kit.Enter, kit.Down, kit.Enter)
	d.wait(time.Second)
	d.expect("Cleared!")
}

func TestTouchClearsABoardTurnedForAPhone(t *testing.T) {
	d, _ := playing(t, "size: 16x10\npictures: 8\n")
	d.input.Size, d.input.DeviceScale, d.input.Touch = image.Pt(1170, 2532), 3, true
	d.frames(2)
	g := d.inPlay().table.View.Geometry
	if width := g.Cell.X * d.Scale / 3; !g.Turned || width < 32 {
		t.Errorf("turned: %v; a tile is %.0f points wide", g.Turned, width)
	}
	d.playAny(80)
	if d.state().Outcome().Status != engine.Won {
		t.Errorf("%d tiles are left", d.state().Board().Count())
	}
}

func TestContinueRestoresThePositionClockAndUndo(t *testing.T) {
	d, file := playing(t, plainLevel)
	d.playAny(3)
	d.wait(5 * time.Second)
	position, elapsed := d.state().Board().Rows(), d.inPlay().game.Elapsed()
	d.Close()
	save(t, file, "size: 2x2\npictures: 1\n")

	d = newDriver(t, Options{Content: content.Options{Data: d.options.Content.Data}})
	d.click("continue")
	if got := d.inPlay().game.Elapsed() - elapsed; !reflect.DeepEqual(d.state().Board().Rows(), position) || got.Abs() > 3*frameTime {
		t.Errorf("the clock is off by %v, and the board is %v", got, d.state().Board().Rows())
	}
	d.press("z", "z", "z")
	if d.state().Board().Count() != 48 {
		t.Errorf("%d tiles after three undos", d.state().Board().Count())
	}
}

func TestAFinishedGameCanBeWatchedAgain(t *testing.T) {
	d, _ := playing(t, plainLevel)
	d.press("s")
	d.playAny(24)
	score := d.state().Score()
	d.wait(time.Second)
	d.click("leave")
	d.click("records")
	d.click("replays")
	d.click("replay/" + d.store.Replays()[0].ID)
	d.wait(30 * time.Second)
	d.expect(fmt.Sprint("Cleared!  Score ", score))
	if d.store.Statistics().Plays != 1 {
		t.Errorf("statistics: %+v", d.store.Statistics())
	}
}

func TestUntimedRecordsAreKeptApart(t *testing.T) {
	d, _ := playing(t, plainLevel)
	d.Settings.NoTimeLimits = true
	d.press("n")
	d.awaitGame()
	d.wait(2 * time.Minute)
	d.playAny(24)
	fingerprint := d.inPlay().game.Level.Fingerprint()
	if timed, untimed := d.store.Best(fingerprint, false), d.store.Best(fingerprint, true); timed.Wins != 0 || untimed.Wins != 1 {
		t.Errorf("timed %+v, untimed %+v", timed, untimed)
	}
}

func TestAScriptErrorTakesTheMoveBackAndStopsTheClock(t *testing.T) {
	folder := t.TempDir()
	save(t, filepath.Join(folder, "bad.lua"), "return { api = 1, on_match = function(game)\n  print('about to fail')\n  if game.time > 3 then error('oops') end\nend }\n")
	d := playingFile(t, save(t, filepath.Join(folder, "level.yaml"), plainLevel+"script: bad.lua\n"))
	d.playAny(1)
	d.wait(4 * time.Second)
	d.playAny(1)
	elapsed := d.inPlay().game.Elapsed()
	d.wait(5 * time.Second)
	for _, text := range []string{"bad.lua:3", "oops", "if game.time > 3"} {
		d.expect(text)
	}
	if d.state().Board().Count() != 46 || d.inPlay().game.Elapsed() != elapsed {
		t.Errorf("%d tiles, and the clock moved by %v", d.state().Board().Count(), d.inPlay().game.Elapsed()-elapsed)
	}
	d.click("continue")
	d.press("f3")
	d.expect("bad.lua:2: about to fail")
}

func TestAStillBoardGivesTheSameOps(t *testing.T) {
	d, _ := playing(t, "size: 16x10\npictures: 20\ntime: 5:00\n")
	d.playAny(1)
	d.until("the search, which may change the hint", func() bool { return !d.inPlay().game.Searching() })
	d.press("h")
	d.wait(10 * time.Second)
	redraws := 0
	for range 180 {
		before := slices.Clone(d.Ops)
		d.frames(1)
		if !kit.Damage(before, d.Ops).Empty() {
			redraws++
		}
	}
	if redraws != 3 {
		t.Errorf("%d frames of 180 differ from the one before; the clock accounts for 3", redraws)
	}
}

func TestNewDealIsOfferedOnlyIfItCanDiffer(t *testing.T) {
	for text, want := range map[string]bool{
		smallBoard:               true,
		smallBoard + "seed: 7\n": false,
		"layout: '1122'\n":       false,
	} {
		d, _ := playing(t, text)
		d.press("p")
		d.expect("Same deal")
		if got := strings.Contains(d.text(), "New deal"); got != want {
			t.Errorf("a new deal is offered: %t, for %q", got, text)
		}
	}
}

func TestF1OpensTheHelpAndStopsTheClock(t *testing.T) {
	d, _ := playing(t, "size: 4x2\npictures: 2\n")
	table := d.inPlay()
	d.press("f1")
	if _, helping := d.top().(*helpScreen); !helping || !table.game.Paused() {
		t.Errorf("the screen is %T; paused: %v", d.top(), table.game.Paused())
	}
}
