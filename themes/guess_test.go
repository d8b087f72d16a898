package themes

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

var (
	sheetsOfEachKind = flag.Int("sheets", 12, "how many sheets of each kind TestSheetsAreCutRightlyOrRefused makes")
	firstSeed        = flag.Int("first", 0, "the seed of the first of them")
)

// madeSheet is a sheet with the pictures that went into it, in reading order.
type madeSheet struct {
	about     string
	img       *image.RGBA
	originals []*image.RGBA
	// places are those of the originals, on a sheet with no grid.
	places []image.Rectangle
	// unordered is set where the pictures lie in no rows.
	unordered bool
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
	return madeSheet{about: fmt.Sprintf("%d of %d px in %d columns, margin %d, spacing %d, tail %d", count, side, columns, margin, spacing, tail), img: img, originals: pictures}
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

const gridlessWidth = 400

// gridless lays trimmed pictures out where place says.
func (m sheetMaker) gridless(smallest, largest, gap int, place func(size image.Point) image.Point) madeSheet {
	pictures := m.pictures(12+m.IntN(18), func() image.Point { return image.Pt(1, 1).Mul(smallest + m.IntN(largest-smallest+1)) }, true)
	made := madeSheet{about: fmt.Sprintf("%d of %d to %d px, %d apart", len(pictures), smallest, largest, gap), originals: pictures}
	img, whole := pixels.New(image.Pt(2*gridlessWidth, 1024)), image.Rect(0, 0, gridlessWidth, 1)
	for _, picture := range pictures {
		picture = pixels.Trim(picture)
		area := picture.Rect.Add(place(picture.Rect.Max))
		pixels.Paste(img, area.Min, picture)
		made.places, whole = append(made.places, area), whole.Union(area)
	}
	made.img = pixels.Part(img, image.Rectangle{Max: whole.Max.Add(image.Pt(0, gap))})
	return made
}

// shelves puts pictures in rows. By hand, they are centred on a line and then a little out of place.
func (m sheetMaker) shelves(smallest, largest, gap int, byHand bool) madeSheet {
	next, bottom := image.Pt(gap, gap), 0
	return m.gridless(smallest, largest, gap, func(size image.Point) image.Point {
		if next.X+size.X > gridlessWidth {
			next = image.Pt(gap, bottom+gap)
		}
		at := next
		if byHand {
			at = at.Add(image.Pt(m.IntN(gap+4), (largest-size.Y)/2+m.IntN(gap+4)))
		}
		next.X, bottom = at.X+size.X+gap, max(bottom, at.Y+size.Y)
		return at
	})
}

// heaped puts each picture as high as it goes, as a texture packer does.
func (m sheetMaker) heaped() madeSheet {
	gap, skyline := m.one(1, 2, 2, 4), make([]int, gridlessWidth)
	made := m.gridless(m.one(32, 56), 72, gap, func(size image.Point) image.Point {
		room, best := size.X+gap, image.Pt(0, slices.Max(skyline)+1)
		for x := range gridlessWidth - room {
			if y := slices.Max(skyline[x : x+room]); y < best.Y {
				best = image.Pt(x, y)
			}
		}
		for x := range room {
			skyline[best.X+x] = best.Y + size.Y + gap
		}
		return best.Add(image.Pt(gap, gap))
	})
	made.unordered = true
	return made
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
	return madeSheet{about: fmt.Sprint("12 of ", cell), img: sheet.Join(pairs, m.one(1, 1, 3)), originals: pictures}
}

// mismatch says how a theme differs from the pictures that it should have, or is "".
func (made madeSheet) mismatch(theme *Theme) string {
	if theme.Count() != len(made.originals) {
		return fmt.Sprintf("%d pictures", theme.Count())
	}
	weight := func(img *image.RGBA) float64 {
		side := max(solid(img).Dx(), solid(img).Dy())
		return pixels.Share(img, func(c color.RGBA) bool { return c.A > 128 }) * float64(img.Rect.Dx()*img.Rect.Dy()) / float64(side*side)
	}
	mean := func(img *image.RGBA) color.RGBA {
		return pixels.Resize(pixels.Part(img, solid(img)), image.Pt(1, 1), true).RGBAAt(0, 0)
	}
	type looks struct {
		weight float64
		mean   color.RGBA
	}
	var all []looks
	for i := range theme.Count() {
		got := theme.Picture(i+1, theme.Cell()).(*image.RGBA)
		all = append(all, looks{weight(got), mean(got)})
	}
	for i, original := range made.originals {
		want, among := looks{weight(original), mean(original)}, all[i:i+1]
		if made.unordered {
			among = all
		}
		if !slices.ContainsFunc(among, func(got looks) bool {
			return got.weight >= 0.8*want.weight && got.weight <= 1.25*want.weight && pixels.Gap(got.mean, want.mean) <= 30
		}) {
			return fmt.Sprintf("picture %d differs", i+1)
		}
	}
	return ""
}

// framedByHand is the theme that the studio makes when each picture is framed, a little carelessly.
func (made madeSheet) framedByHand() files.Path {
	manifest := "cell: gaps\nboxes:\n"
	for _, area := range made.places {
		area = area.Inset(-1).Add(image.Pt(1, 0))
		manifest += fmt.Sprintf("  - [%d, %d, %d, %d]\n", area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	}
	return inMemory(folder{manifestName: []byte(manifest), "tiles.png": encodePNG(made.img)})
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

// outcome is what becomes of a sheet that is imported with no flags.
type outcome int

const (
	cutRightly       outcome = iota
	refusedWithFlags         // that give the right cut
	refusedForHands          // which its flags do not cut rightly
	cutWrongly
)

func (made madeSheet) try(t *testing.T, name string) outcome {
	t.Helper()
	source := []files.Path{inMemory(folder{"a.png": encodePNG(made.img)}).Join("a.png")}
	converted := Convert(source, "new", ImportOptions{})
	if converted.Files != nil {
		if wrong := made.mismatch(mustLoad(t, inMemory(converted.Files))); wrong != "" {
			t.Errorf("%s: %s: %s", name, wrong, converted.Decided[0])
			return cutWrongly
		}
		return cutRightly
	}
	refusal := converted.Problems.String()
	opt := advised(refusal)
	again := Convert(source, "new", opt)
	if !converted.Unsure || opt.Cell == "" || again.Files == nil {
		t.Fatalf("%s: %s, and then %s", name, refusal, again.Problems)
	}
	if made.mismatch(mustLoad(t, inMemory(again.Files))) == "" {
		return refusedWithFlags
	}
	// Flags that do not work must not be promised to, nor pass in silence, and there must be another way.
	if !strings.Contains(refusal, "look at") || opt.Cell == byGaps && !strings.Contains(refusal, "by hand") || len(again.Problems) == 0 {
		t.Errorf("%s: %s, and then a wrong cut with %q", name, refusal, again.Problems)
	}
	if made.places != nil {
		if wrong := made.mismatch(mustLoad(t, made.framedByHand())); wrong != "" {
			t.Errorf("%s, framed by hand: %s", name, wrong)
		}
	}
	return refusedForHands
}

// A wrong cut is never a success. Fruit and animals are each drawn in one piece, and nearly all
// their sheets must be read; mahjong's and shapes' dots and bars may leave the importer unsure.
func TestSheetsAreCutRightlyOrRefused(t *testing.T) {
	var art []*Theme
	for _, name := range []string{"fruit", "animals", "mahjong", "shapes"} {
		art = append(art, mustLoad(t, bundledPath(name)))
	}
	for _, kind := range []struct {
		name string
		lay  func(sheetMaker) madeSheet
		// hard are seeds that always run. Their pieces pass for small pictures, their rows for a grid, or their key for paint.
		hard []int
	}{
		{name: "spaced", lay: sheetMaker.spaced},
		{name: "keyed", lay: sheetMaker.keyed, hard: []int{4238}},
		{name: "shadowed", lay: sheetMaker.shadowed},
		{name: "touching", lay: func(m sheetMaker) madeSheet { margin := m.one(0, 0, 0, 3); return m.grid(margin, 0, margin, true) }},
		{name: "packed", lay: func(m sheetMaker) madeSheet { return m.shelves(56, 64, m.one(2, 2, 4), false) }},
		{name: "uneven", lay: func(m sheetMaker) madeSheet { return m.shelves(32, 80, m.one(3, 8, 16), false) }, hard: []int{83, 95, 5027}},
		{name: "heaped", lay: sheetMaker.heaped},
		{name: "by-hand", lay: func(m sheetMaker) madeSheet { return m.shelves(m.one(32, 64), 72, m.one(3, 8, 16), true) }, hard: []int{22, 3317}},
	} {
		t.Run(kind.name, func(t *testing.T) {
			try := func(seed int) outcome {
				theme := art[seed%len(art)]
				made := kind.lay(sheetMaker{rand.New(rand.NewPCG(uint64(seed), 7)), theme})
				return made.try(t, fmt.Sprintf("seed %d, %s, %s", seed, theme.Name, made.about))
			}
			for _, seed := range kind.hard {
				try(seed)
			}
			var counts [cutWrongly + 1]int
			var wholeRefused []int
			for seed := *firstSeed; seed < *firstSeed+*sheetsOfEachKind; seed++ {
				result := try(seed)
				counts[result]++
				if seed%len(art) < 2 && (result == refusedWithFlags || result == refusedForHands) {
					wholeRefused = append(wholeRefused, seed)
				}
			}
			t.Logf("%d right, %d refused with flags that work, %d with flags that do not, %d wrong; refused though of whole figures: %v",
				counts[cutRightly], counts[refusedWithFlags], counts[refusedForHands], counts[cutWrongly], wholeRefused)
			if len(wholeRefused) > *sheetsOfEachKind/12 {
				t.Errorf("%d sheets of whole figures were refused", len(wholeRefused))
			}
		})
	}
}

// discsAndPieces is a sheet with no grid, of six discs and then a picture in a black and a white piece.
func discsAndPieces(dark, light image.Rectangle) []byte {
	img := flat(360, 60, none)
	for i, left := range []int{0, 47, 100, 150, 203, 246} {
		pixels.Paste(img, image.Pt(left, i%3*4), disc(44+i%4*3, color.RGBA{uint8(50 * i), uint8(250 - 40*i), uint8(i % 2 * 255), 255}))
	}
	pixels.Fill(img, dark, black)
	pixels.Fill(img, light, white)
	return encodePNG(img)
}

func cutlery() []byte {
	return discsAndPieces(image.Rect(304, 8, 318, 48), image.Rect(324, 8, 340, 50))
}

func TestPiecesOfOnePictureAreJoinedAndAskedAbout(t *testing.T) {
	for name, data := range map[string][]byte{
		"a knife and fork": cutlery(),
		"a mushroom":       discsAndPieces(image.Rect(302, 4, 346, 27), image.Rect(315, 32, 333, 49)),
	} {
		converted := Convert([]files.Path{inMemory(folder{"a.png": data})}, "new", ImportOptions{})
		if !converted.Unsure || !strings.Contains(converted.Problems.String(), "--cell gaps, which gives 7 pictures") {
			t.Errorf("%s: %v %s", name, converted.Decided, converted.Problems)
		}
	}
}

func TestBoxesSayWhatIsOnePicture(t *testing.T) {
	withManifest := func(manifest string) files.Path {
		return inMemory(folder{manifestName: []byte(manifest), "tiles.png": cutlery()})
	}
	for boxes, want := range map[string]int{
		"[]": 7, "[[300, 4, 20, 50]]": 8, "[[300, 4, 20, 50], [298, 2, 60, 58]]": 7,
		"[[0, 0, 98, 60]]": 6, "[[0, 0, 22, 60]]": 8, "[[0, 0, 55, 60]]": 7, "[[900, 900, 5, 5]]": 7,
	} {
		if theme := mustLoad(t, withManifest("cell: gaps\nboxes: "+boxes)); theme.Count() != want {
			t.Errorf("%s gives %d pictures, and not %d", boxes, theme.Count(), want)
		}
	}
	for manifest, want := range map[string]string{
		"cell: 60\nboxes: [[0, 0, 9, 9]]":                        "theme.yaml:2: only a sheet that is cut by its gaps",
		"cell: gaps\nboxes: [0, 0, 9, 9]":                        "theme.yaml:2: this is not a box",
		"cell: gaps\nboxes:\n  - [0, 0, 9, 9]\n  - [0, 0, 0, 9]": "theme.yaml:4: this is not a box",
		"cell: gaps\nboxes: all":                                 "[[8, 8, 60, 60]]",
	} {
		_, problems := Load(withManifest(manifest))
		wantProblem(t, problems, want)
	}
}

func TestADoubtfulSheetIsNeverTakenInSilence(t *testing.T) {
	for name, p := range map[string]files.Path{
		"as tiles.png": inMemory(folder{"tiles.png": cutlery()}), "under any name": inMemory(folder{"a.png": cutlery()}),
	} {
		if _, problems := Load(p); len(problems) != 1 {
			t.Errorf("played %s: %s", name, problems)
		}
	}
	dots := sheetMaker{rand.New(rand.NewPCG(2, 7)), mustLoad(t, bundledPath("mahjong"))}.shelves(56, 64, 2, false)
	both := inMemory(folder{"a.png": encodePNG(dots.img), "b.png": encodePNG(disc(40, red))})
	if converted := Convert([]files.Path{both}, "new", ImportOptions{}); !strings.Contains(converted.Problems.String(), "a.png") {
		t.Errorf("beside a picture: %v", converted.Decided)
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

// The sheet's width divides into squares, and each of those has ink in about the same place.
func TestPackedPicturesDoNotPassForSquares(t *testing.T) {
	source := []files.Path{files.Disk("testdata/packed-like-squares.png")}
	refused := Convert(source, "new", ImportOptions{})
	if !refused.Unsure {
		t.Fatalf("it was taken: %v", refused.Decided)
	}
	if count := mustLoad(t, inMemory(Convert(source, "new", advised(refused.Problems.String())).Files)).Count(); count != 13 {
		t.Errorf("%s, which gives %d pictures", refused.Problems, count)
	}
}
