package app

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/versus"
)

// padChoose wants every control in a gamepad's reach, and presses A on one.
func (d *driver) padChoose(id string) {
	d.t.Helper()
	if missed := d.outOfReach(); len(missed) > 0 {
		d.t.Errorf("a gamepad cannot reach %v, where the screen shows %s", missed, d.text())
	}
	if _, found := d.widget(id); !found {
		d.t.Fatalf("there is no %q among %v", id, d.Widgets())
	}
	d.Focus(id)
	d.frames(2)
	d.press(kit.Enter)
}

// padClear clears the row of twoPairs with the cursor.
func padClear(press func(kit.Key)) {
	for _, key := range []kit.Key{kit.Right, kit.Enter, kit.Right, kit.Enter, kit.Right, kit.Enter, kit.Right, kit.Enter} {
		press(key)
	}
}

const twoPairs = "layout: 1 1 2 2"

func TestAGamepadPlaysAMatchAndWatchesIt(t *testing.T) {
	for rival, seat := range map[string]int{"snail": 0, versus.Friend: 1} {
		file := save(t, filepath.Join(t.TempDir(), "level.yaml"), twoPairs)
		d := newDriver(t, Options{Content: content.Options{Paths: []string{file}}, Level: file})
		d.awaitGame()
		d.input.Gamepad = true
		d.press(kit.PadStart)
		d.padChoose("race")
		d.padChoose("rival/" + rival)
		lobby := d.top().(*lobbyScreen)
		lobby.chosen = lobby.brought // the search for what is in reach has stepped through the levels
		d.press(kit.PadStart)
		s := d.awaitRound()
		press := func(key kit.Key) {
			d.pressSides("", key)
			if rival == versus.Friend && s.match.Games[0].Moves() > 0 {
				t.Fatal("the lone gamepad has moved the first seat")
			}
		}
		d.press(kit.PadStart)
		d.padChoose("settings")
		d.press(kit.Escape)
		d.padChoose("resume")
		d.awaitRound()
		padClear(press)
		d.wait(2 * time.Second)
		d.padChoose("next")
		d.awaitRound()
		d.press(kit.PadStart)
		d.padChoose("new")
		d.padChoose("keep")
		d.padChoose("resume")
		d.awaitRound()
		padClear(press)
		d.wait(2 * time.Second)
		if wins := s.match.Rounds().Wins(seat); wins != 2 {
			t.Fatalf("against %s, the gamepad has won %d rounds", rival, wins)
		}
		d.padChoose("watch")
		d.press(kit.Escape, kit.Escape)
		d.padChoose("match/" + s.match.ID)

		replay := d.top().(*matchReplayScreen)
		d.press(kit.Enter, kit.PadRB, kit.Up, kit.Up, kit.Down, kit.Right)
		if c := replay.controls; !c.paused || replay.round != 1 || c.speed != 2 || !c.atEnd() {
			t.Errorf("the replay is in round %d: %+v", replay.round, c)
		}
		d.press(kit.Enter)
		if replay.round != 0 || replay.controls.paused {
			t.Error("A at the end does not start it again")
		}
		d.press(kit.Escape)
		if d.top() != lobby {
			t.Errorf("B leads to a %T", d.top())
		}
	}
}

func TestAGamepadRacesGhostsAndSendsChallenges(t *testing.T) {
	d := newDriver(t, Options{})
	d.input.Gamepad, d.Settings.Site = true, "https://example.org/"
	press := func(key kit.Key) { d.press(key) }
	d.openChallenge(smallChallenge(t, twoPairs))
	d.expect("A challenge!")
	d.padChoose("watch")
	d.press(kit.Escape)
	d.padChoose("race")
	d.awaitRace()
	d.press(kit.PadStart)
	d.padChoose("resume")
	d.awaitRace()
	padClear(press)
	d.wait(2 * time.Second)
	d.padChoose("challenge")
	d.padChoose("share/copy")
	if !strings.Contains(d.ClipboardText(), "#challenge=") {
		t.Error("no link was copied")
	}
	d.press(kit.Escape)
	d.padChoose("leave")
	d.padChoose("leave")

	d.padChoose("records")
	d.padChoose("replays")
	d.padChoose("replay/" + d.store.Replays()[0].ID)
	d.press(kit.PadY)
	d.padChoose("share/file")
	d.expect(".challenge")
	d.press(kit.Enter, kit.PadX)
	d.awaitRace()
	d.press(kit.PadStart)
	d.padChoose("leave")
	d.press(kit.Escape)
	d.padChoose("bests")
	d.padChoose("best/" + d.store.Bests()[0].Fingerprint)
	d.awaitRace()

	d.open("classic/pocket", nil)
	d.awaitGame()
	d.press(kit.PadStart)
	d.padChoose("share")
	d.padChoose("share/copy")
	if link := d.ClipboardText(); !strings.Contains(link, "level=classic/pocket") {
		t.Errorf("%q was copied", link)
	}
}
