package ui

import (
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lianliankan/internal/game/ui/kit"
)

// timedWindow draws all of every frame, and times the update and the draw.
type timedWindow struct {
	*window
	began time.Time
	times []time.Duration
	// boards is how many full ones must be in view for a frame to count. The window closes at a deadline.
	boards   int
	deadline time.Time
}

const warmUpFrames, timedFrames = 120, 300

func (w *timedWindow) Update() error {
	if len(w.times) == warmUpFrames+timedFrames || time.Now().After(w.deadline) {
		return ebiten.Termination
	}
	w.began = time.Now()
	return w.window.Update()
}

func (w *timedWindow) Draw(screen *ebiten.Image) {
	w.renderer.screen = nil
	w.window.Draw(screen)
	if len(w.app.Ops) >= 2*160*w.boards {
		w.times = append(w.times, time.Since(w.began))
	}
}

// BenchmarkFrame times updating a full 16×10 board and handing all of it to Ebitengine. The
// driver's own work comes after that. A process has one window, so use -benchtime 1x.
func BenchmarkFrame(b *testing.B) { timeFrames(b, "classic/expert", 1) }

// BenchmarkTwoBoards is BenchmarkFrame for a race against the computer.
func BenchmarkTwoBoards(b *testing.B) {
	level := filepath.Join(b.TempDir(), "race.yaml")
	if err := os.WriteFile(level, []byte("theme: mahjong\nsize: 16x10\npictures: 20\nrules: [{rivalry: {marks: 8, shields: 3}}]\n"), 0o644); err != nil {
		b.Fatal(err)
	}
	timeFrames(b, level, 2)
}

// startMatch presses the button of the screen that a level for racing opens on.
func (w *timedWindow) startMatch() {
	input := kit.Input{Size: image.Pt(1100, 720), DeviceScale: 1, Date: time.Now(), Unfocused: true}
	for time.Now().Before(w.deadline) && !slices.ContainsFunc(w.app.Widgets(), func(widget kit.Widget) bool { return widget.ID == "start" }) {
		w.app.Update(input)
		time.Sleep(10 * time.Millisecond)
	}
	input.Keys = []kit.Key{kit.PadStart}
	w.app.Update(input)
}

func timeFrames(b *testing.B, level string, boards int) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no X display; run under xvfb-run")
	}
	w := &timedWindow{window: newWindow(Options{Level: level, Stderr: io.Discard}), boards: boards, deadline: time.Now().Add(5 * time.Minute)}
	defer w.close()
	if boards > 1 {
		w.startMatch()
	}
	if err := ebiten.RunGame(w); err != nil {
		b.Fatal(err)
	}
	if len(w.times) < warmUpFrames+timedFrames {
		b.Fatalf("only %d frames had full boards; the last has %d ops", len(w.times), len(w.app.Ops))
	}
	times := slices.Sorted(slices.Values(w.times[warmUpFrames:]))
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(0, "ns/op")
}
