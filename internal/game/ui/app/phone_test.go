package app

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// onPhone gives the game a touch screen of so many points, each three pixels.
func (d *driver) onPhone(width, height int) *driver {
	d.input.Size, d.input.DeviceScale, d.input.Touch = image.Pt(3*width, 3*height), 3, true
	d.frames(2)
	return d
}

func (d *driver) tileWidth() float64 { return d.Points(d.inPlay().table.View.Geometry.Cell.X) }

// touch runs a frame for each set of fingers, given in layout units, and then lifts them.
func (d *driver) touch(frames ...[]kit.Vec) {
	var fingers kit.Fingers
	for _, places := range append(frames, nil, nil, nil) {
		var down []kit.Touch
		for id, at := range places {
			down = append(down, kit.Touch{ID: id, At: at.Times(d.Scale)})
		}
		d.input.Left, d.input.Pinch = kit.MouseButton{}, kit.Pinch{}
		fingers.Read(down, &d.input)
		d.frames(1)
	}
}

// spread puts two fingers down, one after the other, and moves them twice as far apart.
func (d *driver) spread(a, b kit.Vec) {
	half := b.Sub(a).Times(0.5)
	d.touch([]kit.Vec{a}, []kit.Vec{a, b}, []kit.Vec{a.Sub(half.Times(0.5)), b.Add(half.Times(0.5))}, []kit.Vec{a.Sub(half), b.Add(half)})
}

// soloLevels leaves out the levels that open a race's lobby.
func (d *driver) soloLevels() []content.Entry {
	return slices.DeleteFunc(slices.Clone(d.packs().Levels()), func(entry content.Entry) bool { return strings.HasPrefix(entry.Name, "versus/") })
}

// cutOff lists the texts that end in an ellipsis which their wording does not have.
func (d *driver) cutOff() (cut []string) {
	for _, op := range d.Ops {
		if art, isText := op.Art.(kit.TextArt); isText && strings.HasSuffix(art.Text, "…") {
			cut = append(cut, art.Text)
		}
	}
	return slices.Compact(cut)
}

func TestEveryCampaignLevelAndEvery16x10BoardFitsAFinger(t *testing.T) {
	d := newDriver(t, Options{}).onPhone(390, 664)
	checked := 0
	for _, entry := range d.soloLevels() {
		level := d.listedLevel(entry)
		level.Wait(time.Minute)
		if columns, rows := level.Current.Recipe.Layout.Size(); !strings.HasPrefix(entry.Name, "campaign/") && (columns != 16 || rows != 10) {
			continue
		}
		d.notices.queue = nil
		d.startOn(entry.Name)
		checked++
		if d.tileWidth() < 30 {
			t.Errorf("%s has tiles %.1f points wide", entry.Name, d.tileWidth())
		}
		if strings.Contains(d.text(), "is turned to fit") {
			t.Errorf("%s names a direction, and has no turned_intro", entry.Name)
		}
		d.pop()
	}
	if checked < 70 {
		t.Errorf("only %d levels were checked", checked)
	}
	for _, theme := range d.packs().Themes {
		d.Settings.Theme = theme.Name
		d.startOn("classic/hard")
		d.until("the theme", func() bool { return d.themeCache.shown.Name == theme.Name })
		if d.tileWidth() < 30 {
			t.Errorf("in %s, tiles are %.1f points wide", theme.Name, d.tileWidth())
		}
		d.pop()
	}
}

func TestATurnedBoardTurnsItsGravityArrowsAndWords(t *testing.T) {
	d, _ := playing(t, "intro: Tiles fall.\nsize: 16x6\npictures: 4\ngravity: down\n")
	d.onPhone(390, 664).expect("The board is turned to fit")
	d.expect("To the left")
	g := d.inPlay().table.View.Geometry
	top, below := g.Rect(engine.Point{X: 3, Y: 1}), g.Rect(engine.Point{X: 3, Y: 2})
	if below.X >= top.X || below.Y != top.Y || g.CellAt(below.Centre()) != (engine.Point{X: 3, Y: 2}) || g.Step(kit.Vec{X: -1}) != (engine.Point{Y: 1}) {
		t.Errorf("a cell is at %v, and the one below it at %v", top, below)
	}
	d.playAny(48)
	if d.state().Outcome().Status != engine.Won {
		t.Errorf("%d tiles are left", d.state().Board().Count())
	}

	d, _ = playing(t, "intro: Tiles fall.\nturned_intro: Tiles go left.\nsize: 16x6\npictures: 4\nrules: [rotate]\n")
	d.expect("Next fall ↓")
	d.onPhone(390, 664).expect("Next fall ←")
	d.expect("Tiles go left.")
}

func TestAPinchZoomsAndPicksNothing(t *testing.T) {
	d, _ := playing(t, "size: 30x20\npictures: 20\n")
	d.onPhone(390, 664).expect("Pinch to zoom")
	geometry := func() kit.Rect { return d.inPlay().table.View.Geometry.Bounds() }
	small, middle := d.tileWidth(), geometry().Centre()
	d.spread(middle.Add(kit.Vec{X: -40}), middle.Add(kit.Vec{X: 40}))
	if _, selected := d.inPlay().game.Selection(); selected || d.tileWidth() < 1.8*small || d.tileWidth() > 2.2*small {
		t.Fatalf("from %.1f to %.1f points; a tile is selected: %v", small, d.tileWidth(), selected)
	}
	before := geometry()
	d.touch([]kit.Vec{middle}, []kit.Vec{middle.Add(kit.Vec{Y: 30})}, []kit.Vec{middle.Add(kit.Vec{Y: 60})})
	if _, selected := d.inPlay().game.Selection(); selected || geometry().Y-before.Y < 59 {
		t.Errorf("a drag moved the board by %v; a tile is selected: %v", geometry().Y-before.Y, selected)
	}
	d.touch([]kit.Vec{middle})
	if cell, _ := d.inPlay().game.Selection(); cell != d.inPlay().table.View.Geometry.CellAt(middle) {
		t.Errorf("a tap selected %v", cell)
	}
	d.press("h")
	pair, _, _ := d.inPlay().game.Hinted()
	for _, end := range []engine.Point{pair.A, pair.B} {
		if at := d.inPlay().table.View.Geometry.Rect(end).Centre(); !d.Screen.Has(at) {
			t.Errorf("the hint is out of view, at %v", at)
		}
	}
}

func TestAPinchOverAPairPicksNothingButTwoThumbsMatchIt(t *testing.T) {
	for _, rules := range []string{"", "rules: [push]\n"} {
		d, _ := playing(t, "layout: |\n  1__1\n  2__2\n"+rules)
		g := d.onPhone(390, 664).inPlay().table.View.Geometry
		a, b := g.Rect(engine.Point{X: 1, Y: 1}).Centre(), g.Rect(engine.Point{X: 4, Y: 1}).Centre()
		d.spread(a, b)
		if _, selected := d.inPlay().game.Selection(); selected || d.state().Pairs() != 0 {
			t.Errorf("%q: the pinch picked something", rules)
		}
		d.touch([]kit.Vec{a}, []kit.Vec{a, b})
		if d.state().Pairs() != 1 {
			t.Errorf("%q: two taps that overlap made no match", rules)
		}
	}
}

func TestAPinchInTheEditorPaintsNothing(t *testing.T) {
	d := newDriver(t, Options{Edit: true, Level: save(t, t.TempDir()+"/big.yaml", "size: 30x20\npictures: 20\n")}).onPhone(390, 664)
	d.press("x") // the eraser
	canvas, _ := d.widget("canvas")
	boardWidth := func() float64 {
		grid, _ := d.widget("grid")
		return grid.W
	}
	small := boardWidth()
	d.spread(canvas.Centre().Add(kit.Vec{X: -40}), canvas.Centre().Add(kit.Vec{X: 40}))
	if d.doc().CanUndo() || boardWidth() < 1.8*small {
		t.Errorf("painted: %v; the board went from %v to %v wide", d.doc().CanUndo(), small, boardWidth())
	}
	d.touch([]kit.Vec{canvas.Centre()})
	if !d.doc().CanUndo() {
		t.Error("a tap paints nothing either")
	}
}

func TestNoTextIsCutOffOnASmallPhone(t *testing.T) {
	for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
		d, _ := openFirstRelease(t)
		d.timeless, d.options.Language = false, string(language)
		for _, size := range []image.Point{{360, 640}, {640, 330}} {
			d.onPhone(size.X, size.Y)
			look := func(where string) {
				t.Helper()
				d.wait(600 * time.Millisecond)
				if len(d.cutOff()) > 0 {
					t.Errorf("%s, in %s at %v: %q", where, language, size, d.cutOff())
				}
			}
			look("the title")
			for _, each := range []screen{&packScreen{}, &packScreen{name: "classic"}, &packScreen{name: "campaign"}, &packScreen{name: "campaign/sky"}, &customScreen{}, &settingsScreen{}, &helpScreen{}, &themeScreen{}, &recordScreen{}, &recordScreen{tab: 1}, &recordScreen{tab: 2}} {
				d.push(each)
				d.wait(300 * time.Millisecond)
				look(fmt.Sprintf("%T", each))
				d.pop()
			}
			d.openReplay(d.store.Replays()[0].ID)
			d.expect("1×")
			d.until("the theme", func() bool { return len(d.cutOff()) == 0 || d.themeCache.loads > 0 })
			look("a replay")
			d.pop()
			for _, entry := range d.soloLevels() {
				d.startOn(entry.Name)
				d.resume()
				look(entry.Name)
				d.pop()
			}
			d.startOn("classic/pocket")
			d.press("p")
			look("the pause")
			d.resume()
			d.playAny(100)
			d.wait(time.Second)
			look("the result")
			d.pop()
		}
	}
}
