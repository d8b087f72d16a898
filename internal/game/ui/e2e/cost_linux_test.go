package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lianliankan/internal/game/ui/app"
	"lianliankan/themes"
)

// process reads what Linux knows of a running program.
type process int

func (p process) read(name string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p, name))
	return string(text)
}

func (p process) cpuSeconds() float64 { return cpuSecondsIn(p.read("stat")) }

// rendererSeconds is the part of cpuSeconds that the threads of Mesa's software renderer took.
func (p process) rendererSeconds() (seconds float64) {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p))
	for _, thread := range threads {
		if stat := p.read("task/" + thread.Name() + "/stat"); strings.Contains(stat, "(llvmpipe") {
			seconds += cpuSecondsIn(stat)
		}
	}
	return seconds
}

func cpuSecondsIn(stat string) float64 {
	const ticksPerSecond = 100
	fields := strings.Fields(stat)
	user, _ := strconv.ParseFloat(fields[13], 64)
	system, _ := strconv.ParseFloat(fields[14], 64)
	return (user + system) / ticksPerSecond
}

func (p process) reportMemory(b *testing.B) {
	for key, unit := range map[string]string{"VmHWM:": "peak-MB", "VmRSS:": "last-MB"} {
		_, rest, _ := strings.Cut(p.read("status"), key)
		kilobytes, _ := strconv.ParseFloat(strings.Fields(rest)[0], 64)
		b.ReportMetric(kilobytes/1024, unit)
	}
	b.ReportMetric(0, "ns/op")
}

func launch(b *testing.B, binary string, args ...string) (p process, stop func()) {
	command := exec.Command(binary, args...)
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	stop = func() { _ = command.Process.Kill(); _ = command.Wait() }
	b.Cleanup(stop)
	return process(command.Process.Pid), stop
}

func mustBuildGame(b *testing.B) string {
	binary, err := buildGame()
	if err != nil {
		b.Fatal(err)
	}
	return binary
}

// BenchmarkIdle reads the CPU time and memory of a 16×10 game whose clock runs, and of the least program that has a clock.
func BenchmarkIdle(b *testing.B) {
	floor := filepath.Join(b.TempDir(), "floor")
	if output, err := exec.Command("go", "build", "-o", floor, "./testdata/floor").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	for _, size := range []image.Point{{1100, 720}, {3840, 2160}} {
		for _, binary := range []string{mustBuildGame(b), floor} {
			b.Run(fmt.Sprintf("%s-%dx%d", filepath.Base(binary), size.X, size.Y), func(b *testing.B) {
				screen := startDisplayOf(b, max(size.X, screenWidth), max(size.Y, screenHeight))
				p, _ := launch(b, binary, "play", "classic/expert", "--data", b.TempDir())
				w := &window{t: b}
				w.id = strings.TrimSpace(w.xdotool("search", "--sync", "--onlyvisible", "--pid", fmt.Sprint(p)))
				w.xdotool("sleep", "2", "windowmove", w.id, "0", "0", "windowfocus", w.id)
				w.resize(size.X, size.Y)
				time.Sleep(15 * time.Second) // art for the first size is let go meanwhile
				if !screen.topChanges(size) {
					b.Fatal("the clock is not running")
				}
				began, before, rendered := time.Now(), p.cpuSeconds(), p.rendererSeconds()
				for b.Loop() {
					time.Sleep(10 * time.Second)
				}
				b.ReportMetric(100*(p.cpuSeconds()-before)/time.Since(began).Seconds(), "%core")
				b.ReportMetric(100*(p.rendererSeconds()-rendered)/time.Since(began).Seconds(), "%renderer")
				p.reportMemory(b)
			})
		}
	}
}

// topChanges reports whether a line through the game's clock changes within a few seconds.
func (f *framebuffer) topChanges(window image.Point) bool {
	line := func() (colours []color.RGBA) {
		for x := range window.X / 3 {
			colours = append(colours, f.at(image.Pt(x, window.Y/18)))
		}
		return colours
	}
	first := line()
	return within(5*time.Second, func() bool { return !slices.Equal(first, line()) })
}

// BenchmarkManyThemes scrolls through 200 copies of the default theme, no faster than their cards fill in.
func BenchmarkManyThemes(b *testing.B) {
	const count = 200
	screen, data := startDisplay(b), b.TempDir()
	fruit, _ := fs.Sub(themes.Bundled, themes.Default)
	for i := range count {
		folder := filepath.Join(data, "themes", fmt.Sprint("copy-", i))
		if err := os.CopyFS(folder, fruit); err != nil {
			b.Fatal(err)
		}
		for _, name := range []string{"background.jpg", "background@2x.jpg", "tiles@4x.png"} { // no two are the same
			content, _ := fs.ReadFile(fruit, name)
			writeFile(b, filepath.Join(folder, name), fmt.Sprint(string(content), i))
		}
	}
	game := start(b, data)
	game.click(game.find(game.twin(app.Options{}, 1), "themes").Centre())
	// A card with no sample is of one colour.
	filledIn := func() bool {
		colours := map[color.RGBA]bool{}
		for y := 400; y < 700; y += 3 {
			colours[screen.at(image.Pt(800, y))] = true
		}
		return len(colours) > 60
	}
	for b.Loop() {
		for range count / 2 * 232 / 420 { // rows of two cards, by six notches of the wheel
			game.xdotool("click", "--repeat", "6", "--delay", "20", "5", "sleep", "0.4")
			game.await("the cards", filledIn)
		}
	}
	process(game.process.Process.Pid).reportMemory(b)
}

// BenchmarkManyPhotos times the first board of 40 pictures, from a folder of 500 photos of 12 megapixels
// and about 3 MB each: at the first start, and at the next with the same deal and with another.
func BenchmarkManyPhotos(b *testing.B) {
	screen, binary, data, folder := startDisplay(b), mustBuildGame(b), b.TempDir(), b.TempDir()
	img, random := image.NewRGBA(image.Rect(0, 0, 4000, 3000)), rand.New(rand.NewPCG(1, 2))
	for i := range 4000 * 3000 {
		grain := uint8(random.IntN(20))
		img.SetRGBA(i%4000, i/4000, color.RGBA{200 + grain, 20 + grain, 200 + grain, 255})
	}
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, img, &jpeg.Options{Quality: 88})
	b.ReportMetric(float64(photo.Len())/1e6, "MB/photo")
	for i := range 500 {
		writeFile(b, filepath.Join(folder, fmt.Sprintf("IMG_%04d.jpg", i)), fmt.Sprint(&photo, i)) // no two files are the same
	}
	showsAPhoto := func() bool {
		for i := range 60 {
			if c := screen.at(image.Pt(screenWidth/2+i, screenHeight/2+i)); c.R > 190 && c.G < 50 && c.B > 190 {
				return true
			}
		}
		return false
	}
	play := func(name, seed string) (p process, stop func()) {
		w := &window{t: b}
		w.await("an empty screen", func() bool { return !showsAPhoto() })
		kept, _ := filepath.Glob(filepath.Join(data, "[^.]*"))
		for _, name := range kept { // or the last game would be taken up, paused
			_ = os.RemoveAll(name)
		}
		began := time.Now()
		p, stop = launch(b, binary, "play", "classic/expert", "--seed", seed, "--theme", folder, "--data", data)
		w.await("the "+name+" board", showsAPhoto)
		b.ReportMetric(time.Since(began).Seconds(), name+"-s")
		b.ReportMetric(p.cpuSeconds(), name+"-cpu-s")
		return p, stop
	}
	for b.Loop() {
		_, stop := play("first", "1")
		stop()
		p, stop := play("same", "1")
		began := time.Now()
		within(10*time.Minute, func() bool {
			time.Sleep(time.Second)
			copies, _ := os.ReadDir(filepath.Join(data, ".cache", "photos"))
			return len(copies) >= 500
		})
		b.ReportMetric(time.Since(began).Seconds(), "all-cached-s")
		p.reportMemory(b)
		stop()
		play("other", "2")
	}
}

// BenchmarkCheckHugeImages reads the peak memory of checking ten images of 64 megapixels.
func BenchmarkCheckHugeImages(b *testing.B) {
	for ending, encode := range map[string]func(io.Writer, image.Image) error{
		".png": png.Encode, ".jpg": func(to io.Writer, img image.Image) error { return jpeg.Encode(to, img, nil) },
	} {
		b.Run(ending[1:], func(b *testing.B) {
			binary, folder := mustBuildGame(b), b.TempDir()
			var encoded bytes.Buffer
			_ = encode(&encoded, plainImage{image.NewUniform(color.NRGBA{200, 30, 30, 200})})
			for i := range 10 {
				writeFile(b, filepath.Join(folder, fmt.Sprint(i, ending)), fmt.Sprint(&encoded, i))
			}
			for b.Loop() {
				check := exec.Command(binary, "check", folder)
				if output, err := check.CombinedOutput(); err != nil {
					b.Fatalf("%v\n%s", err, output)
				}
				b.ReportMetric(float64(check.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
			}
		})
	}
}

// plainImage takes no memory, as a program that this one starts is charged with its peak.
type plainImage struct{ *image.Uniform }

func (plainImage) Bounds() image.Rectangle { return image.Rect(0, 0, 8000, 8000) }

func (plainImage) ColorModel() color.Model { return color.NRGBAModel }
