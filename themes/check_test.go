package themes

import (
	"image"
	"image/color"
	"testing"

	"lianliankan/themes/internal/pixels"
)

func TestCheck(t *testing.T) {
	fruit := mustLoad(t, bundledPath(Default))
	apple, banana := fruit.Picture(1, defaultCell).(*image.RGBA), fruit.Picture(2, defaultCell).(*image.RGBA)
	shifted := flat(40, 40, none)
	pixels.Paste(shifted, image.Pt(1, -1), apple)
	marked := func(area image.Rectangle) *image.RGBA {
		img := disc(40, color.RGBA{250, 200, 60, 255})
		pixels.Fill(img, area, black)
		return img
	}
	plain := marked(image.Rectangle{})
	for name, c := range map[string]struct {
		a, b *image.RGBA
		want string
	}{
		"a copy":         {apple, apple, "pictures 1 and 3 are the same"},
		"a shifted copy": {apple, shifted, "pictures 1 and 3 are"},
		"one speck":      {plain, marked(image.Rect(20, 20, 22, 22)), "pictures 1 and 3 are easy to confuse;"},
		"a near shade":   {disc(40, red), disc(40, color.RGBA{240, 10, 10, 255}), "easy to confuse;"},
		"red and green":  {disc(40, color.RGBA{220, 40, 40, 255}), disc(40, color.RGBA{40, 160, 40, 255}), "deuteranopia"},
		"blue, purple":   {disc(40, color.RGBA{20, 20, 210, 255}), disc(40, color.RGBA{115, 20, 210, 255}), "red-green colour blindness"},
		"green, cyan":    {disc(40, color.RGBA{20, 210, 20, 255}), disc(40, color.RGBA{20, 210, 130, 255}), "tritanopia"},
		"a blank":        {flat(40, 40, none), apple, "picture 1 is blank"},
		"a pale one":     {disc(40, color.RGBA{255, 250, 235, 255}), apple, "picture 1 hardly shows"},
		"red and blue":   {disc(40, red), disc(40, blue), ""},
		"one stroke":     {plain, marked(image.Rect(10, 19, 30, 22)), ""},
		"disc, square":   {disc(40, red), flat(40, 40, red), ""},
	} {
		t.Run(name, func(t *testing.T) {
			problems := Check(mustLoad(t, inMemory(folder{"theme.yaml": nil, "tiles.png": strip(c.a, banana, c.b)})))
			if c.want != "" {
				wantProblem(t, problems, "tiles.png: warning: ", c.want)
			} else if len(problems) > 0 {
				t.Error(problems)
			}
		})
	}
}

func TestCheckNamesTheFiles(t *testing.T) {
	stale := folder{"theme.yaml": nil, "tiles.png": discs(40, red, blue), "tiles@2x.png": discs(80, red, green)}
	wantProblem(t, Check(mustLoad(t, inMemory(stale))), `tiles@2x.png: warning: picture 2 differs from the one in "tiles.png"`)
	twins := folder{"cat.png": discs(40, red), "dog.png": discs(40, red)}
	wantProblem(t, Check(mustLoad(t, inMemory(twins))), "dog.png: warning: pictures 1 (cat.png) and 2 are the same")
}

func TestPreviewShowsEveryPicture(t *testing.T) {
	page := Preview(mustLoad(t, inMemory(folder{"theme.yaml": nil, "tiles.png": discs(40, black, red, green, white, blue)}))).(*image.RGBA)
	for _, paint := range []color.RGBA{red, green, blue} {
		if share := pixels.Share(page, func(c color.RGBA) bool { return c == paint }); share < 0.005 || !page.Opaque() {
			t.Errorf("%v covers %.4f of the preview", paint, share)
		}
	}
}
