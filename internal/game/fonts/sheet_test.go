//go:build !js

package fonts

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/go-text/typesetting/fontscan"
)

var sheetPath = flag.String("sheet", "", "write samples of all scripts to this PNG file, to look at")

var samples = []string{
	"Play 1,250 é ñ Привет ★✓", "连连看：开始游戏，骨直门", "こんにちは 한국어 Việt", "مرحبا (12) שלום", "हिन्दी น้ำที่ 🍎👩‍🚀🇨🇳",
}

// use stands in for the machine's fonts until the test ends.
func use(t testing.TB, known knownFiles, scan func(string) []fontscan.Footprint) {
	before := shared
	shared = newLibrary(newSystem(func() knownFiles { return known }, scan))
	t.Cleanup(func() { shared = before })
}

func noScan(string) []fontscan.Footprint { return nil }

func useNoFonts(t testing.TB) { use(t, knownFiles{}, noScan) }

// TestSamplesAreDrawn runs with the machine's fonts, whichever they are, and with none.
func TestSamplesAreDrawn(t *testing.T) {
	sheet := image.NewRGBA(image.Rect(0, 0, 1900, 1120))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{70, 120, 130, 255}), image.Point{}, draw.Src)
	y := 0
	for range 2 {
		for _, size := range []float64{12, 20, 48} {
			for _, text := range samples {
				y += int(size*1.3) + 4
				for column, style := range []Style{{Size: size}, {Size: size, Bold: true, Outline: size / 10}, {Size: size, Mono: true}} {
					at := image.Pt(10+620*column, y-int(size/2))
					draw.Draw(sheet, image.Rect(0, 0, int(Width(text, style)), 1).Add(at), image.NewUniform(color.RGBA{200, 90, 90, 255}), image.Point{}, draw.Src)
					if style.Outline > 0 {
						line := Render(text, style)
						draw.DrawMask(sheet, line.Image.Rect.Add(at.Sub(line.Origin)), image.Black, image.Point{}, line.Image, image.Point{}, draw.Over)
					}
					style.Outline = 0
					line := Render(text, style)
					if width := Width(text, style); float64(line.Image.Rect.Dx()) > width+size || float64(line.Image.Rect.Dx()) < width-size {
						t.Errorf("%q in %+v is %v, but its width is %v", text, style, line.Image.Rect, width)
					}
					draw.Draw(sheet, line.Image.Rect.Add(at.Sub(line.Origin)), line.Image, image.Point{}, draw.Over)
				}
			}
		}
		useNoFonts(t)
	}
	if *sheetPath != "" {
		file, err := os.Create(*sheetPath)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if err := png.Encode(file, sheet); err != nil {
			t.Fatal(err)
		}
	}
}
