package e2e

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// patience is how long anything may take on a slow and busy machine. No test measures time.
const patience = 60 * time.Second

var binaryFolder string

func TestMain(m *testing.M) {
	code := m.Run()
	os.RemoveAll(binaryFolder)
	os.Exit(code)
}

var buildGame = sync.OnceValues(func() (binary string, err error) {
	if binaryFolder, err = os.MkdirTemp("", "lianliankan-e2e"); err != nil {
		return "", err
	}
	binary = filepath.Join(binaryFolder, "game")
	if output, err := exec.Command("go", "build", "-o", binary, "lianliankan/cmd/game").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return binary, nil
})

func needDisplay(t testing.TB) {
	t.Helper()
	reason := ""
	if _, err := exec.LookPath("xdotool"); err != nil {
		reason = "xdotool is not installed"
	}
	if os.Getenv("DISPLAY") == "" {
		reason = "there is no X display; run under xvfb-run"
	}
	if reason != "" && os.Getenv("LIANLIANKAN_TEST_ALL") != "" {
		t.Fatal(reason)
	} else if reason != "" {
		t.Skip(reason)
	}
}

// window is the running game.
type window struct {
	t       testing.TB
	id      string
	data    string
	size    image.Point
	process *exec.Cmd
	log     lockedBuffer
}

type lockedBuffer struct {
	mutex sync.Mutex
	bytes bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.bytes.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.bytes.String()
}

// start runs the game in English, unless the arguments say otherwise, from an empty folder, with a user's folder of its own.
func start(t testing.TB, data string, args ...string) *window {
	t.Helper()
	needDisplay(t)
	binary, err := buildGame()
	if err != nil {
		t.Fatal(err)
	}
	w := &window{t: t, data: data, process: exec.Command(binary, append([]string{"--data", data, "--lang", "en"}, args...)...)}
	w.process.Dir, w.process.Stderr = t.TempDir(), &w.log
	if err := w.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.kill)
	w.await("the window", func() bool {
		output, _ := exec.Command("xdotool", "search", "--all", "--onlyvisible", "--pid", strconv.Itoa(w.process.Process.Pid), "--class", "Lianliankan").Output()
		w.id = strings.TrimSpace(string(output))
		return w.id != ""
	})
	// The window is still being set up when it appears. It is ready once it answers a key.
	muted := w.progress().Settings().Muted
	w.xdotool("windowfocus", "--sync", w.id)
	w.insist("the first frame", func() { w.press("ctrl+m") }, func() bool { return w.progress().Settings().Muted != muted })
	w.xdotool("windowmove", w.id, "0", "0")
	w.measure()
	return w
}

func (w *window) kill() {
	if w.process.ProcessState == nil {
		_ = w.process.Process.Kill()
		_ = w.process.Wait()
	}
}

func (w *window) xdotool(args ...string) string {
	w.t.Helper()
	output, err := exec.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("xdotool %v: %v\n%s\nthe game said:\n%s", args, err, output, &w.log)
	}
	return string(output)
}

func (w *window) measure() {
	_, size, _ := strings.Cut(w.xdotool("getwindowgeometry", w.id), "Geometry: ")
	if _, err := fmt.Sscanf(size, "%dx%d", &w.size.X, &w.size.Y); err != nil {
		w.t.Fatalf("the window's size is %q: %v", size, err)
	}
}

func (w *window) resize(width, height int) {
	w.insist("the new size", func() { w.xdotool("windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height)) }, func() bool {
		w.measure()
		return w.size == image.Pt(width, height)
	})
}

// pause keeps two inputs out of one frame.
const pause = "0.12"

func (w *window) click(at kit.Vec) {
	w.t.Helper()
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), "sleep", "0.03", "click", "1", "sleep", pause)
}

func (w *window) press(key string) {
	w.t.Helper()
	w.xdotool("key", key, "sleep", pause)
}

func (w *window) await(what string, done func() bool) {
	w.t.Helper()
	if !within(patience, done) {
		w.t.Fatalf("gave up waiting for %s; the game said:\n%s", what, &w.log)
	}
}

// insist repeats an input until it has had its effect, since a stalled frame can swallow a click.
func (w *window) insist(what string, input func(), done func() bool) {
	w.t.Helper()
	w.await(what, func() bool {
		input()
		return within(3*time.Second, done)
	})
}

func within(limit time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(limit); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// progress reads the player's files as they are now.
func (w *window) progress() *profile.Store {
	store := profile.Open(w.data)
	store.Flush()
	return store
}

// twin runs the same screens with no window, to learn where things are in the real one.
type twin struct {
	*app.App
	input kit.Input
}

func (w *window) twin(options app.Options, deviceScale float64) *twin {
	options.Content, options.Stderr = content.Options{Paths: options.Content.Paths, Data: w.t.TempDir()}, io.Discard
	twin := &twin{
		App:   app.New(options, app.System{Language: i18n.English, CanQuit: true, Seed: func() uint64 { return 1 }}),
		input: kit.Input{Size: w.size, DeviceScale: deviceScale, Date: time.Now(), Elapsed: 100 * time.Millisecond},
	}
	w.t.Cleanup(twin.Close)
	return twin
}

func (w *window) twinOf(levelFile string, deviceScale float64) *twin {
	return w.twin(app.Options{Content: content.Options{Paths: []string{levelFile}}, Level: levelFile}, deviceScale)
}

// find gives a widget's place in pixels, once it has appeared.
func (w *window) find(twin *twin, id string) (found kit.Rect) {
	w.t.Helper()
	w.await("the widget "+id, func() bool {
		for range 10 {
			twin.Update(twin.input)
		}
		for _, widget := range twin.Widgets() {
			if r := widget.Rect; widget.ID == id {
				found = kit.Rect{X: r.X * twin.Scale, Y: r.Y * twin.Scale, W: r.W * twin.Scale, H: r.H * twin.Scale}
			}
		}
		return !found.Empty()
	})
	return found
}
