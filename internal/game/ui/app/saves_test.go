package app

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// again starts another copy of the game on the same files, at its title.
func (d *driver) again() *driver {
	d.t.Helper()
	d.store.Flush()
	return newDriver(d.t, Options{Content: d.options.Content})
}

func (d *driver) restart() *driver {
	d.t.Helper()
	d.Close()
	return d.again()
}

func (d *driver) startOn(name string) {
	d.t.Helper()
	d.open(name, nil)
	d.awaitGame()
}

// hearNews gives the copy the second that it takes to learn of others' work.
func (d *driver) hearNews(from *driver) {
	from.store.Flush()
	d.wait(1100 * time.Millisecond)
	d.store.Flush()
	d.frames(3)
}

func TestEachLevelKeepsItsGameAndContinueTakesTheLatest(t *testing.T) {
	d := newDriver(t, Options{})
	d.startOn("classic/pocket")
	d.playAny(2)
	pocket := d.state().Board().Rows()
	d.startOn("classic/easy") // over the first, as a dropped level is
	d.playAny(1)
	easy := d.state().Board().Rows()

	d = d.restart()
	d.click("continue")
	if !reflect.DeepEqual(d.state().Board().Rows(), easy) {
		t.Error("Continue did not take the latest game")
	}
	d.press("p", "q")
	d.push(&packScreen{name: "classic"})
	d.expect("158 tiles left")
	d.click("level/classic/pocket")
	d.awaitGame()
	if !reflect.DeepEqual(d.state().Board().Rows(), pocket) {
		t.Error("the level's card did not take its game up")
	}
}

func TestAnotherDealOrVersionOfALevelLeavesItsGameAlone(t *testing.T) {
	d, file := playing(t, plainLevel)
	d.playAny(2)
	d.press("p", "q")
	d.open(file, new(uint64(77)))
	d.awaitGame()
	d.playAny(1)
	d.press("p", "q")
	save(t, file, plainLevel+"gravity: down\n")
	d.startOn(file)
	if games := d.store.Games(); d.state().Pairs() != 0 || d.state().Gravity() != engine.Down || len(games) != 2 || games[0].Seed != 77 || games[1].Pairs != 2 {
		t.Errorf("%d pairs are gone; saved: %+v", d.state().Pairs(), games)
	}
	d.press("p", "q")
	d.click("records")
	d.click("unfinished")
	oldest := d.store.Games()[1]
	d.click("game/" + oldest.ID)
	if d.state().Pairs() != 2 {
		t.Errorf("%d pairs are gone", d.state().Pairs())
	}
	d.press("q")
	d.click("discard/" + oldest.ID)
	d.click("discard")
	if len(d.restart().store.Games()) != 1 {
		t.Error("the game was not discarded")
	}
}

func TestMendingATypoBringsEveryMoveBack(t *testing.T) {
	const level = "size: 30x16\npictures: 40\n"
	for _, mend := range []string{"at once", "with another change", "while the game is closed"} {
		d, file := playing(t, level)
		d.playAny(60)
		position := d.state().Board().Rows()
		save(t, file, strings.Replace(level, "40", "2", 1))
		d.expect("of 60 moves were replayed. Change them back")
		switch mend {
		case "at once":
			save(t, file, level)
		case "with another change":
			save(t, file, level+"hints: 9\n")
		default:
			d.Close()
			save(t, file, level)
			d = d.again()
			d.click("continue")
		}
		d.expect("60 of 60 moves")
		if !reflect.DeepEqual(d.state().Board().Rows(), position) {
			t.Errorf("mended %s, the board is another", mend)
		}
	}
}

func TestATypoThatEndsTheGameIsNotFinal(t *testing.T) {
	d, file := playing(t, plainLevel)
	d.playAny(3)
	d.wait(10 * time.Second)
	save(t, file, strings.Replace(plainLevel, "60", "6", 1))
	d.until("the end", d.inPlay().game.Over)
	d.Close()
	save(t, file, plainLevel)
	d = d.again()
	d.click("continue")
	d.expect("3 of 3 moves")
	if d.inPlay().game.Over() || d.inPlay().game.Elapsed() < 10*time.Second {
		t.Errorf("%+v after %v", d.state().Outcome(), d.inPlay().game.Elapsed())
	}
}

func TestAWrongDigitInASaveBringsItsBackupAndANotice(t *testing.T) {
	d, _ := playing(t, plainLevel)
	d.playAny(6)
	d.Close()
	name := filepath.Join(d.options.Content.Data, "games", d.store.Games()[0].ID+".json")
	text := textOf(t, name)
	at := strings.LastIndex(text, `"from":[`) + len(`"from":[`)
	save(t, name, text[:at]+"9"+text[at+1:])
	d = d.again()
	d.click("continue")
	d.expect("is damaged")
	if d.state().Pairs() != 6 || !d.inPlay().game.Ranked() {
		t.Errorf("%d pairs", d.state().Pairs())
	}
}

func TestAnIdleCopyFollowsTheOtherAndCountsNothingTwice(t *testing.T) {
	idle, _ := playing(t, plainLevel)
	idle.playAny(2)
	idle.press("p")
	title, busy := idle.again(), idle.again()
	busy.click("continue")
	busy.resume()
	busy.playAny(5)
	idle.hearNews(busy)
	idle.expect("gone on in another window")
	if idle.state().Pairs() != 7 {
		t.Errorf("the idle copy shows %d pairs", idle.state().Pairs())
	}
	busy.playAny(17)
	idle.hearNews(busy)
	idle.expect("ended in another window")
	title.hearNews(busy)
	for _, d := range []*driver{title, idle, idle.restart()} {
		if _, offered := d.widget("continue"); offered || d.store.Statistics().Wins != 1 {
			t.Errorf("Continue is offered: %v; %+v", offered, d.store.Statistics())
		}
	}
}

func TestAnIdleCopyThatLeavesALostGameDoesNotEndTheOthers(t *testing.T) {
	idle, _ := playing(t, trap+"shuffles: 0\nstuck: lose\n")
	idle.match(engine.Pair{A: engine.Point{X: 2, Y: 1}, B: engine.Point{X: 3, Y: 1}})
	idle.playAny(1)
	idle.wait(time.Second)
	idle.expect("No moves left")
	busy := idle.again()
	busy.click("continue")
	busy.wait(time.Second)
	busy.press("b", "z")
	busy.store.Flush()
	if d := idle.restart(); len(d.store.Games()) != 1 || d.store.Statistics().Plays != 0 {
		t.Errorf("%+v and %+v", d.store.Games(), d.store.Statistics())
	}
}

func TestContinueRemembersWhatCameBeforeTheFirstPair(t *testing.T) {
	d, _ := playing(t, plainLevel)
	d.press("h")
	d = d.restart()
	d.click("continue")
	if _, _, showing := d.inPlay().game.Hinted(); !showing || d.inPlay().game.Left().Hints != 2 {
		t.Errorf("the hint shows: %v; %+v", showing, d.inPlay().game.Left())
	}

	d, _ = playing(t, plainLevel)
	d.wait(2 * time.Second)
	d.press("p")
	elapsed := d.inPlay().game.Elapsed().Truncate(time.Millisecond)
	d = d.restart()
	d.click("continue")
	d.expect("Paused")
	if d.inPlay().game.Elapsed() != elapsed {
		t.Errorf("the clock shows %v, not %v", d.inPlay().game.Elapsed(), elapsed)
	}

	d, _ = playing(t, plainLevel)
	d.press("p", "q")
	if len(d.store.Games()) > 0 {
		t.Error("a glance at a level left a game")
	}
}

func TestContinueRemembersTheBestCombo(t *testing.T) {
	d, _ := playing(t, plainLevel)
	d.playAny(17)
	d.wait(5 * time.Second)
	d = d.restart()
	d.click("continue")
	d.playAny(7)
	d.wait(2 * time.Second)
	d.expect("Best combo 17")
	if d.store.Statistics().BestCombo != 17 {
		t.Errorf("%+v", d.store.Statistics())
	}
}

func TestADailyCountsForTheDayOnWhichItWasBegun(t *testing.T) {
	d := newDriver(t, Options{})
	d.input.Date = time.Date(2030, 5, 17, 23, 58, 0, 0, time.UTC)
	d.frames(1)
	d.startOn("daily/today")
	d.playAny(1)
	begun := d.inPlay().game.Seed
	d = d.restart()
	d.input.Date = time.Date(2030, 5, 18, 0, 1, 0, 0, time.UTC)
	d.frames(1)
	d.startOn("daily/today")
	if d.inPlay().game.Seed == begun {
		t.Error("today's level opened yesterday's deal")
	}
	d.press("p", "q")
	d.click("continue")
	d.playAny(200)
	d.wait(time.Second)
	d.expect("1-day streak")
	if days, doneToday := d.store.Streak(d.input.Date); days != 1 || doneToday {
		t.Errorf("%d days; today's is done: %v", days, doneToday)
	}
}

func TestOneTapDoesNotDropAGame(t *testing.T) {
	for _, id := range []string{"new", "same", "watch"} {
		d, _ := playing(t, plainLevel)
		d.playAny(1)
		game := d.inPlay().game
		d.press("p")
		d.click(id)
		d.press(kit.Enter)
		if d.inPlay().game != game || !game.Ranked() || game.Paused() {
			t.Errorf("%s and Enter did not go back to the game", id)
		}
		d.press("p")
		d.click(id)
		d.click("confirm")
		d.awaitGame()
		if d.inPlay().game == game && game.Ranked() || id != "watch" && len(d.store.Games()) > 0 {
			t.Errorf("%s was confirmed, and left %+v", id, d.store.Games())
		}
	}
}

func TestReplaysKeepTheirPaceAndTheirEnd(t *testing.T) {
	for name, end := range map[string]string{"classic/pocket": "Time's up", "endless/marathon": "Time's up", "showcase/sprint": "Cleared!"} {
		d := newDriver(t, Options{})
		d.startOn(name)
		for moves := 0; !d.inPlay().game.Over(); moves++ {
			d.step(1500 * time.Millisecond)
			if moves < 10 || end == "Cleared!" {
				d.playAny(1)
			}
		}
		score, length := d.state().Score(), d.inPlay().game.Elapsed()
		d.wait(time.Second)
		d.click("leave")
		replay := d.watchLatest()
		pairs := func() int { return replay.table.Game.State().Pairs() }
		d.wait(5 * time.Second)
		if pairs() != 3 {
			t.Errorf("%s: %d pairs have gone after five seconds", name, pairs())
		}
		d.click("pause")
		d.wait(5 * time.Second)
		if pairs() != 3 {
			t.Errorf("%s: %d pairs have gone in the pause", name, pairs())
		}
		track, _ := d.widget("seek")
		d.clickAt(kit.Vec{X: track.Right() - 1, Y: track.Centre().Y})
		d.expect(fmt.Sprint(end, "  Score ", score))
		if got := replay.table.Game.Elapsed(); got != length.Truncate(time.Millisecond) && got != length {
			t.Errorf("%s: the replay is %v long, and the game %v", name, got, length)
		}
		d.click("pause") // now it starts again
		d.click("speed")
		d.wait(2500 * time.Millisecond)
		if pairs() != 3 {
			t.Errorf("%s: %d pairs have gone at twice the speed", name, pairs())
		}
		d.press(kit.Left, kit.Left)
		if pairs() != 0 {
			t.Errorf("%s: %d pairs are gone at the start", name, pairs())
		}
	}
}

func TestCustomRemembersItsChoicesAndRecordsNamesItsBests(t *testing.T) {
	d := newDriver(t, Options{})
	d.push(&customScreen{})
	d.frames(2)
	d.press(kit.Left, kit.Left, kit.Left, kit.Left, kit.Down, kit.Left, kit.Left)
	d = d.restart()
	d.push(&customScreen{})
	d.frames(2)
	d.click("start")
	d.awaitGame()
	d.playAny(12)
	d.startOn("classic/pocket")
	d.playAny(100)
	d = d.restart()
	d.click("records")
	for _, text := range []string{"Custom 4×6", "Classic", "Pocket", "Best score", "Best time"} {
		d.expect(text)
	}
}

func TestALinkToALevelDoesNotOpenACustomGame(t *testing.T) {
	d := newDriver(t, Options{})
	d.push(&customScreen{})
	d.frames(2)
	d.click("start")
	d.awaitGame()
	d.playAny(1)
	d.Close()
	d = newDriver(t, Options{Content: d.options.Content, Level: "classic", Link: &Link{}})
	if _, isPack := d.top().(*packScreen); !isPack {
		t.Errorf("the screen is a %T", d.top())
	}
}
