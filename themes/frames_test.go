package themes

import (
	"image"
	"image/color"
	"math"
	"testing"

	"lianliankan/themes/internal/pixels"
)

func TestStatesDifferWithoutColour(t *testing.T) {
	grey := func(img image.Image, x, y int) int { return int(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y) }
	for _, name := range []string{"fruit", "animals", "mahjong", "shapes"} {
		theme := mustLoad(t, bundledPath(name))
		for _, size := range []image.Point{{12, 13}, {44, 48}, {150, 164}} {
			for _, pair := range [][2]FrameState{{Normal, Selected}, {Normal, Hinted}, {Selected, Hinted}} {
				a, b := theme.Frame(pair[0], size), theme.Frame(pair[1], size)
				differing := 0
				for i := range size.X * size.Y {
					if gap := grey(a, i%size.X, i/size.X) - grey(b, i%size.X, i/size.X); max(gap, -gap) > 50 {
						differing++
					}
				}
				if differing*20 < size.X*size.Y {
					t.Errorf("%s at %v: states %v differ in only %d pixels", name, size, pair, differing)
				}
			}
		}
	}
}

func TestDrawnTileSuitsItsCell(t *testing.T) {
	for _, cell := range []image.Point{{40, 40}, {60, 80}, {80, 50}} {
		theme := mustLoad(t, inMemory(folder{"theme.yaml": []byte("cell: " + sizeText(cell)), "1.png": discs(9, red)}))
		size := image.Pt(int(math.Round(300*theme.Aspect())), 300)
		area, face := theme.PictureArea(size), theme.Face(size)
		if fitted := pixels.Within(cell, area.Size()); !area.In(face) || fitted.Min.X+fitted.Min.Y > 1 {
			t.Errorf("cell %v: picture area %v in face %v", cell, area, face)
		}
		frame := theme.Frame(Normal, size).(*image.RGBA)
		if !pixels.Part(frame, area).Opaque() || at(frame, 0, 0) != none {
			t.Errorf("cell %v: the face is not solid, or the corner is", cell)
		}
	}
}

func TestFrameStrip(t *testing.T) {
	frame := func(paint color.RGBA) *image.RGBA {
		img := flat(46, 56, paint)
		pixels.Fill(img, image.Rect(0, 0, 8, 8), black)
		return img
	}
	load := func(frames string) *Theme {
		return mustLoad(t, inMemory(folder{"theme.yaml": []byte("cell: 39\nframes: " + frames), "tiles.png": discs(39, red),
			"f.png": strip(frame(white), frame(red), frame(green), frame(blue))}))
	}
	theme, size := load("f.png"), image.Pt(46, 56)
	for state, want := range []color.RGBA{white, red, green, blue} {
		if got := middle(theme.Frame(FrameState(state), size)); got != want {
			t.Errorf("state %d is %v", state, got)
		}
	}
	if area := theme.PictureArea(size.Mul(2)); area != image.Rect(6, 16, 84, 94) || theme.Aspect() != 46.0/56 {
		t.Errorf("picture area %v, aspect %v", area, theme.Aspect())
	}
	if wide := theme.Frame(Normal, image.Pt(200, 56)); at(wide, 7, 7) != black || at(wide, 8, 7) != white {
		t.Error("widening stretches the corner")
	}

	theme = load("{strip: f.png, key: black, selected: 4, hinted: none, picture: [1, 2, 30, 30]}")
	hinted := theme.Frame(Hinted, size)
	if middle(theme.Frame(Selected, size)) != blue || at(hinted, 0, 0) != none || pixels.Gap(at(hinted, 36, 53), color.RGBA(theme.tile.Hinted)) > 9 {
		t.Error("the frames' keys are not followed")
	}
	if area := theme.PictureArea(size); area != image.Rect(1, 2, 31, 32) {
		t.Errorf("picture area %v", area)
	}
}
