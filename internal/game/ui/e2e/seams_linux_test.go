package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"testing"
)

// The window's pixels and a large background are each held in several parts.
func TestABackgroundShowsNoSeams(t *testing.T) {
	needDisplay(t)
	ramp := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	for i := range 1920 * 1080 {
		x, y := i%1920, i/1920
		ramp.SetRGBA(x, y, color.RGBA{uint8(x * 256 / 1920), uint8(y * 256 / 1080), 200, 255})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, ramp); err != nil {
		t.Fatal(err)
	}
	screen, theme := startDisplay(t), t.TempDir()
	writeFile(t, filepath.Join(theme, "ramp.png"), file.String())
	writeFile(t, filepath.Join(theme, "theme.yaml"), "background: ramp.png\n")
	game := start(t, t.TempDir(), "play", "classic/easy", "--theme", theme)

	// rises reports whether a line of the window grows evenly in one channel, by at least half its range.
	rises := func(from, step image.Point, length int, channel func(color.RGBA) int) bool {
		last := screen.at(from)
		for i := range length {
			next := screen.at(from.Add(step.Mul(i)))
			if gain := channel(next) - channel(last); gain < 0 || gain > 1 || next.B != 200 {
				return false
			}
			last = next
		}
		return channel(last)-channel(screen.at(from)) > 128
	}
	for _, size := range []image.Point{{1100, 720}, {1250, 650}, {1590, 990}} {
		game.resize(size.X, size.Y)
		game.await(fmt.Sprint("an even background at ", size), func() bool {
			return rises(image.Pt(0, size.Y-1), image.Pt(1, 0), size.X, func(c color.RGBA) int { return int(c.R) }) &&
				rises(image.Pt(0, size.Y/5), image.Pt(0, 1), size.Y*4/5, func(c color.RGBA) int { return int(c.G) })
		})
	}
}
