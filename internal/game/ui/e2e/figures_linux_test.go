package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/themes"
)

// framebuffer is a display of the benchmark's own, whose pixels can be read as they change.
type framebuffer struct {
	file          *os.File
	first, stride int64
}

const screenWidth, screenHeight = 1600, 1000

func startDisplay(b testing.TB) *framebuffer { return startDisplayOf(b, screenWidth, screenHeight) }

func startDisplayOf(b testing.TB, width, height int) *framebuffer {
	folder := b.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-fbdir", folder)
	output, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		b.Skip("Xvfb is not installed")
	}
	b.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() })
	number, _ := bufio.NewReader(output).ReadString('\n')
	b.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	file, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	var header [25]uint32 // of the XWD format
	if err != nil || binary.Read(file, binary.BigEndian, &header) != nil {
		b.Fatalf("the framebuffer cannot be read: %v", err)
	}
	b.Cleanup(func() { file.Close() })
	const headerSize, bytesPerLine, colours, colourSize = 0, 12, 19, 12
	return &framebuffer{file, int64(header[headerSize] + header[colours]*colourSize), int64(header[bytesPerLine])}
}

func (f *framebuffer) at(p image.Point) color.RGBA {
	var pixel [4]byte
	_, _ = f.file.ReadAt(pixel[:], f.first+int64(p.Y)*f.stride+4*int64(p.X)) // outside the screen it is black
	return color.RGBA{pixel[2], pixel[1], pixel[0], 255}
}

// await waits for a pixel to satisfy a test, and gives the time at which it did.
func (f *framebuffer) await(b testing.TB, at image.Point, wanted func(color.RGBA) bool) time.Time {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if wanted(f.at(at)) {
			return time.Now()
		}
	}
	b.Fatal("the pixel never changed")
	return time.Time{}
}

func reportMedian(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkFirstFrame times from starting the process to its first pixels on the screen.
func BenchmarkFirstFrame(b *testing.B) {
	crowded := b.TempDir()
	for i := range 10_000 {
		if err := os.WriteFile(filepath.Join(crowded, fmt.Sprintf("level-%d.yaml", i)), []byte("size: 4x4\npictures: 4\n"), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	for name, args := range map[string][]string{
		"menu": nil, "level": {"play", "classic/hard"}, "chinese": {"--lang", "zh"},
		"menu-of-10000": {"--content", crowded}, "level-of-10000": {"play", "level-5000", "--content", crowded},
	} {
		b.Run(name, func(b *testing.B) {
			screen := startDisplay(b)
			binary, err := buildGame()
			if err != nil {
				b.Fatal(err)
			}
			middle, black := image.Pt(screenWidth/2, screenHeight/2), color.RGBA{A: 255}
			var times []time.Duration
			for b.Loop() {
				game, began := exec.Command(binary, append(args, "--data", b.TempDir())...), time.Now()
				if err := game.Start(); err != nil {
					b.Fatal(err)
				}
				times = append(times, screen.await(b, middle, func(c color.RGBA) bool { return c != black }).Sub(began))
				_ = game.Process.Kill()
				_ = game.Wait()
				screen.await(b, middle, func(c color.RGBA) bool { return c == black })
			}
			reportMedian(b, times)
		})
	}
}

// BenchmarkReload times from a save to the new pixels on the screen. Each save turns the
// tile in the middle of the window red or blue.
func BenchmarkReload(b *testing.B) {
	colours := [2]color.RGBA{{R: 255, A: 255}, {B: 255, A: 255}}
	sheet := func(first int) string {
		picture := image.NewRGBA(image.Rect(0, 0, 40*42, 40))
		for i := range 42 {
			draw.Draw(picture, image.Rect(40*i+1, 1, 40*i+39, 39), image.NewUniform(colours[(first+i)%2]), image.Point{}, draw.Src)
		}
		var encoded bytes.Buffer
		_ = png.Encode(&encoded, picture)
		return encoded.String()
	}
	layout := func(picture int) string {
		rows := slices.Repeat([]string{"  ?????????????????\n"}, 11)
		rows[5] = fmt.Sprintf("  %[1]d???????%[1]d???????.\n", picture+1)
		return "theme: own\nscript: own.lua\npictures: 23\nlayout: |\n" + strings.Join(rows, "")
	}
	script := func(picture int) string {
		return fmt.Sprintf("return { api = 1, setup = function(game)\n for _, x in ipairs{1, 9} do game:tile(x, 6).picture = %d end\nend }\n", picture+1)
	}
	for _, kind := range []struct {
		name, file string
		text       func(int) string
	}{{"level", "level.yaml", layout}, {"script", "own.lua", script}, {"image", "own/tiles.png", sheet}} {
		b.Run(kind.name, func(b *testing.B) {
			screen, folder := startDisplay(b), b.TempDir()
			// A copy of a bundled theme, with its backgrounds and marks, and a sheet of our own.
			fruit, _ := fs.Sub(themes.Bundled, themes.Default)
			err := os.CopyFS(filepath.Join(folder, "own"), fruit)
			if err := errors.Join(err, os.Remove(filepath.Join(folder, "own/tiles@2x.png")), os.Remove(filepath.Join(folder, "own/tiles@4x.png"))); err != nil {
				b.Fatal(err)
			}
			for name, text := range map[string]string{
				"own/tiles.png": sheet(0), "own.lua": "return { api = 1 }\n", "level.yaml": layout(0),
			} {
				writeFile(b, filepath.Join(folder, name), text)
			}
			level := filepath.Join(folder, "level.yaml")
			game := start(b, b.TempDir(), "play", level)
			middle := game.find(game.twinOf(level, 1), "board").Centre()
			at := image.Pt(int(middle.X), int(middle.Y))
			screen.await(b, at, func(c color.RGBA) bool { return c == colours[0] })
			var times []time.Duration
			for turn := 1; b.Loop(); turn++ {
				time.Sleep(700 * time.Millisecond)
				text := kind.text(turn % 2)
				began := time.Now()
				writeFile(b, filepath.Join(folder, kind.file), text)
				times = append(times, screen.await(b, at, func(c color.RGBA) bool { return c == colours[turn%2] }).Sub(began))
			}
			reportMedian(b, times)
		})
	}
}
