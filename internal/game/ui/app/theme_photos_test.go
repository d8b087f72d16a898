package app

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

// album writes photos that are large enough to be read late, and gives a way to play a timed level with them.
func album(t *testing.T, count, pictures int) (folder string, options Options) {
	data := t.TempDir()
	folder = filepath.Join(data, "themes", "album")
	noise := image.NewRGBA(image.Rect(0, 0, 400, 300))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, noise, &jpeg.Options{Quality: 98})
	for i := range count {
		save(t, filepath.Join(folder, fmt.Sprintf("IMG_%d.jpg", i)), photo.String())
	}
	level := save(t, filepath.Join(data, "level.yaml"), fmt.Sprintf("size: 6x4\npictures: %d\ntime: 60\n", pictures))
	return folder, Options{Content: content.Options{Data: data}, Level: level, Theme: "album"}
}

func TestTheClockWaitsForPhotosBehindTheirProgress(t *testing.T) {
	_, options := album(t, 40, 12)
	d := newDriver(t, options)
	d.awaitGame()
	d.inPlay().newDeal(d.App) // with other photos
	waited := 0
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		d.step(time.Second)
		if s := d.inPlay(); s.game != nil && !s.table.Loading() {
			break
		} else if s.game != nil {
			waited++
			if _, shown := d.widget("board"); shown || s.game.Elapsed() > 0 || !strings.Contains(d.text(), "Loading pictures: ") {
				t.Fatalf("the board is shown: %t, after %v, with %q", shown, s.game.Elapsed(), d.text())
			}
		}
	}
	if _, shown := d.widget("board"); !shown || waited == 0 || d.theme().Count() != 40 {
		t.Errorf("the board is shown: %t, after %d frames, with %d pictures", shown, waited, d.theme().Count())
	}
}

func TestADamagedPhotoIsNamedAndItsMendShows(t *testing.T) {
	folder, options := album(t, 12, 12)
	file := filepath.Join(folder, "IMG_3.jpg")
	whole := textOf(t, file)
	save(t, file, whole[:len(whole)-9000])
	d := newDriver(t, options)
	d.awaitGame()
	d.expect("IMG_3.jpg cannot be read")
	d.playAny(1)
	before := d.theme()
	save(t, file, whole)
	d.until("the mended photo", func() bool {
		if _, shown := d.widget("board"); !shown {
			t.Fatal("the board went away")
		}
		return d.theme() != before && !d.inPlay().table.Loading()
	})
	if damaged := d.theme().Unreadable(); len(damaged) > 0 || d.state().Pairs() != 1 {
		t.Errorf("%d pairs are gone, and the theme has: %v", d.state().Pairs(), damaged)
	}
	if copies, _ := os.ReadDir(filepath.Join(options.Content.Data, ".cache", "photos")); len(copies) != 12 {
		t.Errorf("there are %d small copies", len(copies))
	}
}

func TestOnlySoManyPreviewsAreKept(t *testing.T) {
	data := t.TempDir()
	for i := range 60 {
		saveSheet(t, filepath.Join(data, "themes", fmt.Sprint("t", i), "tiles.png"), 0)
	}
	d := newDriver(t, Options{Content: content.Options{Data: data}})
	d.click("themes")
	s, seen := d.top().(*themeScreen), map[string]bool{}
	d.until("the last theme", func() bool {
		for key := range s.previews.byPath {
			seen[key] = true
		}
		if len(s.previews.byPath) > 17 {
			t.Fatalf("%d previews are kept", len(s.previews.byPath))
		}
		if strings.Count(d.text(), " pictures") >= 3 {
			d.input.Pointer, d.input.Wheel = d.Screen.Centre().Times(d.Scale), kit.Vec{Y: -3}
			d.wait(time.Second / 2)
		}
		return len(seen) > 50
	})
}
