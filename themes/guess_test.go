package themes

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

var sheetsOfEachKind = flag.Int("sheets", 12, "how many sheets of each kind TestSheetsAreCutRightlyOrRefused makes")

// madeSheet is a sheet with the pictures that went into it, in reading order.
type madeSheet struct {
	about     string
	img       *image.RGBA
	originals []*image.RGBA
}

// sheetMaker lays our own art out as tools and artists do.
type sheetMaker struct {
	*rand.Rand
	theme *Theme
}

func (m sheetMaker) one(choices ...int) int { return choices[m.IntN(len(choices))] }

// pictures gives so many in a row of the theme; trimmed ones reach the edges of their size.
func (m sheetMaker) pictures(count int, size func() image.Point, trimmed bool) (pictures []*image.RGBA) {
	first := m.IntN(m.theme.Count() - count + 1)
	for n := range count {
		box := size()
		picture := m.theme.Picture(first+n+1, box).(*image.RGBA)
		if trimmed {
			picture = pixels.Fit(pixels.Trim(m.theme.Picture(first+n+1, image.Pt(80, 80)).(*image.RGBA)), box, true)
		}
		pictures = append(pictures, picture)
	}
	return pictures
}

func (m sheetMaker) grid(margin, spacing, tail int, trimmed bool) madeSheet {
	side, columns := m.one(16, 24, 32, 39, 48, 64), m.one(4, 5, 6, 8)
	cell := image.Pt(side, side)
	count := min(columns*m.one(3, 4, 5)-m.one(0, 0, 1, 2), m.theme.Count())
	pictures, pitch := m.pictures(count, func() image.Point { return cell }, trimmed), side+spacing
	around := margin + tail - spacing
	img := pixels.New(image.Pt(columns*pitch+around, (count+columns-1)/columns*pitch+around))
	for i, picture := range pictures {
		pixels.Paste(img, image.Pt(margin+i%columns*pitch, margin+i/columns*pitch), picture)
	}
	return madeSheet{fmt.Sprintf("%d of %d px in %d columns, margin %d, spacing %d, tail %d", count, side, columns, margin, spacing, tail), img, pictures}
}

func (m sheetMaker) spaced() madeSheet {
	margin, spacing := m.one(0, 0, 1, 2, 4, 10), m.one(1, 2, 2, 4, 8, 10)
	return m.grid(margin, spacing, m.one(margin, margin, margin, spacing), m.IntN(3) == 0)
}

func (m sheetMaker) keyed() madeSheet {
	made := m.spaced()
	for _, img := range append(made.originals, made.img) {
		for i := 0; i < len(img.Pix); i += 4 {
			if alpha := int(img.Pix[i+3]); alpha < 128 {
				copy(img.Pix[i:], []uint8{0, 0, 0, 0})
			} else {
				copy(img.Pix[i:], []uint8{uint8(min(int(img.Pix[i])*255/alpha, 255)), uint8(min(int(img.Pix[i+1])*255/alpha, 255)), uint8(min(int(img.Pix[i+2])*255/alpha, 255)), 255})
			}
		}
	}
	made.img = over(color.RGBA{255, 0, 255, 255}, made.img)
	return made
}

// shelves packs trimmed pictures in rows.
func (m sheetMaker) shelves(smallest, largest, gap int) madeSheet {
	const width = 400
	pictures := m.pictures(12+m.IntN(18), func() image.Point { return image.Pt(1, 1).Mul(smallest + m.IntN(largest-smallest+1)) }, true)
	img, at, bottom := pixels.New(image.Pt(width, 1024)), image.Pt(gap, gap), 0
	for _, picture := range pictures {
		picture = pixels.Trim(picture)
		if at.X+picture.Rect.Dx() > width {
			at = image.Pt(gap, bottom+gap)
		}
		pixels.Paste(img, at, picture)
		at.X, bottom = at.X+picture.Rect.Dx()+gap, max(bottom, at.Y+picture.Rect.Dy())
	}
	return madeSheet{fmt.Sprintf("%d of %d to %d px, %d apart", len(pictures), smallest, largest, gap), pixels.Part(img, image.Rect(0, 0, width, bottom+gap)), pictures}
}

func (m sheetMaker) shadowed() madeSheet {
	cell := []image.Point{{40, 40}, {60, 80}, {48, 56}}[m.IntN(3)]
	pictures := m.pictures(12, func() image.Point { return cell }, false)
	var pairs []*image.RGBA
	for _, picture := range pictures {
		ground := flat(cell.X, cell.Y, white)
		for inset := range 6 {
			pixels.Fill(ground, image.Rect(0, cell.Y*2/3, cell.X, cell.Y).Inset(inset), color.RGBA{A: 30})
		}
		pixels.Paste(ground, image.Point{}, picture)
		pairs = append(pairs, sheet.Join([]*image.RGBA{ground, maskOf(picture, true)}, 2))
	}
	return madeSheet{fmt.Sprint("12 of ", cell), sheet.Join(pairs, m.one(1, 1, 3)), pictures}
}

// mismatch says how a theme differs from the pictures that it should have, or is "".
func mismatch(theme *Theme, originals []*image.RGBA) string {
	if theme.Count() != len(originals) {
		return fmt.Sprintf("%d pictures", theme.Count())
	}
	weight := func(img *image.RGBA) float64 {
		side := max(solid(img).Dx(), solid(img).Dy())
		return pixels.Share(img, func(c color.RGBA) bool { return c.A > 128 }) * float64(img.Rect.Dx()*img.Rect.Dy()) / float64(side*side)
	}
	mean := func(img *image.RGBA) color.RGBA {
		return pixels.Resize(pixels.Part(img, solid(img)), image.Pt(1, 1), true).RGBAAt(0, 0)
	}
	for i, original := range originals {
		got := theme.Picture(i+1, theme.Cell()).(*image.RGBA)
		if change := weight(got) / weight(original); change < 0.8 || change > 1.25 || pixels.Gap(mean(got), mean(original)) > 30 {
			return fmt.Sprintf("picture %d differs", i+1)
		}
	}
	return ""
}

// solid is the area of an image's pixels that are more there than not.
func solid(img *image.RGBA) (area image.Rectangle) {
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		if x, y := i%img.Rect.Dx(), i/img.Rect.Dx(); img.RGBAAt(x, y).A > 128 {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

// advised gives the options that a refusal suggests.
func advised(refusal string) (opt ImportOptions) {
	for _, match := range regexp.MustCompile(`--(cell|margin|spacing) (gaps|[\dx]+)`).FindAllStringSubmatch(refusal, -1) {
		*map[string]*string{"cell": &opt.Cell, "margin": &opt.Margin, "spacing": &opt.Spacing}[match[1]] = match[2]
	}
	return opt
}

// A wrong cut is never a success. Fruit and animals are each drawn in one piece, and nearly all
// their sheets must be read; mahjong's and shapes' dots and bars may leave the importer unsure.
func TestSheetsAreCutRightlyOrRefused(t *testing.T) {
	var art []*Theme
	for _, name := range []string{"fruit", "animals", "mahjong", "shapes"} {
		art = append(art, mustLoad(t, bundledPath(name)))
	}
	for kind, lay := range map[string]func(sheetMaker) madeSheet{
		"spaced": sheetMaker.spaced, "keyed": sheetMaker.keyed, "shadowed": sheetMaker.shadowed,
		"touching": func(m sheetMaker) madeSheet { margin := m.one(0, 0, 0, 3); return m.grid(margin, 0, margin, true) },
		"packed":   func(m sheetMaker) madeSheet { return m.shelves(56, 64, m.one(2, 2, 4)) },
		"uneven":   func(m sheetMaker) madeSheet { return m.shelves(32, 80, m.one(3, 8, 16)) },
	} {
		t.Run(kind, func(t *testing.T) {
			right, refused, plainRefused := 0, 0, 0
			for seed := range *sheetsOfEachKind {
				made := lay(sheetMaker{rand.New(rand.NewPCG(uint64(seed), 7)), art[seed%len(art)]})
				source := []files.Path{inMemory(folder{"a.png": encodePNG(made.img)}).Join("a.png")}
				name := fmt.Sprintf("seed %d, %s, %s", seed, art[seed%len(art)].Name, made.about)
				converted := Convert(source, "new", ImportOptions{})
				if converted.Files != nil {
					if wrong := mismatch(mustLoad(t, inMemory(converted.Files)), made.originals); wrong != "" {
						t.Errorf("%s: %s: %s", name, wrong, converted.Decided[0])
					} else {
						right++
					}
					continue
				}
				if refused++; seed%len(art) < 2 {
					plainRefused++
					t.Logf("%s: %s", name, converted.Problems)
				}
				opt := advised(converted.Problems.String())
				if again := Convert(source, "new", opt); !converted.Unsure || opt.Cell == "" || again.Files == nil {
					t.Errorf("%s: %s, and then %s", name, converted.Problems, again.Problems)
				}
			}
			if t.Logf("%d right, %d refused", right, refused); plainRefused > *sheetsOfEachKind/12 {
				t.Errorf("%d sheets of whole figures were refused", plainRefused)
			}
		})
	}
}

func TestEveryExportedSampleNeedsNoFlags(t *testing.T) {
	samples := files.Disk("testdata/exported")
	for name, want := range map[string]string{
		"margin2-spacing2.png": "24 of 48x48", "spacing10.png": "30 of 48x48", "tiled.png": "24 of 32x32", "tiled.tsx": "24 of 32x32",
		"atlas-xml.png": "12 of 76x76", "atlas-xml.xml": "12 of 76x76", "atlas-json.png": "12 of 80x80", "atlas-json.json": "12 of 80x80",
		"pixel16.png": "32 of 16x16", "tall-cells-mask-right.bmp": "12 of 60x80",
	} {
		theme, decided := mustImport(t, ImportOptions{}, samples.Join(name))
		if got := fmt.Sprintf("%d of %s", theme.Count(), sizeText(theme.Cell())); got != want || theme.smooth == (name == "pixel16.png") {
			t.Errorf("%s: %s, smooth %v: %s", name, got, theme.smooth, decided)
		}
		if strings.HasPrefix(name, "atlas") && theme.PictureName(2) != "banana" {
			t.Errorf("%s: picture 2 is called %q", name, theme.PictureName(2))
		}
		if problems := Check(theme); strings.Contains(problems.String(), "cell") {
			t.Errorf("%s: %s", name, problems)
		}
		if IsTheme(samples.Join(name)) && mustLoad(t, samples.Join(name)).Count() != theme.Count() {
			t.Errorf("%s is played with other pictures than it is imported with", name)
		}
	}
	for name, want := range map[string]string{"tiled.png": "margin is 1 (--margin), and its spacing 1", "atlas-xml.png": "gaps part it into 12"} {
		if _, decided := mustImport(t, ImportOptions{Atlas: "none"}, samples.Join(name)); !strings.Contains(decided, want) {
			t.Errorf("%s with no atlas: %s", name, decided)
		}
	}
}

func TestCheckFindsAWrongCut(t *testing.T) {
	data, _ := files.Disk("testdata/exported/margin2-spacing2.png").Read(1 << 20)
	const advice = "write `cell: 48x48`, `margin: 2`, `spacing: 2`"
	for cell, want := range map[string]string{"151x101": "theme.yaml:1: warning: cell 1 of \"tiles.png\" holds several", "302x202": "holds several", "151x202": "holds several"} {
		problems := Check(mustLoad(t, inMemory(folder{"theme.yaml": []byte("cell: " + cell), "tiles.png": data})))
		if !strings.Contains(problems.String(), want) || !strings.Contains(problems.String(), advice) {
			t.Errorf("%s: %s", cell, problems)
		}
	}
	problems := Check(mustLoad(t, inMemory(folder{"theme.yaml": []byte("cell: 30x40"), "tiles.png": discs(40, red, green, blue)})))
	if !strings.Contains(problems.String(), "cuts through a picture; write `cell: 40x40`") {
		t.Error(problems)
	}
	right := mustLoad(t, inMemory(folder{"theme.yaml": []byte("cell: 48\nmargin: 2\nspacing: 2px"), "tiles.png": data}))
	if right.Count() != 24 || len(Check(right)) > 0 {
		t.Errorf("%d pictures: %s", right.Count(), Check(right))
	}
}

// The frames of animations repeat, and only a few of them touch.
func TestAnAnimationSheetWithoutItsAtlasIsCutIntoFrames(t *testing.T) {
	data, _ := bundledPath("pixel").Join("tiles.png").Read(1 << 20)
	if theme, decided := mustImport(t, ImportOptions{}, inMemory(folder{"a.png": data})); theme.Cell() != image.Pt(18, 18) {
		t.Error(decided)
	}
	coarse := mustLoad(t, inMemory(folder{manifestName: []byte("cell: 54x36"), "tiles.png": data}))
	if problems := Check(coarse); !strings.Contains(problems.String(), "holds several separate pictures; write `cell: 18x18`") {
		t.Error(problems)
	}
}

func TestPhotosAreCutAtTheirEdges(t *testing.T) {
	for _, gutters := range [][2]int{{5, 10}, {0, 4}, {1, 1}} {
		margin, spacing := gutters[0], gutters[1]
		img := flat(2*margin+4*(48+spacing)-spacing, 2*margin+3*(48+spacing)-spacing, white)
		for i := range 12 {
			pixels.Paste(img, image.Pt(margin+i%4*(48+spacing), margin+i/4*(48+spacing)), flat(48, 48, color.RGBA{uint8(20 * i), 90, uint8(i % 3 * 80), 255}))
		}
		theme, decided := mustImport(t, ImportOptions{}, inMemory(folder{"a.png": encodePNG(img)}))
		if theme.Count() != 12 || theme.Cell() != image.Pt(48, 48) || !theme.Picture(1, theme.Cell()).(*image.RGBA).Opaque() {
			t.Errorf("%v: %s", gutters, decided)
		}
	}
}
