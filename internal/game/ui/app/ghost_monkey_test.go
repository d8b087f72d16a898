package app

import (
	"fmt"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

func smallChallenge(t *testing.T, level string) string {
	player := recordtest.Deal(t, level, 1).After(12)
	player.Advance(time.Hour)
	link, _ := share.Challenge{Game: player.Game()}.Link("")
	text, _ := share.ChallengeIn(link)
	return text
}

// TestMonkeyAmongGhosts starts the monkey on the screens that it would not find without a link or a finished game.
func TestMonkeyAmongGhosts(t *testing.T) {
	t.Chdir(t.TempDir())
	d, random, seen := newDriver(t, Options{}), engine.Random(*monkeySeed), map[string]bool{}
	d.system.CanQuit = false
	challenges := []string{smallChallenge(t, recordtest.Small), smallChallenge(t, "size: 4x2\npictures: 2\ntime: 9\nhigh_scores: true\n")}
	for round := range 12 {
		s := d.openChallenge(challenges[round%2])
		d.until("the challenge", func() bool { return s.rival != nil })
		if round%3 == 2 {
			d.push(&highScoreScreen{fingerprint: s.rival.game.Summary.Fingerprint})
		}
		keen := round == 0 // so that one race reaches its end, whatever the dice say
		if keen {
			d.frames(2)
			d.click("race")
			d.awaitRace()
		}
		for range 400 {
			seen[fmt.Sprintf("%T", d.top())] = true
			_, sharing := d.widget("share/file")
			seen["share"] = seen["share"] || sharing
			race, races := d.top().(*ghostScreen)
			if races && !race.paused && !race.over && (keen || random.Below(3) > 0) {
				d.tapLegalTile(race)
				seen["result"] = seen["result"] || race.over
			} else if _, offered := d.widget("challenge"); offered && (!seen["share"] || random.Below(4) == 0) {
				d.click("challenge")
			} else {
				d.monkeyInput(&random, false)
			}
		}
		d.leaveToTitle()
	}
	for _, want := range []string{"*app.challengeScreen", "*app.ghostScreen", "*app.highScoreScreen", "*app.replayScreen", "result", "share"} {
		if !seen[want] {
			t.Errorf("the monkey never reached %s", want)
		}
	}
}

func (d *driver) tapLegalTile(race *ghostScreen) {
	if pairs, _ := race.game.State().LegalPairs(nil, 1); len(pairs) > 0 {
		cell := pairs[0].A
		if selected, _ := race.game.Selection(); selected == cell {
			cell = pairs[0].B
		}
		d.input.Pointer = race.seating.seats[0].View.Geometry.Rect(cell).Centre().Times(d.Scale)
		d.input.Left = kit.MouseButton{Pressed: true, Released: true}
	}
	d.step(200 * time.Millisecond)
}

func TestResultsAndChallengesFitEveryScreen(t *testing.T) {
	text := smallChallenge(t, recordtest.Small)
	for _, size := range monkeySizes[:4] {
		d := newDriver(t, Options{Language: string(i18n.Chinese)})
		d.input.Size = size
		check := func() {
			d.wait(time.Second)
			d.checkReach()
		}
		s := d.openChallenge(text)
		d.until("the challenge", func() bool { return s.rival != nil })
		check()
		d.click("race")
		d.awaitRace()
		d.playAtPace(0, 1000)
		check()
		d.open("classic/pocket", nil)
		d.awaitGame()
		d.playAtPace(0, 1000)
		check()
	}
}
