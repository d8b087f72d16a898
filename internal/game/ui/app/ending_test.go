package app

import (
	"path/filepath"
	"testing"
	"time"

	"lianliankan/internal/game/content"
)

// onTrip has a pack of two small levels.
func onTrip(t *testing.T, unlock string) *driver {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "trip")
	save(t, filepath.Join(folder, "pack.yaml"), "title: The Trip\nunlock: "+unlock)
	save(t, filepath.Join(folder, "a.yaml"), "layout: |\n  11\nstars: [5, 10]\n")
	save(t, filepath.Join(folder, "b.yaml"), "layout: |\n  1122\nstars: [21, 22]\n")
	return newDriver(t, Options{Content: content.Options{Paths: []string{folder}}})
}

func (d *driver) winAt(pace time.Duration) {
	d.t.Helper()
	d.awaitGame()
	d.playAtPace(pace, 10)
}

func TestAPackInOrderHasAnEnding(t *testing.T) {
	d := onTrip(t, "in-order")
	d.open("trip/a", nil)
	d.winAt(0)
	d.click("next")
	d.winAt(10 * time.Second)
	d.click("next")
	d.expect("You have cleared every level of “The Trip”.")
	d.expect("4 / 6")
	d.expect("More stars: level 2")
	d.expectAllInReach()
	d.click("play")
	d.winAt(0)
	d.click("next")
	d.expect("You have every star in “The Trip”.")
	d.expectNo("More stars")
	d.click("leave")
	d.expectScreen(&titleScreen{})
}

func TestThereIsNoEndingForALevelPlayedOutOfTurn(t *testing.T) {
	for unlock, played := range map[string][]string{"in-order": {"trip/b"}, "all": {"trip/a", "trip/b"}} {
		d := onTrip(t, unlock)
		for _, name := range played {
			d.open(name, nil)
			d.winAt(0)
		}
		d.expect("Cleared!")
		d.expectNo("The end")
	}
}
