package app

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

func TestACosmeticEditKeepsTheGameAndItsRank(t *testing.T) {
	d, file := playing(t, plainLevel)
	d.playAny(2)
	game := d.inPlay().game
	save(t, file, "# a note\nname: Renamed\n"+plainLevel)
	d.expect("Renamed")
	if d.inPlay().game != game || !game.Ranked() {
		t.Error("the game was replaced or unranked")
	}
	if !strings.Contains(d.stderr.String(), "reloaded "+file+"\n") {
		t.Errorf("standard error has %q", &d.stderr)
	}
}

func TestTheNoticeAndTheSavedGameFollowTheLatestRuleChange(t *testing.T) {
	const layout = "layout: |\n  1221\n  3344\n"
	d, file := playing(t, layout)
	d.match(engine.Pair{A: engine.Point{X: 1, Y: 1}, B: engine.Point{X: 4, Y: 1}})
	save(t, file, "hints: 9\n"+layout)
	d.expect("1 of 1 moves")
	save(t, file, "turns: 0\n"+layout)
	d.until("the reload", func() bool { return d.state().Pairs() == 0 })
	d.frames(2)
	if !strings.Contains(d.text(), "0 of 1 moves") {
		t.Errorf("the screen has:\n%s", d.text())
	}
	if saved := d.store.Games(); len(saved) != 1 || saved[0].Moves != 0 || !saved[0].Edited {
		t.Errorf("saved: %+v", saved)
	}
}

func TestARuleChangeReplaysTheLegalMoves(t *testing.T) {
	const layout = "layout: |\n  1122\n  3443\n  5566\n"
	d, file := playing(t, layout)
	for _, move := range [][4]int{{1, 1, 2, 1}, {3, 1, 4, 1}, {1, 2, 4, 2}} {
		d.pick(move[0], move[1])
		d.pick(move[2], move[3])
	}
	save(t, file, "turns: 0\n"+layout)
	d.expect("2 of 3 moves were replayed")
	if d.state().Board().Count() != 8 || d.inPlay().game.Ranked() {
		t.Errorf("%d tiles; ranked: %v", d.state().Board().Count(), d.inPlay().game.Ranked())
	}
	d.press("r", "r") // one move waits for a mend, so the game asks
	d.awaitGame()
	if !d.inPlay().game.Ranked() || d.state().Rules().Links.Turns != 0 {
		t.Error("a restart should be a ranked game under the new rules")
	}
}

func TestABrokenSaveKeepsTheLastGoodVersion(t *testing.T) {
	d, file := playing(t, plainLevel)
	save(t, file, plainLevel+"gravety: down\n")
	for _, text := range []string{"level.yaml:4", "gravety: down", `unknown key "gravety"`, `Fix: did you mean "gravity"?`} {
		d.expect(text)
	}
	d.pick(1, 1)
	if d.inPlay().game.Paused() {
		t.Error("the game stopped")
	} else if _, selected := d.inPlay().game.Selection(); !selected {
		t.Error("the board takes no clicks")
	}
	save(t, file, plainLevel)
	d.until("the panel to go", func() bool { return !strings.Contains(d.text(), "gravety") })
}

func TestStartingOnABrokenFileWaitsForTheFix(t *testing.T) {
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), "size: 16x10\npictures: 15\n")
	d := newDriver(t, Options{Content: content.Options{Paths: []string{file}}, Level: file})
	d.expect("use 10 or 16 pictures")
	save(t, file, plainLevel)
	d.awaitGame()
	d.expectNo("use 10 or 16")
}

func TestAnAuthorSeesTheBoardFromAnotherWindow(t *testing.T) {
	d, file := playing(t, plainLevel)
	d.input.Unfocused = true
	d.expect("Paused")
	save(t, file, plainLevel+"name: Edited\n")
	d.expect("Live preview")
	elapsed := d.inPlay().game.Elapsed()
	d.wait(time.Second)
	if _, shown := d.widget("board"); !shown || d.inPlay().game.Elapsed() != elapsed || d.inPlay().game.Ranked() {
		t.Error("the board should show, with the clock stopped and no record at stake")
	}
}

// saveSheet writes a strip of eight plain pictures, whose colours depend on shade.
func saveSheet(t testing.TB, name string, shade uint8) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 8*40, 40))
	for i := range 8 {
		patch := image.NewUniform(color.NRGBA{R: shade, G: uint8(30 * i), B: 90, A: 255})
		draw.Draw(sheet, image.Rect(40*i+4, 4, 40*i+36, 8+4*i), patch, image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, sheet); err != nil {
		t.Fatal(err)
	}
	save(t, name, encoded.String())
}

func playingOwnTheme(t testing.TB) (d *driver, sheet string) {
	folder := t.TempDir()
	sheet = filepath.Join(folder, "own", "tiles.png")
	saveSheet(t, sheet, 0)
	save(t, filepath.Join(folder, "own", "theme.yaml"), "sheet: tiles.png\n")
	return playingFile(t, save(t, filepath.Join(folder, "level.yaml"), plainLevel+"theme: own\n")), sheet
}

func (d *driver) shade() uint8 {
	return color.NRGBAModel.Convert(d.theme().Picture(1, image.Pt(40, 40)).At(20, 6)).(color.NRGBA).R
}

func TestAThemeChangeKeepsTheBoardSelectionAndClock(t *testing.T) {
	d, sheet := playingOwnTheme(t)
	d.playAny(2)
	d.pick(4, 3)
	game, position := d.inPlay().game, d.state().Board().Rows()
	selected, _ := game.Selection()
	whole, _ := os.ReadFile(sheet)
	save(t, sheet, string(whole[:len(whole)/2]))
	d.expect("tiles.png")
	if d.shade() != 0 || d.theme().Count() != 8 {
		t.Error("a half-written sheet replaced the good one")
	}
	saveSheet(t, sheet, 200)
	d.until("the new sheet", func() bool { return d.shade() == 200 })
	d.press("t")
	d.click("theme/animals")
	d.press(kit.Escape, kit.Escape)
	d.until("the picked theme", func() bool { return d.theme().Count() == 42 })
	if now, _ := game.Selection(); d.inPlay().game != game || now != selected || !reflect.DeepEqual(d.state().Board().Rows(), position) || !game.Ranked() {
		t.Error("the game was disturbed")
	}
}

func TestNewAndDeletedLevelsShowInTheMenu(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("levels")
	file := save(t, filepath.Join(d.options.Content.Data, "levels", "fresh.yaml"), "name: Fresh\n"+plainLevel)
	d.until("the user's pack", func() bool { _, shown := d.widget("pack/mine"); return shown })
	d.push(&packScreen{name: content.Mine})
	d.expect("Fresh")
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	d.until("the card to go", func() bool { return !strings.Contains(d.text(), "Fresh") })
}

func TestDroppedPicturesBecomeTheTheme(t *testing.T) {
	d, _ := playing(t, plainLevel)
	sheet := filepath.Join(t.TempDir(), "strip.png")
	saveSheet(t, sheet, 77)
	d.input.Dropped = []string{sheet}
	d.expect("Your new theme is in use")
	d.expect("40")
	d.click("ok")
	d.until("the theme", func() bool { return d.theme().Count() == 8 && d.shade() == 77 })
}

func TestALevelWithTooManyPicturesSaysWhichThemeItUses(t *testing.T) {
	d, _ := playing(t, "size: 20x12\npictures: 120\nturns: free\n")
	d.expect("120")
	if d.theme().Count() != 120 || d.themeCache.shown.Notice.IsZero() {
		t.Errorf("the theme has %d pictures, and the notice is %q", d.theme().Count(), d.themeCache.shown.Notice)
	}
}

// BenchmarkThemeReloads makes the same check over 1,000 reloads, which takes a minute.
func TestThemeReloadsLeaveNothingBehind(t *testing.T) { reloadThemes(t, 60) }

func BenchmarkThemeReloads(b *testing.B) {
	for b.Loop() {
		b.Log(reloadThemes(b, 1000))
	}
}

type footprint struct{ heapKB, images, goroutines, watches int }

func reloadThemes(t testing.TB, count int) string {
	d, sheet := playingOwnTheme(t)
	d.wait(time.Second)
	images := kit.Cache[kit.Bitmap]{Make: func(b kit.Bitmap) kit.Bitmap { return b }, Release: func(kit.Bitmap) {}}
	reload := func(count int) footprint {
		for i := range count {
			saveSheet(t, sheet, uint8(1+i%2))
			d.until("the sheet", func() bool { return d.shade() == uint8(1+i%2) })
			d.Now += 30 // long enough for the cache to let go
			for _, op := range d.Ops {
				images.Get(op.Art, d.Now)
			}
			images.Sweep(d.Now)
		}
		d.stderr.Reset()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return footprint{int(memory.HeapAlloc >> 10), images.Len(), runtime.NumGoroutine(), inotifyWatches()}
	}
	before := reload(10)
	after := reload(count)
	if after.heapKB > before.heapKB+2048 || after.images > before.images+4 || after.goroutines > before.goroutines+2 || after.watches > before.watches {
		t.Errorf("from %+v to %+v", before, after)
	}
	return fmt.Sprintf("from %+v to %+v", before, after)
}

// inotifyWatches counts the process's watches on Linux, and is 0 elsewhere.
func inotifyWatches() int {
	descriptors, _ := filepath.Glob("/proc/self/fdinfo/*")
	count := 0
	for _, descriptor := range descriptors {
		info, _ := os.ReadFile(descriptor)
		count += bytes.Count(info, []byte("inotify wd:"))
	}
	return count
}

func TestThePlayersOwnFilesAreNoReload(t *testing.T) {
	d := newDriver(t, Options{Content: content.Options{Data: filepath.Join(t.TempDir(), "not yet made")}, Level: "classic/pocket"})
	d.awaitGame()
	scans := d.catalog.Loads
	d.playAny(1)
	d.until("the new folder to be noticed", func() bool { return d.catalog.Loads > scans })
	if d.stderr.Len() > 0 || d.inPlay().authoring {
		t.Errorf("taken for an author's edit: %v; standard error has %q", d.inPlay().authoring, &d.stderr)
	}
}

func TestABackgroundIsRenderedAgainOnlyIfItChanged(t *testing.T) {
	d, sheet := playingOwnTheme(t)
	rendered := 0
	images := kit.Cache[bool]{Make: func(kit.Bitmap) bool { rendered++; return true }}
	for i, step := range []struct {
		manifest string
		want     int
	}{{"name: One", 1}, {"name: Two", 1}, {"name: Three\nbackground: '#102030'", 2}} {
		before := d.theme()
		save(t, filepath.Join(filepath.Dir(sheet), "theme.yaml"), "sheet: tiles.png\n"+step.manifest)
		d.until("the theme", func() bool { return d.theme() != before })
		images.Get(d.Ops[0].Art, d.Now)
		if rendered != step.want {
			t.Errorf("after save %d, the background has been rendered %d times, want %d", i+1, rendered, step.want)
		}
	}
}
