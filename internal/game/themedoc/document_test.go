package themedoc

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes"
)

var samples = files.Disk("../../../themes/testdata/exported")

// shade is a picture that is known by the red of its middle.
func shade(name string, red uint8) File {
	img := image.NewRGBA(image.Rect(0, 0, 48, 48))
	draw.Draw(img, img.Rect.Inset(8), image.NewUniform(color.RGBA{red, 90, 0, 255}), image.Point{}, draw.Src)
	return encode(name, img, false)
}

func folderOf(t *testing.T, tree content.Tree) files.Path {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mine")
	if err := tree.Create(dir); err != nil {
		t.Fatal(err)
	}
	return files.Disk(dir)
}

func inspect(t *testing.T, d *Document) (*themes.Theme, themeparts.Parts) {
	t.Helper()
	theme, parts, problems := themes.Inspect(d.Snapshot()(nil), nil, "")
	if len(problems) > 0 {
		t.Fatalf("%s\n%s", problems, d.content(d.manifest))
	}
	d.Imply(parts)
	return theme, parts
}

func change(t *testing.T, d *Document, do func(*Edit, themeparts.Parts)) {
	t.Helper()
	_, parts := inspect(t, d)
	if err := d.Change(func(e *Edit) { do(e, parts) }); err != nil {
		t.Fatal(err)
	}
}

func reds(theme *themes.Theme) (all []uint8) {
	for n := 1; n <= theme.Count(); n++ {
		all = append(all, theme.Picture(n, image.Pt(48, 48)).(*image.RGBA).RGBAAt(24, 24).R)
	}
	return all
}

func mustSave(t *testing.T, d *Document) *themes.Theme {
	t.Helper()
	if err := d.Save(); err != nil || d.Dirty() {
		t.Fatalf("%v; dirty: %v", err, d.Dirty())
	}
	theme, problems := themes.Load(d.folder)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return theme
}

func strip(values ...uint8) []byte {
	img := image.NewRGBA(image.Rect(0, 0, 48*len(values), 48))
	for i, red := range values {
		draw.Draw(img, image.Rect(48*i, 0, 48*i+48, 48).Inset(8), image.NewUniform(color.RGBA{red, 90, 0, 255}), image.Point{}, draw.Src)
	}
	return encode("", img, false).Data
}

// Whatever is done to the pictures, with saves in between, the theme has those that a plain list would.
func TestPicturesFollowAModelThroughEditsSavesAndUndo(t *testing.T) {
	for seed, tree := range []content.Tree{
		{"theme.yaml": []byte("# mine\r\ncell: 48 # square\r\n"), "tiles.png": strip(1, 2, 3, 4)},
		{"tiles.png": strip(1, 2, 3, 4)},
		{"a.png": shade("", 1).Data, "b.png": shade("", 2).Data, "c.png": shade("", 3).Data, "d.png": shade("", 4).Data},
	} {
		d, random := Open(folderOf(t, tree)), rand.New(rand.NewPCG(uint64(seed), 9))
		history := [][]uint8{{1, 2, 3, 4}}
		for step := range uint8(40) {
			shown, before := slices.Clone(history[len(history)-1]), d.Revision()
			a, b, fresh := random.IntN(len(shown)), random.IntN(len(shown)), 10+step
			change(t, d, func(e *Edit, parts themeparts.Parts) {
				e.Pictures(parts, func(p *Pictures) {
					switch kind := random.IntN(6); {
					case kind == 0:
						p.Add(shade("new", fresh))
						shown = append(shown, fresh)
					case kind == 1:
						p.Replace(a, shade("new", fresh))
						shown[a] = fresh
					case kind == 2 && len(shown) > 1:
						p.LeaveOut(a)
						shown = slices.Delete(shown, a, a+1)
					case kind == 3 && len(parts.LeftOut) > 0:
						p.PutBack(0)
						shown = append(shown, parts.LeftOut[0].Shown(image.Pt(48, 48)).(*image.RGBA).RGBAAt(24, 24).R)
					case kind == 4:
						p.Crop(a, image.Rect(10, 10, 90, 90))
					default:
						p.Move(a, b)
						moved := shown[a]
						shown = slices.Insert(slices.Delete(shown, a, a+1), b, moved)
					}
				})
			})
			if d.Revision() != before {
				history = append(history, shown)
			}
			theme, _ := inspect(t, d)
			if step%7 == 0 {
				theme = mustSave(t, d)
			}
			if !slices.Equal(reds(theme), shown) {
				t.Fatalf("folder %d, step %d: %v, want %v\n%s", seed, step, reds(theme), shown, d.content(d.manifest))
			}
		}
		if text := string(d.content(d.manifest)); seed == 0 && !strings.HasPrefix(text, "# mine\r\ncell: 48 # square\r\n") {
			t.Errorf("the comments are lost:\n%s", text)
		}
		for _, want := range slices.Backward(history[:len(history)-1]) {
			d.Undo()
			if theme, _ := inspect(t, d); !slices.Equal(reds(theme), want) {
				t.Fatalf("folder %d: undo gives %v, want %v", seed, reds(theme), want)
			}
		}
		mustSave(t, d)
		if after, _ := content.ReadTree(d.folder, nil); !slices.Equal(after.Names(), tree.Names()) || !bytes.Equal(after["theme.yaml"], tree["theme.yaml"]) {
			t.Errorf("folder %d: undoing everything leaves %v", seed, after.Names())
		}
	}
}

func TestAReplacedFileIsKeptAsideAndNotExported(t *testing.T) {
	old := shade("", 7).Data
	d := Open(folderOf(t, content.Tree{"tiles.png": strip(1, 2, 3, 4), "background.png": old, "background@2x.png": old, "extras/Ice.png": old}))
	change(t, d, func(e *Edit, parts themeparts.Parts) {
		e.ClearBackground(parts.Background)
		e.SetFile("background", shade("sky", 200))
		e.SetMark("ice", File{})
	})
	background, _ := mustSave(t, d).Background(image.Pt(900, 900))
	if red, _, _, _ := background.At(background.Bounds().Dx()/2, background.Bounds().Dy()/2).RGBA(); red>>8 != 200 || len(d.folder.Join(unusedFolder).List()) != 3 || d.OwnMarks() != nil {
		t.Errorf("the background is %d, and %v are kept", red>>8, d.folder.Join(unusedFolder).List())
	}
	if zipped, err := d.Zip("mine"); err != nil || bytes.Contains(zipped, []byte(unusedFolder)) || !bytes.Contains(zipped, []byte("mine/background.png")) {
		t.Errorf("the zip has the wrong files: %v", err)
	}
}

func TestOtherProgramsChangesAreTakenInOrAskedAbout(t *testing.T) {
	d := Open(folderOf(t, content.Tree{"theme.yaml": []byte("cell: 48\n"), "tiles.png": strip(1, 2)}))
	write := func(name string, data []byte) {
		if err := files.WriteAtomic(d.folder.Join(name).String(), data); err != nil {
			t.Fatal(err)
		}
		d.CheckDisk()
	}
	write("theme.yaml", []byte("cell: 48\nname: Theirs\n"))
	if d.Dirty() || d.Text("name") != "Theirs" {
		t.Fatalf("the name is %q", d.Text("name"))
	}
	change(t, d, func(e *Edit, _ themeparts.Parts) { e.SetName("en", "Mine") })
	write("tiles.png", strip(5, 6, 7))
	if theme, _ := inspect(t, d); !slices.Equal(reds(theme), []uint8{5, 6, 7}) || d.Conflicts() != nil {
		t.Errorf("the painted sheet gives %v, and conflicts with %v", reds(theme), d.Conflicts())
	}
	write("theme.yaml", []byte("cell: 48\nname: Again\n"))
	if d.Save() == nil || d.Text("name") != "Mine" {
		t.Fatal("one version overwrote the other unasked")
	}
	d.Reload()
	if d.Dirty() || d.Text("name") != "Again" {
		t.Errorf("reloading gives %q", d.Text("name"))
	}
	d.Undo()
	if name := mustSave(t, d).Name.String(); name != "Mine" {
		t.Errorf("undo brought back %q", name)
	}
}

func TestADraftBringsBackEveryFile(t *testing.T) {
	d := New()
	change(t, d, func(e *Edit, parts themeparts.Parts) {
		e.Pictures(parts, func(p *Pictures) { p.Add(shade("a", 1), shade("a", 2)) })
		e.Set("tile.face", yamlfile.NewText("#123456"))
	})
	again := New()
	if again.Dirty() || again.Restore([]byte(`{"../x": ""}`)) == nil || again.Restore(d.Draft()) != nil {
		t.Fatal("a new theme is dirty, a draft may leave its folder, or a good one is refused")
	}
	if theme, _ := inspect(t, again); !slices.Equal(reds(theme), []uint8{1, 2}) || again.Text("tile.face") != "#123456" || !again.Dirty() {
		t.Errorf("the draft gives %v", reds(theme))
	}
}

func TestEverySampleBecomesTheSheetOfANewTheme(t *testing.T) {
	d := New()
	for _, c := range []struct {
		name  string
		count int
	}{{"margin2-spacing2.png", 24}, {"atlas-json.json", 12}, {"pixel16.png", 32}, {"tiled.png", 24}, {"tall-cells-mask-right.bmp", 12}, {"atlas-xml.png", 12}} {
		delivery := Prepare([]files.Path{samples.Join(c.name)}, DemandSheet, func(int, int) bool { return true })
		change(t, d, func(e *Edit, parts themeparts.Parts) { e.Take(delivery, parts) })
		theme, parts := inspect(t, d)
		if theme.Count() != c.count || len(parts.Sheet.Areas) != c.count || parts.Smooth == (c.name == "pixel16.png") || !delivery.Doubt.IsZero() {
			t.Errorf("%s: %d pictures, smooth %v, doubt %q", c.name, theme.Count(), parts.Smooth, delivery.Doubt)
		}
	}
	if tree, _ := d.tree(); len(tree) != 3 {
		t.Errorf("earlier sheets are left: %v", tree.Names())
	}
}

func TestAPhotoIsReducedAndFillsItsTile(t *testing.T) {
	photo := image.NewRGBA(image.Rect(0, 0, 2000, 1000))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{200, 0, 0, 255}), image.Point{}, draw.Src)
	const place = "\xff\xe1\x00\x0dExif\x00\x00GPS:1"
	data := encode("", photo, true).Data
	dir := folderOf(t, content.Tree{"IMG_1.JPG": slices.Concat(data[:2], []byte(place), data[2:]), "broken.png": []byte("\x89PNG"), "notes.doc": {1}})
	delivery := Prepare([]files.Path{dir}, ExpectSheet, func(int, int) bool { return true })
	if said := delivery.Problems.String(); len(delivery.Pictures) != 1 || bytes.Contains(delivery.Pictures[0].Data, []byte("GPS")) || !strings.Contains(said, "broken.png") || !strings.Contains(said, "notes.doc") {
		t.Fatalf("%d pictures; %s", len(delivery.Pictures), said)
	}
	d := New()
	change(t, d, func(e *Edit, parts themeparts.Parts) { e.Take(delivery, parts) })
	theme, parts := inspect(t, d)
	if _, crop := parts.Pictures[0].Measure(); !theme.Picture(1, image.Pt(40, 40)).(*image.RGBA).Opaque() || crop != image.Rect(25, 0, 75, 100) {
		t.Errorf("it is cropped to %v", crop)
	}
}

func TestAddingToABrokenThemeKeepsItsLists(t *testing.T) {
	d := Open(folderOf(t, content.Tree{"theme.yaml": []byte("cell: 50\npictures: [2, 1]\nleave-out: [3]\n"), "tiles.png": strip(1, 2, 3)}))
	_, parts, _ := themes.Inspect(d.Snapshot()(nil), nil, "")
	err := d.Change(func(e *Edit) {
		e.Pictures(parts, func(p *Pictures) { p.Add(shade("a", 9)) })
		e.SetWord("cell", "48")
	})
	if theme, _ := inspect(t, d); err != nil || !slices.Equal(reds(theme), []uint8{2, 1, 9}) {
		t.Errorf("%v: %v", reds(theme), err)
	}
}
