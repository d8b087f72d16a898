//go:build !js

package fonts

import (
	"bytes"
	"image"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// ink gives the box of the pixels that are at least half covered, around the origin, and the total coverage.
func ink(line Line) (box image.Rectangle, total float64) {
	for y := range line.Image.Rect.Dy() {
		for x := range line.Image.Rect.Dx() {
			alpha := line.Image.RGBAAt(x, y).A
			if total += float64(alpha) / 255; alpha >= 0x80 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box.Sub(line.Origin), total
}

func withAndWithoutFonts(t *testing.T, test func(*testing.T)) {
	t.Run("machine", test)
	t.Run("no fonts", func(t *testing.T) { useNoFonts(t); test(t) })
}

func TestTextIsWhiteAndCentredOnItsOrigin(t *testing.T) {
	withAndWithoutFonts(t, func(t *testing.T) {
		for _, size := range []float64{12, 20, 48} {
			for _, text := range []string{"HELL", "连看国"} {
				line := Render(text, Style{Size: size})
				if box, _ := ink(line); math.Abs(float64(box.Min.Y+box.Max.Y)/2) > 1+size/30 || box.Min.X < 0 || float64(box.Min.X) > size/5 {
					t.Errorf("%s at %v covers %v", text, size, box)
				}
				for pixel := range slices.Chunk(line.Image.Pix, 4) {
					if slices.Min(pixel) != slices.Max(pixel) || line.Coloured {
						t.Fatalf("%s has the pixel %v", text, pixel)
					}
				}
			}
		}
	})
}

func TestOutlineGrowsByItsRadiusWithRoundCorners(t *testing.T) {
	plain, _ := ink(Render("■", Style{Size: 60}))
	grown, area := ink(Render("■", Style{Size: 60, Outline: 10}))
	_, plainArea := ink(Render("■", Style{Size: 60}))
	if want := plain.Inset(-10); grown != want {
		t.Errorf("the outline covers %v, want %v", grown, want)
	}
	if want := plainArea + 4*math.Sqrt(plainArea)*10 + math.Pi*100; math.Abs(area-want) > 15 {
		t.Errorf("its area is %.0f, want %.0f", area, want)
	}
}

func TestBoldIsHeavierInEveryFont(t *testing.T) {
	withAndWithoutFonts(t, func(t *testing.T) {
		for _, mono := range []bool{false, true} {
			for _, text := range []string{"Play", "开始", "שלום"} {
				_, regular := ink(Render(text, Style{Size: 32, Mono: mono}))
				if _, bold := ink(Render(text, Style{Size: 32, Mono: mono, Bold: true})); bold < 1.1*regular {
					t.Errorf("%s: bold covers %.0f, regular %.0f", text, bold, regular)
				}
			}
		}
	})
}

func TestWidths(t *testing.T) {
	useNoFonts(t)
	style, mono := Style{Size: 20}, Style{Size: 20, Mono: true}
	for name, pair := range map[string][2]float64{
		"mono":        {Width("iiii", mono), Width("WWWW", mono)},
		"Chinese":     {Width("连连看", style), 60},
		"scale":       {Width("Play", Style{Size: 40, Outline: 3}), 2 * Width("Play", style)},
		"decomposed":  {Width("e\u0301", style), Width("é", style)},
		"invisible":   {Width("a\u200b\x00\u00adb\ufe0e", style), Width("ab", style)},
		"tab":         {Width("a\tb", style), Width("a b", style)},
		"absurd size": {Width("a", Style{Size: math.NaN()}), 0},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestBlankAndEndlessText(t *testing.T) {
	useNoFonts(t)
	for _, text := range []string{"", " \t\n", "\u3000", "\u200b"} {
		if Render(text, Style{Size: 20, Outline: 2}).Image != nil {
			t.Errorf("%q has an image", text)
		}
	}
	if size := Render(strings.Repeat("W\xff", 50_000), Style{Size: math.Inf(1)}).Image.Rect.Size(); size.X != maxImageWidth || size.Y > maxImageHeight {
		t.Errorf("an endless line is %v", size)
	}
}

func TestMissing(t *testing.T) {
	useNoFonts(t)
	if got := string(Missing("a 连\u3000\n한🍎\u200dह🍎")); got != "🍎ह" {
		t.Errorf("got %q", got)
	}
}

func TestRunsAreOrderedFromLeftToRight(t *testing.T) {
	useNoFonts(t)
	for text, want := range map[string]string{"ab אב גד cd": "ab דג בא cd", "אב (12) גד": "דג (12) בא", "אב cd ef": "cd ef בא"} {
		var got []rune
		for _, part := range shared.split(text, variant{}) {
			got = append(got, part.visualOrder()...)
		}
		if string(got) != want {
			t.Errorf("%+q is drawn as %+q, want %+q", text, string(got), want)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	withAndWithoutFonts(t, func(t *testing.T) {
		alone, word := shared.layOut("ب", variant{}).glyphs, shared.layOut("ببب", variant{}).glyphs
		if slices.ContainsFunc(word, func(g placedGlyph) bool { return g.glyph == alone[0].glyph }) && len(alone) == 1 {
			t.Error("a letter inside a word has the form of one alone")
		}
	})
}

func TestLatinLoadsNothingFromTheSystem(t *testing.T) {
	useNoFonts(t)
	shared.system.known = func() knownFiles { t.Error("the usual files were sought"); return knownFiles{} }
	Render("Play — 1,250 × café… “Привет”", Style{Size: 20, Bold: true})
}

func writeFile(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestUsualFilesSpareTheScanAndBrokenOnesAreSkipped(t *testing.T) {
	dir, scans := t.TempDir(), 0
	files := []string{
		filepath.Join(dir, "absent.ttf"), dir, writeFile(t, filepath.Join(dir, "cut.ttf"), goregular.TTF[:900]),
		writeFile(t, filepath.Join(dir, "sound.ttf"), goregular.TTF),
	}
	fonts := newSystem(func() knownFiles { return knownFiles{symbols: files} }, func(string) []fontscan.Footprint { scans++; return nil })
	if fonts.find(need{characters: []rune("→")}) == nil || scans != 0 {
		t.Errorf("the sound file was not used; %d scans", scans)
	}
	if fonts.find(need{characters: []rune("连")}) != nil || fonts.find(need{characters: []rune("看")}) != nil || scans != 1 {
		t.Errorf("characters in no file caused %d scans, want 1", scans)
	}
}

func TestScannedFontsAreChosenByWeight(t *testing.T) {
	var index []fontscan.Footprint
	for weight, data := range map[font.Weight][]byte{font.WeightNormal: goregular.TTF, font.WeightBold: gobold.TTF, font.WeightSemibold: nil} {
		footprint := fontscan.Footprint{Aspect: font.Aspect{Weight: weight}}
		footprint.Location.File = writeFile(t, filepath.Join(t.TempDir(), "font.ttf"), data)
		footprint.Runes.Add('ж')
		index = append(index, footprint)
	}
	fonts := newSystem(func() knownFiles { return knownFiles{} }, func(string) []fontscan.Footprint { return index })
	for _, bold := range []bool{false, true} {
		if found := fonts.find(need{characters: []rune("ж"), bold: bold}); found == nil || found.isBold() != bold {
			t.Errorf("bold %v: got the wrong font", bold)
		}
	}
}

func TestHanPrefersSimplifiedSans(t *testing.T) {
	han, regular := need{characters: []rune("骨")}, font.Aspect{Weight: font.WeightNormal, Stretch: font.StretchNormal}
	for _, family := range []string{"notosanscjkjp", "notosanscjktc", "notosansmonocjksc", "notoserifcjksc", "unifont"} {
		if han.distance(family, regular) <= han.distance("notosanscjksc", regular) {
			t.Errorf("%s is not behind notosanscjksc", family)
		}
	}
}

// A process scans once, so each case runs in one of its own.
func TestScanIsQuietAndNeedsNoCache(t *testing.T) {
	if cache := os.Getenv("FONTS_TEST_CACHE"); cache != "" {
		var logged bytes.Buffer
		log.SetOutput(&logged)
		found := slices.ContainsFunc(scanSystem(cache), func(f fontscan.Footprint) bool { return filepath.Base(f.Location.File) == "planted.ttf" })
		if !found || logged.Len() > 0 {
			t.Fatalf("found %v, logged %q", found, &logged)
		}
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes a folder of fonts from the environment")
	}
	data, cache := t.TempDir(), filepath.Join(t.TempDir(), "cache")
	if err := os.Mkdir(filepath.Join(data, "fonts"), 0o755); err != nil {
		t.Fatal(err)
	}
	planted := writeFile(t, filepath.Join(data, "fonts", "planted.ttf"), goregular.TTF)
	for _, dir := range []string{cache, cache, filepath.Join(planted, "unwritable")} {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "FONTS_TEST_CACHE="+dir, "XDG_DATA_HOME="+data)
		if output, err := child.CombinedOutput(); err != nil {
			t.Errorf("with the cache in %s: %s", dir, output)
		}
	}
	if left, _ := os.ReadDir(cache); len(left) != 1 || len(indexFiles(cache)) != 1 {
		t.Errorf("the cache holds %v", left)
	}
}

func TestConcurrentRenderingsAgree(t *testing.T) {
	useNoFonts(t)
	var group sync.WaitGroup
	lines := make([]Line, 8)
	for i := range lines {
		group.Go(func() { lines[i] = Render(Wrap(samples[1], Style{Size: 20}, 90)[0], Style{Size: 20}) })
	}
	group.Wait()
	for _, line := range lines[1:] {
		if !bytes.Equal(line.Image.Pix, lines[0].Image.Pix) {
			t.Fatal("two renderings differ")
		}
	}
}

func BenchmarkLabel(b *testing.B) {
	for name, text := range map[string]string{"Latin": "Continue game", "Chinese": "继续游戏"} {
		b.Run(name+"/first", func(b *testing.B) {
			for b.Loop() {
				shared = newLibrary(newSystem(usualFiles, scanSystem))
				Render(text, Style{Size: 20})
			}
		})
		b.Run(name+"/width", func(b *testing.B) {
			for b.Loop() {
				Width(text, Style{Size: 20})
			}
		})
		b.Run(name+"/render", func(b *testing.B) {
			for b.Loop() {
				Render(text, Style{Size: 20})
			}
		})
		b.Run(name+"/new glyphs with outline", func(b *testing.B) {
			for b.Loop() {
				shared.sprites = spriteCache{}
				Render(text, Style{Size: 20, Outline: 2})
			}
		})
	}
}
