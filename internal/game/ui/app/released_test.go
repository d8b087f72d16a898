package app

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"reflect"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
)

// firstRelease is what the first release showed of the data folder in testdata/first-release.zip,
// which it wrote while a simulated player cleared every level. Never write either again.
type firstRelease struct {
	Stars  map[string]int
	Board  [][]int
	Score  int
	Played int64 `json:"played_ms"`
}

func openFirstRelease(t *testing.T) (*driver, firstRelease) {
	archive, err := zip.OpenReader("testdata/first-release.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	data := t.TempDir()
	if err := os.CopyFS(data, archive); err != nil {
		t.Fatal(err)
	}
	var shown firstRelease
	if err := json.Unmarshal([]byte(textOf(t, "testdata/first-release.json")), &shown); err != nil {
		t.Fatal(err)
	}
	d := launch(t, Options{Content: content.Options{Data: data}})
	d.timeless = true
	d.frames(2)
	t.Cleanup(func() {
		d.Close()
		if d.stderr.Len() > 0 {
			t.Errorf("standard error has:\n%s", &d.stderr)
		}
	})
	return d, shown
}

func TestTheFirstReleasesGameGoesOn(t *testing.T) {
	d, shown := openFirstRelease(t)
	d.click("continue")
	game := d.inPlay().game
	if !reflect.DeepEqual(d.state().Board().Rows(), shown.Board) || d.state().Score() != shown.Score || game.Elapsed().Milliseconds() != shown.Played {
		t.Errorf("got %v, with %d points after %v", d.state().Board().Rows(), d.state().Score(), game.Elapsed())
	}
	d.press("y")
	if !game.Ranked() || game.Left().Hints != 2 || game.Moves() != 14 || d.Settings.Theme != "mahjong" {
		t.Errorf("%d moves, %+v, %+v", game.Moves(), game.Left(), d.Settings)
	}
	d = d.restart()
	d.startOn("showcase/tide")
	d.playAny(200)
	if d.store.Statistics().Wins <= len(shown.Stars)-1 || len(d.restart().store.Games()) > 0 {
		t.Errorf("%+v", d.store.Statistics())
	}
}

func TestTheFirstReleasesDraftComesBack(t *testing.T) {
	d, _ := openFirstRelease(t)
	d.click("editor")
	d.click("restore")
	d.expect("Left by a crash")
}

func TestTheFirstReleasesReplaysReachTheirResults(t *testing.T) {
	d, _ := openFirstRelease(t)
	d.click("records")
	d.click("replays")
	replays := d.store.Replays()
	for _, listed := range replays {
		d.Focus("replay/" + listed.ID)
		d.press(kit.Enter)
		replay, watching := d.top().(*replayScreen)
		if !watching {
			t.Fatalf("%s: the screen shows %q", listed.Name, d.text())
		}
		track, _ := d.widget("seek")
		d.clickAt(kit.Vec{X: track.Right() - 1, Y: track.Centre().Y})
		got := record.ResultOf(replay.table.Level, replay.table.Game)
		if replay.controls.err() != nil || got.Score != listed.Score || got.Stars != listed.Stars || got.Won != listed.Won || got.Time != listed.Time || replay.table.Playing() {
			t.Errorf("%s: got %+v, want %+v: %v", listed.Name, got, listed, replay.controls.err())
		}
		d.press(kit.Escape)
	}
	if len(replays) != 50 {
		t.Errorf("%d replays", len(replays))
	}
}

func TestTheFirstReleasesStarsShowOnEveryLevel(t *testing.T) {
	d, shown := openFirstRelease(t)
	d.input.Size.Y = 4000 // for all of a pack's cards
	byPack := map[string]int{}
	for name, stars := range shown.Stars {
		byPack[path.Dir(name)] += stars
	}
	for pack, want := range byPack {
		screen := &packScreen{name: pack}
		d.push(screen)
		d.expect(fmt.Sprintf("%d / %d", want, 3*len(d.packs().Pack(pack).All())))
		for _, entry := range d.packs().Pack(pack).Levels {
			level := d.listedLevel(entry)
			level.Wait(time.Minute)
			if got := screen.progress.best(d.App, level.Current).Stars; got != shown.Stars[entry.Name] {
				t.Errorf("%s has %d stars, and had %d", entry.Name, got, shown.Stars[entry.Name])
			}
		}
		d.press(kit.Escape)
	}
	d.click("records")
	d.expect("Straight Ahead")
	d.expectNo("no name on record")
	if len(shown.Stars) != 103 {
		t.Errorf("%d levels", len(shown.Stars))
	}
}
