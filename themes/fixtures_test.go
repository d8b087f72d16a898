package themes

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

// folder is files by their paths.
type folder = map[string][]byte

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
	white = color.RGBA{255, 255, 255, 255}
	black = color.RGBA{0, 0, 0, 255}
	none  = color.RGBA{}
	wave  = []byte("RIFF\x24\x00\x00\x00WAVEfmt ")
)

func onDisk(t *testing.T, content folder) files.Path {
	t.Helper()
	dir := t.TempDir()
	for name, data := range content {
		if err := files.WriteAtomic(filepath.Join(dir, name), data); err != nil {
			t.Fatal(err)
		}
	}
	return files.Disk(dir)
}

func bundledPath(name string) files.Path { return files.Top(Bundled, "themes").Join(name) }

func mustLoad(t testing.TB, p files.Path) *Theme {
	t.Helper()
	theme, problems := Load(p)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return theme
}

func flat(width, height int, paint color.Color) *image.RGBA {
	img := pixels.New(image.Pt(width, height))
	pixels.Fill(img, img.Rect, paint)
	return img
}

// disc is a round picture on a transparent ground.
func disc(side int, paint color.RGBA) *image.RGBA {
	img := flat(side, side, none)
	for y := range side {
		for x := range side {
			if dx, dy := 2*x+1-side, 2*y+1-side; 100*(dx*dx+dy*dy) < 64*side*side {
				img.SetRGBA(x, y, paint)
			}
		}
	}
	return img
}

func strip(cells ...*image.RGBA) []byte { return encodePNG(sheet.Join(cells, len(cells))) }

func discs(side int, paints ...color.RGBA) []byte {
	var cells []*image.RGBA
	for _, paint := range paints {
		cells = append(cells, disc(side, paint))
	}
	return strip(cells...)
}

func at(img image.Image, x, y int) color.RGBA { return imagefile.RGBA(img).RGBAAt(x, y) }

func middle(img image.Image) color.RGBA { return at(img, img.Bounds().Dx()/2, img.Bounds().Dy()/2) }

func wantPictures(t *testing.T, theme *Theme, side int, want ...color.RGBA) {
	t.Helper()
	if theme.Count() != len(want) {
		t.Fatalf("%d pictures, want %d", theme.Count(), len(want))
	}
	for i, c := range want {
		if got := middle(theme.Picture(i+1, image.Pt(side, side))); pixels.Gap(got, c) > 4 {
			t.Errorf("picture %d at %d pixels is %v, want %v", i+1, side, got, c)
		}
	}
}

// wantProblem wants exactly one problem, which has all the parts.
func wantProblem(t *testing.T, problems diag.List, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if len(problems) != 1 || !strings.Contains(problems.String(), part) {
			t.Errorf("want one problem with %q, got:\n%s", part, problems)
		}
	}
}
