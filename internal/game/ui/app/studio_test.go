package app

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

const exported = "../../../../themes/testdata/exported/"

// photos saves so many JPEG files of fruit, and gives their names.
func photos(t *testing.T, numbers ...int) (names []string) {
	t.Helper()
	dir := t.TempDir()
	fruit, _ := themes.Load(files.Top(themes.Bundled, "themes").Join(themes.Default))
	for i, n := range numbers {
		photo := image.NewRGBA(image.Rect(0, 0, 200, 150))
		draw.Draw(photo, photo.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(photo, photo.Rect.Add(image.Pt(25, 0)), fruit.Picture(n, image.Pt(150, 150)), image.Point{}, draw.Over)
		var data bytes.Buffer
		if err := jpeg.Encode(&data, photo, nil); err != nil {
			t.Fatal(err)
		}
		names = append(names, save(t, filepath.Join(dir, fmt.Sprintf("IMG_%d.jpg", i+1)), data.String()))
	}
	return names
}

// inStudio goes from the title to the Themes screen, and presses a button there.
func inStudio(t *testing.T, data, button string) *driver {
	t.Helper()
	d := newDriver(t, Options{Content: content.Options{Data: data}})
	d.click("themes")
	d.use(button)
	d.until("the studio", func() bool { _, open := d.top().(*studioScreen); return open })
	return d
}

func (d *driver) drop(names ...string) {
	d.input.Dropped = names
	d.frames(2)
}

// dropping starts the game, and drops a picture on it.
func dropping(t *testing.T, name string, picture image.Image) *driver {
	t.Helper()
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture)
	d := newDriver(t, Options{})
	d.drop(save(t, filepath.Join(t.TempDir(), name), encoded.String()))
	return d
}

func (d *driver) saveThemeAs(name string) {
	d.press("ctrl+s")
	d.write(name)
	d.press(kit.Enter)
	d.expect("Saved as")
}

func manifestOf(t *testing.T, data, theme string) string {
	t.Helper()
	text, err := files.Disk(data).Join("themes/" + theme + "/theme.yaml").ReadText()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestANewcomerPlaysWithTwelvePhotos(t *testing.T) {
	data := t.TempDir()
	d := inStudio(t, data, "new")
	d.expect("Start with your pictures")
	d.drop(photos(t, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)...)
	d.expect("12 pictures, all easy to tell apart")
	d.click("play")
	d.press(kit.Enter)
	d.until("the game", func() bool { _, playing := d.top().(*playScreen); return playing })
	d.awaitGame()
	d.until("the theme", func() bool { return d.theme().Name.String() == "My theme" })
	if d.theme().Count() != 12 || d.inPlay().level().Pictures() != 12 || d.Settings.Theme != "my-theme" {
		t.Errorf("%d of %d pictures are dealt in %q", d.inPlay().level().Pictures(), d.theme().Count(), d.Settings.Theme)
	}
	d.playAny(2)
	d.leaveToTitle()
	if drafts := d.store.Drafts(); len(drafts) > 0 {
		t.Errorf("drafts are left: %v", drafts)
	}
}

func TestPicturesAreFlaggedMovedCroppedAndLeftOut(t *testing.T) {
	data := t.TempDir()
	d := inStudio(t, data, "new")
	d.drop(photos(t, 1, 2, 3, 1)...)
	d.expect("Easy to confuse")
	d.click("confused/1")
	d.click("leave-out")
	d.expect("3 pictures, all easy to tell apart")
	d.click("picture/3")
	d.click("move")
	d.click("picture/1")
	d.click("crop")
	frame, _ := d.widget("crop/frame")
	d.input.Pointer, d.input.Left = frame.Centre().Times(d.Scale), kit.MouseButton{Down: true, Pressed: true}
	d.frames(2)
	d.input.Pointer.X = 0
	d.frames(2)
	d.input.Left = kit.MouseButton{Released: true}
	d.frames(2)
	d.click("crop/done")
	d.saveThemeAs("Trip")
	text := manifestOf(t, data, "trip")
	if !strings.Contains(text, "pictures: [{from: pictures/IMG_3.jpg, crop: [0, 0, 75, 100]}, {from: pictures/IMG_1.jpg") || !strings.Contains(text, "leave-out: [{from: pictures/IMG_4.jpg") {
		t.Error(text)
	}
	d.press("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
	d.expect("Easy to confuse")
}

// dragTo holds the mouse down at one place, and moves it to another.
func (d *driver) dragTo(from, to kit.Vec) {
	d.input.Pointer, d.input.Left = from.Times(d.Scale), kit.MouseButton{Down: true, Pressed: true}
	d.frames(2)
	d.input.Pointer = to.Times(d.Scale)
	d.frames(3)
}

func (d *driver) letGo() {
	d.input.Left = kit.MouseButton{Released: true}
	d.frames(2)
}

func TestPicturesAreReorderedByDragging(t *testing.T) {
	d := inStudio(t, t.TempDir(), "copy/fruit")
	d.expect("42 pictures")
	place := func(n int) kit.Vec { r, _ := d.widget(fmt.Sprint("picture/", n)); return r.Centre() }
	d.saveThemeAs("Mine")
	wantOrder := func(how, want string) {
		t.Helper()
		d.press("ctrl+s")
		_, listed, _ := strings.Cut(manifestOf(t, d.options.Content.Data, "mine"), "pictures:")
		if got := strings.Join(regexp.MustCompile(`\d+`).FindAllString(listed, -1), " "); got != want {
			t.Errorf("%s, the first pictures are %q, and not %q", how, got, want)
		}
		d.press("ctrl+z")
		d.expect("42 pictures")
	}
	d.dragTo(place(9), place(2))
	d.letGo()
	wantOrder("with the mouse", "1 9")

	d.dragTo(place(9), place(2))
	d.press(kit.Escape)
	d.frames(2)
	d.letGo()
	d.dragTo(place(3), place(1))
	d.letGo()
	wantOrder("after Escape", "3")

	d.onPhone(360, 640)
	d.wait(time.Second)
	d.touch([]kit.Vec{place(3)}, []kit.Vec{place(2)}, []kit.Vec{place(1)}, []kit.Vec{place(1)})
	wantOrder("with a finger going sideways", "3")

	below := 2
	for place(below).X != place(1).X {
		below++
	}
	from, to := []kit.Vec{place(below)}, []kit.Vec{place(1)}
	d.touch(append(slices.Repeat([][]kit.Vec{from}, int(time.Second/frameTime)), to, to)...)
	wantOrder("with a finger that rests", fmt.Sprint(below))

	d.press("ctrl+s")
	d.touch(from, to, to)
	d.wait(time.Second)
	d.expectNo("Unsaved changes")
	if place(1).Y >= to[0].Y {
		t.Error("a finger going up does not scroll")
	}
}

func TestAPictureInPiecesIsFramedByHand(t *testing.T) {
	// Six fruit of uneven sizes, and then two bars, too far apart to be guessed as one picture.
	sheet := image.NewRGBA(image.Rect(0, 0, 400, 60))
	fruit, _ := themes.Load(files.Top(themes.Bundled, "themes").Join(themes.Default))
	for i, left := range []int{0, 47, 100, 161, 213, 262} {
		draw.Draw(sheet, sheet.Rect.Add(image.Pt(left, i%3*4)), fruit.Picture(i+1, image.Pt(1, 1).Mul(40+i%4*3)), image.Point{}, draw.Over)
	}
	for _, left := range []int{330, 362} {
		draw.Draw(sheet, image.Rect(left, 4, left+20, 56), image.Black, image.Point{}, draw.Src)
	}
	d := dropping(t, "bars.png", sheet)
	d.expect("frame it by hand")
	d.use("boxes/draw")
	view, _ := d.widget("sheet/view")
	at := func(x, y float64) kit.Vec {
		return view.Centre().Add(kit.Vec{X: x - 200, Y: y - 30}.Times(view.W / 400))
	}
	d.expect("are the same")
	d.dragTo(at(385, 58), at(325, 1))
	d.letGo()
	d.expect("7 pictures")
	d.saveThemeAs("Bars")
	if text := manifestOf(t, d.options.Content.Data, "bars"); !strings.Contains(text, "boxes: [[32") {
		t.Error(text)
	}
	d.use("cut/grid")
	d.press("ctrl+s")
	if text := manifestOf(t, d.options.Content.Data, "bars"); strings.Contains(text, "boxes") {
		t.Error(text)
	}
}

func TestAPinchZoomsTheSheetAndFramesNothing(t *testing.T) {
	d := inStudio(t, t.TempDir(), "new").onPhone(390, 760)
	d.drop(exported + "spacing10.png")
	d.expect("30 pictures")
	d.use("cut/gaps")
	d.expect("Frame a picture by hand")
	d.use("boxes/draw")
	d.expect("1 2 3")
	view, _ := d.widget("sheet/view")
	for range 2 {
		d.spread(view.Centre().Sub(kit.Vec{X: 30, Y: 30}), view.Centre().Add(kit.Vec{X: 30, Y: 30}))
	}
	d.expectNo("1 2 3")
	if _, framed := d.widget("boxes/reset"); framed {
		t.Error("the pinch drew a frame")
	}
}

func TestTheFolderIsSavedAndThenOpened(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the file manager is stood in for by a script")
	}
	programs, data := t.TempDir(), t.TempDir()
	opener := save(t, filepath.Join(programs, "xdg-open"), "#!/bin/sh\necho \"$1\" > \"$0.given\"\n")
	if err := os.Chmod(opener, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", programs)
	d := newDriver(t, Options{Content: content.Options{Data: data}})
	d.system.OpenText = func(string) error { return nil }
	d.click("themes")
	d.use("copy/fruit")
	d.expect("42 pictures")
	d.click("folder")
	d.write("Mine")
	d.press(kit.Enter)
	d.until("the file manager", func() bool {
		given, _ := os.ReadFile(opener + ".given")
		return string(given) == filepath.Join(data, "themes", "mine")+"\n"
	})
	if area := d.top().(*studioScreen).Messages; area.H > 40 {
		t.Errorf("a message covers the sample, being %v high", area.H)
	}
	if err := os.Remove(opener); err != nil {
		t.Fatal(err)
	}
	d.click("folder")
	d.expect("The folder could not be opened")
}

func TestTheGridChangesTheSheetLive(t *testing.T) {
	data := t.TempDir()
	d := inStudio(t, data, "new")
	d.drop(exported + "margin2-spacing2.png")
	d.expect("24 pictures")
	d.click("cell/more")
	d.expect("does not divide into cells of 49x49")
	d.use("guess")
	d.expect("24 pictures")
	d.click("across/less")
	d.expect("cuts through a picture")
	d.press("ctrl+z")
	d.click("cut/gaps")
	d.until("the gaps", func() bool { _, shown := d.widget("margin"); return !shown })
	d.expect("24 pictures")
	d.saveThemeAs("Cut")
	if text := manifestOf(t, data, "cut"); !strings.Contains(text, "cell: gaps") || strings.Contains(text, "margin:") {
		t.Error(text)
	}
}

func TestAColourKeyIsPickedOnTheSheet(t *testing.T) {
	data := t.TempDir()
	sheet, _ := os.ReadFile("../../../../themes/testdata/sheets/teal-key-rle.bmp")
	save(t, filepath.Join(data, "themes/old/old.bmp"), string(sheet))
	save(t, filepath.Join(data, "themes/old/theme.yaml"), "sheet: old.bmp # from 2003\ncell: 39\n")
	d := inStudio(t, data, "edit/old")
	d.click("tab/sheet")
	d.expect("old.bmp")
	d.use("key/pick")
	view, _ := d.widget("sheet/view")
	d.clickAt(kit.Vec{X: view.Centre().X - view.H/12*0.48, Y: view.Y + 1})
	d.expect("Also inside pictures")
	d.press("ctrl+s")
	if text := manifestOf(t, data, "old"); text != "sheet: old.bmp # from 2003\ncell: 39\nkey: \"#008080\"\n" {
		t.Error(text)
	}
}

func TestACopyTakesColoursAndSoundsAndIsExported(t *testing.T) {
	data := t.TempDir()
	d := inStudio(t, data, "copy/fruit")
	d.expect("42 pictures")
	d.click("tab/colours")
	d.use("colors.accent")
	d.fill("picker/hex", "teal")
	d.click("picker/done")
	tune, _ := os.ReadFile("../../audio/testdata/stereo.mp3")
	d.drop(save(t, filepath.Join(t.TempDir(), "win.mp3"), string(tune)), save(t, filepath.Join(t.TempDir(), "lose.mp3"), "ID3"))
	d.expect("1 file was left out")
	d.expect("lose.mp3")
	d.press(kit.Escape, "ctrl+e")
	zipped := filepath.Join(d.system.Device.Folder, "orchard.zip")

	other := newDriver(t, Options{})
	other.drop(zipped)
	other.expect("Your new theme is in use")
	other.until("the theme", func() bool { return other.theme().Colors.Accent == color.NRGBA{0, 128, 128, 255} })
	if _, found := other.theme().Sound("win"); !found || other.theme().Count() != 42 {
		t.Error("the zip lacks the sound or the pictures")
	}
	if files.Exists(filepath.Join(data, "themes")) {
		t.Error("exporting saved the theme")
	}
}

func TestTheStudioFollowsAPaintProgram(t *testing.T) {
	data := t.TempDir()
	paint := func(count int) {
		sheet := image.NewRGBA(image.Rect(0, 0, 40*count, 40))
		for i := range count {
			draw.Draw(sheet, image.Rect(40*i+4, 4, 40*i+36, 12+8*i), image.Black, image.Point{}, draw.Src)
		}
		var encoded bytes.Buffer
		_ = png.Encode(&encoded, sheet)
		save(t, filepath.Join(data, "themes/mine/tiles.png"), encoded.String())
	}
	paint(2)
	manifest := save(t, filepath.Join(data, "themes/mine/theme.yaml"), "cell: 40\n")
	d := inStudio(t, data, "edit/mine")
	d.expect("2 pictures")
	d.click("tab/style")
	d.click("tile-style/2")
	d.wait(time.Second)
	paint(3)
	d.expect("3 pictures")
	save(t, manifest, "cell: 40\nname: Theirs\n")
	d.expect("The file has changed")
	d.click("reload")
	d.expect("Theirs")
	d.expectNo("Unsaved changes")
}

func TestAThemesDraftOutlastsACrash(t *testing.T) {
	data := t.TempDir()
	d := inStudio(t, data, "new")
	d.drop(photos(t, 1, 2, 3)...)
	d.expect("3 pictures")
	d.wait(time.Second)
	d.input.Closing = true
	d.frames(1)
	d.input.Closing = false
	d.expect("Save your changes?")
	if d.Done {
		t.Fatal("the game quit with work unsaved")
	}
	d.store.Flush()

	again := inStudio(t, data, "new")
	again.expect("Bring back your work?")
	again.click("restore")
	again.expect("3 pictures")
}

// The monkey keeps to the studio, at a phone's size and at a desktop's, and must leave a theme that can be undone.
func TestAMonkeyInTheStudio(t *testing.T) {
	for seed, size := range []image.Point{{390, 760}, {1100, 720}} {
		d := inStudio(t, t.TempDir(), "new")
		d.input.Size = size
		d.drop(append(photos(t, 1, 2, 3), exported+"pixel16.png")...)
		d.expect("Cut the sheet by")
		random := engine.Random(seed)
		for range 150 {
			widgets := slices.DeleteFunc(d.Widgets(), func(w kit.Widget) bool {
				return slices.Contains([]string{"leave", "play", "guide", "discard", "choose"}, w.ID) || strings.HasSuffix(w.ID, "/choose")
			})
			r := widgets[random.Below(len(widgets))].Rect
			d.clickAt(kit.Vec{X: r.X + r.W*float64(random.Below(100))/100, Y: r.Y + r.H*float64(random.Below(100))/100})
			d.frames(1)
			for _, op := range d.Ops {
				if strings.HasPrefix(fmt.Sprintf("%T", op.Art), "studio.") && random.Below(20) == 0 {
					op.Art.Render()
				}
			}
			d.expectNo("The theme was not changed")
		}
		d.leaveToTitle()
	}
}

func TestADroppedFolderOfSoundsAndMarksTakesTheDefaultPictures(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "noisy")
	tune, _ := os.ReadFile("../../audio/testdata/stereo.mp3")
	lock, _ := os.ReadFile(photos(t, 1)[0])
	save(t, filepath.Join(folder, "sounds/win.mp3"), string(tune))
	save(t, filepath.Join(folder, "extras/lock.jpg"), string(lock))
	d := newDriver(t, Options{})
	d.drop(folder)
	d.expect("marks kept: 1; sounds kept: 1")
	d.until("the theme", func() bool { return d.theme().Name.String() == "noisy" })
	if d.theme().Count() != 42 || len(d.themeCache.shown.clips) != 1 {
		t.Errorf("%d pictures and %d sounds", d.theme().Count(), len(d.themeCache.shown.clips))
	}
}

func TestADropThatTheImporterIsUnsureOfIsAskedAbout(t *testing.T) {
	noise, random := image.NewGray(image.Rect(0, 0, 120, 80)), engine.Random(1)
	for i := range noise.Pix {
		noise.Pix[i] = uint8(random.Below(256))
	}
	d := dropping(t, "noise.png", noise)
	d.expect("It is one picture")
	d.expect("Cut the sheet by")
	d.click("sheet/single")
	d.expect("1 picture")
	d.press("ctrl+z")
	d.expect("Cut the sheet by")
}

func TestAnAnimatedPicturePlaysWhenSelectedOrMatchedAndThenRests(t *testing.T) {
	d, _ := playing(t, "theme: pixel\ntime: none\nlayout: |\n  1 1 2 2\n")
	d.until("the theme", func() bool { return d.theme().Animation(1) > 0 })
	// poses counts the different images of pictures that are drawn over some time.
	poses := func(span time.Duration) int {
		seen := map[kit.Art]bool{}
		for range span / frameTime {
			d.frames(1)
			for _, op := range d.Ops {
				if fmt.Sprintf("%T", op.Art) == "board.pictureArt" {
					seen[op.Art] = true
				}
			}
		}
		return len(seen)
	}
	d.wait(2 * time.Second)
	atRest := poses(time.Second)
	d.pick(1, 1)
	selected := poses(time.Second)
	d.wait(5 * time.Second)
	rested := poses(time.Second)
	d.pick(2, 1)
	if matched := poses(time.Second); atRest != 2 || selected < 4 || rested != 2 || matched < 3 {
		t.Errorf("%d images at rest, %d when selected, %d later, and %d on a match", atRest, selected, rested, matched)
	}
}
