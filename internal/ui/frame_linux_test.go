package ui

import (
	"io"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// timedWindow draws all of every frame, and times the update and the draw.
type timedWindow struct {
	*window
	began time.Time
	times []time.Duration
}

const warmUpFrames, timedFrames = 120, 300

func (w *timedWindow) Update() error {
	if len(w.times) == warmUpFrames+timedFrames {
		return ebiten.Termination
	}
	w.began = time.Now()
	return w.window.Update()
}

func (w *timedWindow) Draw(screen *ebiten.Image) {
	w.renderer.screen = nil
	w.window.Draw(screen)
	w.times = append(w.times, time.Since(w.began))
}

// BenchmarkFrame times updating a full 16×10 board and handing all of it to Ebitengine. The
// driver's own work comes after that. A process has one window, so use -benchtime 1x.
func BenchmarkFrame(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no X display; run under xvfb-run")
	}
	w := &timedWindow{window: newWindow(Options{Level: "classic/expert", Stderr: io.Discard})}
	defer w.close()
	if err := ebiten.RunGame(w); err != nil {
		b.Fatal(err)
	}
	if len(w.app.Ops) < 2*160 {
		b.Fatalf("the frame has only %d ops", len(w.app.Ops))
	}
	times := slices.Sorted(slices.Values(w.times[warmUpFrames:]))
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(0, "ns/op")
}
