package themes

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

// mustImport gives the theme that was written, and what was decided.
func mustImport(t *testing.T, opt ImportOptions, sources ...files.Path) (*Theme, string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "new")
	decided, problems := Import(sources, dir, opt)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return mustLoad(t, files.Disk(dir)), fmt.Sprint(decided)
}

// wantSamples wants twelve discs, each with its white and its black patch.
func wantSamples(t *testing.T, name string, theme *Theme) {
	t.Helper()
	if theme.Count() != 12 {
		t.Errorf("%s: %d pictures", name, theme.Count())
	}
	for n := 1; n <= theme.Count(); n++ {
		img := theme.Picture(n, theme.Cell()).(*image.RGBA)
		share := func(paint color.RGBA) float64 {
			return pixels.Share(img, func(c color.RGBA) bool { return c == paint })
		}
		if at(img, 0, 0) != none || share(none) < 0.3 || share(none) > 0.5 || share(white) == 0 || share(black) == 0 {
			t.Errorf("%s: picture %d is %.2f clear, %.2f white, %.2f black", name, n, share(none), share(white), share(black))
		}
	}
}

func TestEverySampleSheetNeedsNoFlags(t *testing.T) {
	samples := files.Disk("testdata/sheets")
	for name, want := range map[string]string{
		"strip_element.bmp": `mask is "strip_mask.bmp" (--mask), where white`, "strip_mask.bmp": `"strip_element.bmp" has cells of 40x40`,
		"mask-beside-39.bmp": "to the right (--mask), where black", "teal-key-rle.bmp": "#008080",
		"alpha-32bit.bmp": "39x39", "grid-with-blanks.png": "5 across and 3 down",
	} {
		theme, decided := mustImport(t, ImportOptions{}, samples.Join(name))
		wantSamples(t, name, theme)
		if !strings.Contains(decided, want) {
			t.Errorf("%s: decided %s", name, decided)
		}
		wantSamples(t, name+" played as it is", mustLoad(t, samples.Join(name)))
	}
	theme, _ := mustImport(t, ImportOptions{Mask: "none"}, samples.Join("strip_element.bmp"))
	wantSamples(t, "white ground and no mask", theme)
	if theme, _ = mustImport(t, ImportOptions{}, samples); theme.Count() != 60 {
		t.Errorf("all five sheets give %d pictures", theme.Count())
	}
}

func over(ground color.RGBA, img *image.RGBA) *image.RGBA {
	result := flat(img.Rect.Dx(), img.Rect.Dy(), ground)
	pixels.Paste(result, image.Point{}, img)
	return result
}

func maskOf(img *image.RGBA, whiteShows bool) *image.RGBA {
	mask := pixels.New(img.Rect.Max)
	for i := range mask.Rect.Dx() * mask.Rect.Dy() {
		x, y := i%mask.Rect.Dx(), i/mask.Rect.Dx()
		level := img.RGBAAt(x, y).A
		if !whiteShows {
			level = 255 - level
		}
		mask.Set(x, y, color.Gray{level})
	}
	return mask
}

// Real art with soft edges goes through each layout, and must come out with its own alpha.
func TestLayoutsAreWorkedOut(t *testing.T) {
	sources := []*Theme{mustLoad(t, bundledPath("mahjong")), mustLoad(t, bundledPath("animals"))}
	random := rand.New(rand.NewPCG(1, 2))
	for _, cell := range []image.Point{{24, 24}, {39, 39}, {50, 50}, {60, 80}} {
		for _, columns := range []int{1, 4, 12} {
			for _, kind := range []string{"alpha", "file", "right", "below"} {
				source, first, whiteShows := sources[random.IntN(2)], 1+random.IntN(30), random.IntN(2) == 0
				ground := []color.RGBA{white, black}[random.IntN(2)]
				var originals, cells, masks []*image.RGBA
				for n := range 12 {
					original := source.Picture(first+n, cell).(*image.RGBA)
					pair := []*image.RGBA{over(ground, original), maskOf(original, whiteShows)}
					originals, masks = append(originals, original), append(masks, pair[1])
					cells = append(cells, map[string]*image.RGBA{"alpha": original, "file": pair[0], "right": sheet.Join(pair, 2), "below": sheet.Join(pair, 1)}[kind])
				}
				content := folder{"a.png": encodePNG(sheet.Join(cells, columns))}
				if kind == "file" {
					content["a_mask.png"] = encodePNG(sheet.Join(masks, columns))
				}
				name := fmt.Sprintf("%s from %d, %v in %d columns, mask %s, white shows %v, on %v", source.Name, first, cell, columns, kind, whiteShows, ground)
				theme, problems := Load(inMemory(content).Join("a.png"))
				switch {
				case theme == nil:
					t.Errorf("%s: %s", name, problems)
				case theme.Count() != 12 || theme.Cell() != cell:
					t.Errorf("%s: %d pictures of %v", name, theme.Count(), theme.Cell())
				case !sameAlpha(theme.Picture(12, cell).(*image.RGBA), originals[11]):
					t.Errorf("%s: wrong transparency", name)
				}
			}
		}
	}
}

func sameAlpha(a, b *image.RGBA) bool {
	for i := 3; i < len(a.Pix); i += 4 {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 8 {
			return false
		}
	}
	return true
}

func TestPicturesThatFillTheirCells(t *testing.T) {
	var cells []*image.RGBA
	for i := range uint8(12) {
		cells = append(cells, flat(60, 80, color.RGBA{i * 20, 255 - i%3*90, i % 2 * 200, 255}))
	}
	for _, columns := range []int{1, 4} {
		theme := mustLoad(t, inMemory(folder{"a.png": encodePNG(sheet.Join(cells, columns))}))
		if theme.Count() != 12 || !theme.Picture(1, image.Pt(60, 80)).(*image.RGBA).Opaque() {
			t.Errorf("%d columns: %d pictures of %v", columns, theme.Count(), theme.Cell())
		}
	}
}

func TestAmbiguousSheetNamesTheFlag(t *testing.T) {
	noise, random := flat(120, 80, black), rand.New(rand.NewPCG(3, 4))
	for i := 0; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = uint8(random.Uint32())
	}
	source := inMemory(folder{"a.png": encodePNG(noise)}).Join("a.png")
	dir := filepath.Join(t.TempDir(), "new")
	for opt, want := range map[ImportOptions]string{
		{}: "--cell WxH", {Cell: "50"}: "does not divide", {Cell: "big"}: `--cell cannot be "big"`, {Cell: "40", Count: 7}: "room for 6",
		{Key: "#12"}: "--key cannot be", {MaskOpaque: "red"}: "--mask-opaque cannot be", {Count: -1}: "--count cannot be",
		{Cell: "40", Mask: "absent.png"}: "absent.png: there is no such file", {Cell: "40", Background: "absent.png"}: "absent.png: there is no such file",
	} {
		_, problems := Import([]files.Path{source}, dir, opt)
		wantProblem(t, problems, want)
		if files.Disk(dir).IsDir() {
			t.Fatalf("%+v wrote a folder", opt)
		}
	}
	for opt, want := range map[ImportOptions]int{{Cell: "20x40"}: 12, {Count: 6}: 6, {Cell: "40", Count: 5}: 5} {
		if theme, _ := mustImport(t, opt, source); theme.Count() != want {
			t.Errorf("%+v: %d pictures", opt, theme.Count())
		}
	}
}

func TestFlagsOverrideGuesses(t *testing.T) {
	dir := onDisk(t, folder{"old_element.png": strip(over(white, disc(40, red)), over(white, disc(40, blue))), "old_bg.png": discs(9, green), "sea.png": discs(9, blue),
		"old_mask.png": strip(maskOf(disc(40, red), true), maskOf(disc(40, red), true)), "other.png": strip(flat(40, 40, white), maskOf(disc(40, red), false))})
	source := dir.Join("old_element.png")
	theme, _ := mustImport(t, ImportOptions{Name: "a: #b"}, source)
	if img, _ := theme.Background(defaultCell); middle(img) != green || theme.Name.String() != "a: #b" {
		t.Errorf("%s has the background %v", theme.Name, middle(img))
	}
	theme, _ = mustImport(t, ImportOptions{MaskOpaque: "black", Cell: "40", Background: dir.Join("sea.png").String()}, source)
	if img, _ := theme.Background(defaultCell); middle(img) != blue {
		t.Error("--background is not followed")
	}
	wantPictures(t, theme, 40, none, none)
	theme, _ = mustImport(t, ImportOptions{Mask: dir.Join("other.png").String(), MaskOpaque: "white", Cell: "40"}, source)
	wantPictures(t, theme, 40, red, none)
	theme, _ = mustImport(t, ImportOptions{Key: "ff0000", Cell: "40"}, source)
	wantPictures(t, theme, 40, none, blue)
	theme, decided := mustImport(t, ImportOptions{Mask: "none", Key: "none", Background: "none"}, source)
	if at(theme.Picture(1, defaultCell), 0, 0) != white || strings.Contains(decided, "old_bg") {
		t.Errorf("none is not followed: %s", decided)
	}
}

func TestImportOfLoosePictures(t *testing.T) {
	dir := onDisk(t, folder{"IMG_10.png": encodePNG(flat(900, 600, blue)), "IMG_9.png": discs(30, red), "IMG_11.png": discs(30, none)})
	theme, decided := mustImport(t, ImportOptions{}, dir.Join("IMG_10.png"), dir.Join("IMG_9.png"), dir.Join("IMG_11.png"))
	wantPictures(t, theme, 160, red, blue)
	if len(theme.pictures[0].versions) != 3 || !strings.Contains(decided, "1 blank picture is left out") {
		t.Errorf("%d sheets: %s", len(theme.pictures[0].versions), decided)
	}
	_, problems := Import([]files.Path{onDisk(t, folder{"1.png": discs(9, red), "2.png": []byte("\x89PNG")})}, t.TempDir(), ImportOptions{})
	wantProblem(t, problems, "2.png: warning: the image is damaged", "so it is left out")
	_, problems = Import([]files.Path{onDisk(t, folder{"1.png": discs(9, red), "2.png": discs(9, blue), "3.TIFF": nil})}, t.TempDir(), ImportOptions{})
	wantProblem(t, problems, "3.TIFF: warning: this file is left out")
	_, problems = Load(onDisk(t, folder{"1.png": discs(9, red), "2.png": discs(9, blue), "2.svg": nil, "3.TIFF": nil}))
	wantProblem(t, problems, "3.TIFF: warning: this file is left out")
}

func TestImportOverwritesOnlyWhenTold(t *testing.T) {
	source := []files.Path{inMemory(folder{"a.png": discs(40, red, blue)})}
	for _, name := range []string{"theme.yaml", "tiles.png", "tiles@2x.png"} {
		old := discs(80, green, green)
		dir := onDisk(t, folder{name: old, "notes.txt": nil})
		_, problems := Import(source, dir.String(), ImportOptions{})
		wantProblem(t, problems, name+": this file already exists", "--force")
		if kept, _ := dir.Join(name).Read(1 << 20); !bytes.Equal(kept, old) || len(dir.List()) != 2 {
			t.Errorf("the folder with %s was changed", name)
		}
		if _, problems = Import(source, dir.String(), ImportOptions{Force: true}); len(problems) > 0 || !dir.Join("notes.txt").IsFile() {
			t.Fatal(problems)
		}
		wantPictures(t, mustLoad(t, dir), 80, red, blue)
	}
}

func TestImportCopiesAFinishedTheme(t *testing.T) {
	source := inMemory(folder{"theme.yaml": []byte("name: Mine\nsheet: art\\a.png"), "art/a.png": discs(40, red), "art/a@2x.png": discs(80, blue), "sounds/win.wav": wave})
	theme, _ := mustImport(t, ImportOptions{}, source)
	wantPictures(t, theme, 80, blue)
	if _, found := theme.Sound("win"); !found || theme.Name.String() != "Mine" {
		t.Error("the copy lost its sound or its name")
	}
}
