package app

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
)

const frameTime = time.Second / 60

// driver plays the app as a window would.
type driver struct {
	*App
	t      testing.TB
	input  kit.Input
	stderr bytes.Buffer
	// timeless has frames take no time, so that only wait moves the clock.
	timeless bool
}

func newDriver(t testing.TB, options Options) *driver {
	t.Helper()
	d := launch(t, options)
	d.frames(2)
	return d
}

// launch stops short of the first frame.
func launch(t testing.TB, options Options) *driver {
	t.Helper()
	d := &driver{t: t, input: kit.Input{Size: image.Pt(1100, 720), DeviceScale: 1, Date: time.Date(2030, 5, 17, 12, 0, 0, 0, time.UTC)}}
	if options.Content.Data == "" {
		options.Content.Data = t.TempDir()
	}
	options.Stderr = &d.stderr
	seed := uint64(0)
	d.App = New(options, System{Language: i18n.English, CanQuit: true, Device: transfer.Device{Folder: t.TempDir()}, Seed: func() uint64 { seed++; return seed }})
	t.Cleanup(d.Close)
	d.catalog.Wait(time.Minute)
	return d
}

func save(t testing.TB, name, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

// playing starts on a level of this text, and gives its file too.
func playing(t testing.TB, text string) (*driver, string) {
	t.Helper()
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), text)
	return playingFile(t, file), file
}

func playingFile(t testing.TB, file string) *driver {
	t.Helper()
	d := newDriver(t, Options{Content: content.Options{Paths: []string{file}}, Level: file})
	d.awaitGame()
	return d
}

func (d *driver) awaitGame() {
	d.t.Helper()
	d.until("the deal", func() bool { return d.inPlay().game != nil && d.themeCache.loads > 0 && !d.inPlay().table.Loading() })
	d.frames(2)
}

func (d *driver) inPlay() *playScreen {
	d.t.Helper()
	play, isPlay := d.top().(*playScreen)
	if !isPlay {
		d.t.Fatalf("the screen is a %T", d.top())
	}
	return play
}

func (d *driver) state() *engine.State { return d.inPlay().game.State() }

// step runs one frame with the input's presses, and lets go of them.
func (d *driver) step(elapsed time.Duration) {
	d.input.Elapsed, d.input.Date = elapsed, d.input.Date.Add(elapsed)
	d.Update(d.input)
	d.input.Keys, d.input.Dropped, d.input.Wheel = nil, nil, kit.Vec{}
	for _, button := range []*kit.MouseButton{&d.input.Left, &d.input.Right, &d.input.Middle} {
		button.Pressed, button.Released = false, false
	}
}

func (d *driver) frames(count int) {
	for range count {
		d.step(d.brief(frameTime))
	}
}

func (d *driver) brief(elapsed time.Duration) time.Duration {
	if d.timeless {
		return 0
	}
	return elapsed
}

func (d *driver) wait(span time.Duration) {
	for ; span > 0; span -= 100 * time.Millisecond {
		d.step(min(span, 100*time.Millisecond))
	}
}

// until runs frames, in which no play time passes, while work goes on beside them.
func (d *driver) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(time.Millisecond) {
		d.step(d.brief(time.Microsecond))
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the screen shows %q; standard error has:\n%s", what, d.text(), &d.stderr)
		}
	}
}

func (d *driver) press(keys ...kit.Key) {
	for _, key := range keys {
		d.input.Keys = []kit.Key{key}
		d.frames(3)
	}
}

func (d *driver) clickAt(at kit.Vec) {
	d.input.Pointer, d.input.Left = at.Times(d.Scale), kit.MouseButton{Down: true, Pressed: true}
	d.frames(1)
	d.input.Left = kit.MouseButton{Released: true}
	d.frames(1)
}

func (d *driver) widget(id string) (kit.Rect, bool) {
	for _, widget := range d.Widgets() {
		if widget.ID == id {
			return widget.Rect, true
		}
	}
	return kit.Rect{}, false
}

func (d *driver) click(id string) {
	d.t.Helper()
	r, found := d.widget(id)
	if !found {
		d.t.Fatalf("there is no %q among %v", id, d.Widgets())
	}
	d.clickAt(r.Centre())
	d.frames(2)
}

func (d *driver) pick(x, y int) {
	d.clickAt(d.inPlay().table.View.Geometry.Rect(engine.Point{X: x, Y: y}).Centre())
}

func (d *driver) match(pair engine.Pair) {
	d.pick(pair.A.X, pair.A.Y)
	d.pick(pair.B.X, pair.B.Y)
}

// playAny makes so many legal moves by clicking, or fewer if the game ends.
func (d *driver) playAny(moves int) {
	for range moves {
		if pairs, _ := d.state().LegalPairs(nil, 1); d.state().Outcome().Status == engine.Playing {
			d.match(pairs[0])
		}
	}
}

// text is all the text on the screen.
func (d *driver) text() string {
	var lines []string
	for _, op := range d.Ops {
		if art, isText := op.Art.(kit.TextArt); isText {
			lines = append(lines, art.Text)
		}
	}
	return strings.Join(slices.Compact(lines), " ")
}

func (d *driver) expect(text string) {
	d.t.Helper()
	d.until(text, func() bool { return strings.Contains(d.text(), text) })
}

func (d *driver) expectNo(text string) {
	d.t.Helper()
	if strings.Contains(d.text(), text) {
		d.t.Errorf("the screen shows %q: %s", text, d.text())
	}
}
