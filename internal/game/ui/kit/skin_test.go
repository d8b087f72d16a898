package kit

import (
	"image"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/internal/game/fonts"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

func frameIn(t *testing.T, name string, deviceScale float64) *Frame {
	theme, problems := themes.Load(files.Top(themes.Bundled, "themes").Join(name))
	if theme == nil {
		t.Fatal(problems)
	}
	f := new(Frame)
	f.Begin(Input{Size: image.Pt(int(900*deviceScale), int(600*deviceScale)), DeviceScale: deviceScale})
	f.SetTheme(theme)
	return f
}

func TestAThemesFontSetsWhatItHasAndLeavesTheRest(t *testing.T) {
	pixel, usual := frameIn(t, "pixel", 1), frameIn(t, "fruit", 1)
	plain, code := Type{Size: 100}, Type{Size: 100, Mono: true}
	if width := pixel.Width("H", plain); width < 57.5 || width > 58.5 { // six pixels of 8, a stroke's widening of 2, and margins of 4
		t.Errorf("an H is %.1f wide", width)
	}
	if pixel.Width("Ж", plain) != usual.Width("Ж", plain) || pixel.Width("H", code) != usual.Width("H", code) {
		t.Error("a letter that the font lacks, or code, is not in the usual font")
	}
	if fonts.Open([]byte("no font"), false).Ready() {
		t.Error("nonsense is taken for a font")
	}
}

func TestAPixelArtButtonHasWholePixelsAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 1.5, 2.625} {
		for _, height := range []float64{9, 30, 60} {
			f := frameIn(t, "pixel", scale)
			f.Button("b", Rect{10, 10, 200, height}, Button{Label: i18n.Raw("Go")})
			art, is := f.Ops[0].Art.(patchArt)
			if !is || art.border%art.patch.Border != 0 || float64(2*art.border) > f.Ops[0].Rect.H || art.Render().Border != art.border {
				t.Errorf("at %g, a button %g high is drawn with %+v", scale, height, f.Ops[0].Art)
			}
		}
	}
}
