package app

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

func (d *driver) listedPack() string {
	if listed, isPack := d.top().(*packScreen); isPack {
		return listed.name
	}
	return ""
}

func TestTheMapOpensOnlyWhatHasBeenReached(t *testing.T) {
	d := newDriver(t, Options{Level: "campaign"})
	d.expect("You are here")
	d.expect("Level 1: Straight Ahead")
	d.click("pack/campaign/paper-cuts")
	d.expect("Finish the chapter before")
	d.click("pack/campaign/orchard")
	if d.listedPack() != "campaign/orchard" {
		t.Errorf("the first island leads to %q", d.listedPack())
	}
	d.press(kit.Escape)
	d.click("play")
	d.awaitGame()
	d.playAny(100)
	d.wait(time.Second)
	d.pop()
	d.expect("Level 2: Round the Corner")
}

func TestTheMapOpensWhereThePlayerIs(t *testing.T) {
	for _, size := range []image.Point{{390, 664}, {640, 330}, {1100, 760}} {
		d, _ := openFirstRelease(t)
		d.onPhone(size.X, size.Y).push(&packScreen{name: "campaign"})
		d.wait(time.Second)
		d.expect("Level 67")
		if island, _ := d.widget("pack/campaign/harbour"); island.Y < 60 || island.Bottom() > d.Screen.H-70 {
			t.Errorf("at %v, the player's island is out of view, at %v", size, island)
		}
		d.press(kit.Enter)
		if d.listedPack() != "campaign/harbour" {
			t.Errorf("at %v, Enter leads to %q", size, d.listedPack())
		}
	}
}

func TestAChapterOpensAtItsNextLevel(t *testing.T) {
	d := newDriver(t, Options{}).onPhone(360, 400)
	chapter := d.packs().Pack("campaign/orchard")
	for _, entry := range chapter.Levels[:2] {
		d.startOn(entry.Name)
		d.playAny(100)
		d.wait(time.Second)
		d.pop()
	}
	d.push(&packScreen{name: chapter.Name})
	d.wait(time.Second)
	if card, _ := d.widget("level/" + chapter.Levels[2].Name); card.Empty() || card.Bottom() > d.Screen.H {
		t.Errorf("the next level is out of view, at %v", card)
	}
}

// A gamepad has nothing else to steer with.
func TestArrowsReachEveryIsland(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {700, 330}, {1100, 760}} {
		d := newDriver(t, Options{Level: "campaign"}).onPhone(size.X, size.Y)
		reached := map[string]bool{}
		for queue := []string{"pack/campaign/orchard"}; len(queue) > 0; queue = queue[1:] {
			for _, arrow := range []kit.Key{"left", "right", "up", "down"} {
				d.Focus(queue[0])
				d.wait(400 * time.Millisecond)
				d.press(arrow)
				for _, widget := range d.Widgets() {
					if d.Focused(widget.ID) && !reached[widget.ID] {
						reached[widget.ID], queue = true, append(queue, widget.ID)
					}
				}
			}
		}
		if want := len(d.packs().Pack("campaign").Packs) + 1; len(reached) != want || !reached["play"] {
			t.Errorf("at %v, the arrows reach only %v", size, reached)
		}
	}
}

func TestAnyPackWhoseChaptersHavePicturesIsAMap(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 40, 40))); err != nil {
		t.Fatal(err)
	}
	data := t.TempDir()
	chapter := filepath.Join(data, "levels", "trip", "coast")
	save(t, filepath.Join(chapter, "pack.yaml"), "title: Coast\npicture: bay.png\n")
	save(t, filepath.Join(chapter, "first.yaml"), "size: 4x4\npictures: 4\n")
	d := launch(t, Options{Content: content.Options{Data: data}})
	defer d.Close()
	d.push(&packScreen{name: "trip"})
	d.expect("Coast")
	d.expectNo("You are here")
	if problems := d.packs().Pack("trip/coast").Problems.String(); !strings.Contains(problems, "pack.yaml:2") || !strings.Contains(problems, "bay.png") {
		t.Errorf("the missing picture is reported as %q", problems)
	}
	if err := os.WriteFile(filepath.Join(chapter, "bay.png"), picture.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	d.expect("You are here")
}
