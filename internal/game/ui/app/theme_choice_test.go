package app

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

func (d *driver) expectTheme(name string) {
	d.t.Helper()
	d.frames(1)
	d.until("the theme", func() bool { return d.themeCache.loads > 0 })
	if shown := d.themeCache.shown.Name; shown != name {
		d.t.Errorf("the theme is %s, want %s", shown, name)
	}
}

func TestAChosenThemeHoldsUntilItIsGivenUp(t *testing.T) {
	data := t.TempDir()
	for _, name := range []string{"a", "b"} {
		save(t, filepath.Join(data, "levels", name+".yaml"), "size: 2x1\npictures: 1\ntheme: mahjong\n")
	}
	open := func(t *testing.T, level string) *driver {
		d := newDriver(t, Options{Content: content.Options{Data: data}, Level: level})
		d.awaitGame()
		return d
	}
	t.Run("on the next level", func(t *testing.T) {
		d := open(t, "mine/a")
		d.expectTheme("mahjong")
		d.press("t")
		d.click("theme/contrast")
		d.press(kit.Escape)
		d.replace(d.newPlay("mine/b", nil))
		d.awaitGame()
		d.expectTheme("contrast")
		d.press("e")
		d.expectTheme("mahjong") // its author sees what the level names
	})
	d := open(t, "mine/b")
	d.expectTheme("contrast")
	d.press("t")
	d.click("theme/")
	d.expectTheme("mahjong")
}

func TestAddingOrRemovingAPictureChangesNoOther(t *testing.T) {
	for name, level := range map[string]string{"dealt": "size: 4x3\npictures: 6\n", "fixed": "layout: |\n  112233\n  445566\n"} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			file := func(shade int) string { return filepath.Join(folder, "own", "p"+strconv.Itoa(shade)+".png") }
			add := func(shade int) {
				var encoded bytes.Buffer
				img := image.NewRGBA(image.Rect(0, 0, 80, 80))
				draw.Draw(img, img.Rect, image.NewUniform(color.RGBA{R: uint8(shade), A: 255}), image.Point{}, draw.Src)
				_ = png.Encode(&encoded, img)
				save(t, file(shade), encoded.String())
			}
			for i := range 10 {
				add(20 + 20*i)
			}
			d := playingFile(t, save(t, filepath.Join(folder, "level.yaml"), level+"theme: own\n"))
			shadesWith := func(count int) (shades []uint8) {
				d.until("the theme", func() bool { return d.theme().Count() == count })
				d.frames(1)
				for _, sprite := range d.inPlay().table.View.Look.Sprites[:6] {
					shades = append(shades, color.RGBAModel.Convert(d.theme().Picture(sprite, image.Pt(8, 8)).At(4, 4)).(color.RGBA).R)
				}
				return shades
			}
			before := shadesWith(10)
			add(5) // it sorts first
			if after := shadesWith(11); !slices.Equal(after, before) {
				t.Errorf("the board showed %v, and now shows %v", before, after)
			}
			if err := os.Remove(file(int(before[0]))); err != nil {
				t.Fatal(err)
			}
			if after := shadesWith(10); !slices.Equal(after[1:], before[1:]) || slices.Contains(before, after[0]) {
				t.Errorf("the board showed %v, and without its first picture shows %v", before, after)
			}
		})
	}
}
