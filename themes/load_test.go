package themes

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/themes/internal/pixels"
)

func TestBundledThemesAreCompleteAndPassTheirChecks(t *testing.T) {
	for name, least := range map[string]int{"fruit": 42, "animals": 42, "mahjong": 42, "shapes": 120, "contrast": 42, "pixel": 42} {
		theme := mustLoad(t, bundledPath(name))
		sharp := !theme.smooth || len(theme.pictures[0].versions) == 3 && len(theme.background.versions) != 1
		if theme.Count() < least || !sharp || theme.Name.In(i18n.Chinese) == theme.Name.String() {
			t.Errorf("%s lacks pictures, sharper images or a Chinese name", name)
		}
		if problems := Check(theme); len(problems) > 0 {
			t.Error(problems)
		}
		for _, mark := range []string{"ice", "cracked-ice", "lock", "key", "bomb", "hidden", "star", "clock", "arrow", "wall", "particle"} {
			if img, found := theme.Mark(mark, image.Pt(30, 20)); !found || img.Bounds() != image.Rect(0, 0, 30, 20) {
				t.Errorf("%s lacks the mark %s", name, mark)
			}
		}
	}
}

func TestBareFolder(t *testing.T) {
	dir := onDisk(t, folder{
		"10.png": discs(16, blue), "2.png": encodePNG(flat(800, 400, green)), "1.png": discs(40, white), "1@2x.png": discs(80, red),
		"._1.png": []byte("junk"), "Thumbs.db": nil, "notes.txt": nil, "3.png~": nil, "preview.png": discs(40, black),
		"my_bg.png": encodePNG(flat(8, 8, blue)), "extras/Lock.png": discs(20, green), "sounds/low_time.wav": wave,
	})
	theme := mustLoad(t, dir)
	wantPictures(t, theme, 40, red, green, blue)
	if photo := theme.Picture(2, image.Pt(40, 40)); at(photo, 20, 5) != none || at(photo, 0, 20) != green {
		t.Error("a wide picture is not fitted whole")
	}
	if kept := theme.pictures[1].versions[0].size; kept.X != largestKept {
		t.Errorf("a large picture is kept at %v", kept)
	}
	background, _ := theme.Background(image.Pt(100, 100))
	lock, _ := theme.Mark("lock", image.Pt(9, 9))
	if _, found := theme.Sound("low-time"); !found || middle(background) != blue || middle(lock) != green {
		t.Error("a file was not found by its name")
	}
	if theme.Colors != mustLoad(t, bundledPath(Default)).Colors || theme.Name.String() != dir.Base() {
		t.Errorf("colours %v and name %s are not the defaults", theme.Colors, theme.Name)
	}
	if again := mustLoad(t, dir); again.pictures[1].shared != theme.pictures[1].shared {
		t.Error("an unchanged picture was decoded again")
	}
}

func TestLoosePicturesAreNotCutByTheirCell(t *testing.T) {
	wide := encodePNG(flat(160, 120, green))
	theme := mustLoad(t, onDisk(t, folder{"theme.yaml": []byte("cell: 40\ncrop: yes"), "a.png": discs(160, red), "b.png": wide}))
	wantPictures(t, theme, 40, red, green)
	if at(theme.Picture(2, image.Pt(40, 40)), 20, 0) != green {
		t.Error("crop does not fill the cell")
	}
}

func TestSharperSheetsAndNumberedFiles(t *testing.T) {
	dir := onDisk(t, folder{
		"theme.yaml": []byte("sheet: Tiles.PNG"), "tiles.png": discs(40, red, red, none), "tiles@2x.png": discs(80, green, green, none),
		"tiles@4x.png": discs(160, blue, blue, none), "02.png": discs(10, black), "3.png": discs(99, white),
	})
	theme := mustLoad(t, dir)
	if err := os.RemoveAll(dir.String()); err != nil {
		t.Fatal(err)
	}
	for side, want := range map[int]color.RGBA{20: red, 40: red, 41: green, 80: green, 81: blue, 300: blue} {
		wantPictures(t, theme, side, want, black, white)
	}
}

func TestPixelArtStaysCrisp(t *testing.T) {
	for manifest, crisp := range map[string]bool{"cell: 8\nsmooth: false": true, "cell: 8": false} {
		picture := mustLoad(t, onDisk(t, folder{"theme.yaml": []byte(manifest), "tiles.png": discs(8, red)})).Picture(1, image.Pt(64, 64))
		if blurred := pixels.Share(picture.(*image.RGBA), func(c color.RGBA) bool { return c != red && c != none }); (blurred == 0) != crisp {
			t.Errorf("%q: %.2f of the pixels are blurred", manifest, blurred)
		}
	}
}

func TestMistakesNameTheirLineCauseAndFix(t *testing.T) {
	for manifest, want := range map[string]string{
		"format: 2\nnovelty: 1":                             "theme.yaml:1: format 2 needs a newer version",
		"shet: tiles.png":                                   `:1: unknown key "shet"; did you mean "sheet"?`,
		"name: a\nsheet: tile.png":                          `:2: the file "tile.png" is missing; did you mean "tiles.png"?`,
		`sheet: C:\art\tiles.png`:                           "is a full path",
		"sheet: tiles.png\ncell: 50x50":                     `:2: "tiles.png" is 120x40 pixels, which does not divide into cells of 50x50; write ` + "`cell: 40x40`",
		"cell: 0x0":                                         ":1: cell cannot be",
		"count: 4":                                          ":1: the count is 4, but the sheet has room for 3",
		"mask: frames.png":                                  `:1: the mask is 50x10 pixels, but "tiles.png" is 120x40`,
		"mask-opaque: blak":                                 `did you mean "black"?`,
		"key: #008080":                                      "# starts a comment",
		"background: #008080":                               "# starts a comment",
		"background: '#00808'":                              "write a colour in quotes",
		"background:\n - red\n - #fff":                      ":3: ",
		"colours:\n  line: reddish":                         `:2: line cannot be "reddish"`,
		"sounds: {lnk: a.wav}":                              `did you mean "link"?`,
		"music: tiles.png\nsheet: tiles.png":                "not WAV, Ogg or MP3",
		"marks: [ice]":                                      "marks cannot be a list",
		"frames: frames.png":                                "not a strip of frames",
		"frames: {hover: frames.png}":                       "there is no normal frame",
		"frames: {normal: frames.png, face: [0, 0, 51, 5]}": "face is not an area within the frame",
	} {
		theme, problems := Load(onDisk(t, folder{"theme.yaml": []byte(manifest), "tiles.png": discs(40, red, green, blue), "frames.png": encodePNG(flat(50, 10, red))}))
		wantProblem(t, problems, want)
		if theme != nil {
			t.Errorf("%q loads", manifest)
		}
	}
}

func TestUnusedFilesAreWarnedOf(t *testing.T) {
	for name, want := range map[string]string{"tiles@2x.png": "is 40x40 pixels and not 160x80", "9.png": `rename it to "3.png"`, "sounds/wim.wav": `did you mean "win"?`} {
		theme, problems := Load(onDisk(t, folder{"theme.yaml": nil, "tiles.png": discs(40, red, green), name: discs(40, blue)}))
		wantProblem(t, problems, "warning", want)
		wantPictures(t, theme, 80, red, green)
	}
}

func inMemory(content folder) files.Path {
	fsys := fstest.MapFS{}
	for name, data := range content {
		fsys[name] = &fstest.MapFile{Data: data}
	}
	return files.Top(fsys, "pack")
}

func TestHalfWrittenImages(t *testing.T) {
	whole := folder{"theme.yaml": nil, "tiles.png": discs(40, red, blue), "tiles@2x.png": discs(80, red, blue), "2.png": discs(30, blue),
		"background.png": discs(50, red), "background@2x.png": discs(100, red), "extras/ice.png": discs(60, red)}
	for name, data := range whole {
		if len(data) == 0 {
			continue
		}
		damaged := maps.Clone(whole)
		damaged[name] = data[:len(data)-20]
		theme, problems := Load(onDisk(t, damaged))
		wantProblem(t, problems, name[strings.LastIndex(name, "/")+1:]+": the image is damaged")
		if theme != nil {
			t.Errorf("loads with half of %s", name)
		}
		// Off the disk, the damage may come to light later, but must do no harm.
		if theme, problems = Load(inMemory(damaged)); theme != nil {
			wantPictures(t, theme, 80, red, blue)
			exercise(t, theme)
			problems = Check(theme)
		}
		wantProblem(t, problems, name+": the image is damaged")
	}
}

func TestBackgrounds(t *testing.T) {
	load := func(manifest string) *Theme {
		return mustLoad(t, inMemory(folder{"theme.yaml": []byte(manifest), "1.png": discs(9, red), "sky.png": encodePNG(flat(100, 50, red)), "sky@2x.png": encodePNG(flat(200, 100, blue))}))
	}
	for _, c := range []struct {
		manifest    string
		window      image.Point
		top, bottom color.RGBA
		tiled       bool
	}{
		{"background: sky.png", image.Pt(100, 50), red, red, false},
		{"background: sky.png", image.Pt(100, 90), blue, blue, false},
		{"background: sky.png\nbackground-fit: tile", image.Pt(900, 900), red, red, true},
		{"background: lime", image.Pt(9, 9), green, green, false},
		{`background: ["#f00", white, 0000ff]`, image.Pt(900, 300), red, blue, false},
	} {
		img, tiled := load(c.manifest).Background(c.window)
		if top, bottom := at(img, 0, 0), at(img, 0, img.Bounds().Dy()-1); top != c.top || bottom != c.bottom || tiled != c.tiled {
			t.Errorf("%q in %v: %v to %v, tiled %v", c.manifest, c.window, top, bottom, tiled)
		}
	}
	wantPictures(t, load("background: sky.png"), 9, red)
}

func TestIsTheme(t *testing.T) {
	dir := onDisk(t, folder{"a/theme.yaml": nil, "b/1.JPG": nil, "c/level.yaml": nil})
	for name, want := range map[string]bool{"a": true, "a/theme.yaml": true, "b": true, "b/1.JPG": true, "c": false, "c/level.yaml": false, "d.png": false} {
		if IsTheme(dir.Join(name)) != want {
			t.Errorf("IsTheme(%s) is not %v", name, want)
		}
	}
}

func TestStarterKeepsAnyName(t *testing.T) {
	for _, name := range []string{"mine", "a: #b %s \"c\" \\", "我的\n主题😀"} {
		starter := Starter(name)
		theme := mustLoad(t, inMemory(starter))
		if theme.Name.String() != name || theme.Count() < 42 {
			t.Errorf("%q gives %q with %d pictures", name, theme.Name, theme.Count())
		}
		if !bytes.HasPrefix(starter["theme.yaml"], []byte("# yaml-language-server: $schema=theme.schema.json\n")) || !json.Valid(starter["theme.schema.json"]) {
			t.Error("the starter has no schema")
		}
	}
}

// furnished is a folder with the manifest and every file that it mentions.
func furnished(manifest string) files.Path {
	content := folder{"theme.yaml": []byte(manifest), "1.png": discs(40, red)}
	for _, name := range regexp.MustCompile(`[\w/-]+\.(png|jpg|bmp|wav|ogg|ttf)`).FindAllString(manifest, -1) {
		switch {
		case strings.HasSuffix(name, ".wav"), strings.HasSuffix(name, ".ogg"):
			content[name] = wave
		case strings.HasSuffix(name, ".ttf"):
			content[name] = goregular.TTF
		case strings.Contains(name, "frames"):
			content[name] = encodePNG(flat(4*46, 56, white))
		case strings.Contains(manifest, "cell: 39x39"):
			content[name] = encodePNG(flat(78, 468, white))
		default:
			content[name] = encodePNG(flat(280, 240, white))
		}
	}
	return inMemory(content)
}

func TestExamplesInTheManualAndTheStarterLoad(t *testing.T) {
	manual, err := files.Disk("../docs/themes.md").ReadText()
	look, _ := files.Disk("../docs/look.md").ReadText()
	manual += look
	english, _ := files.Disk("../docs/guides/themes.md").ReadText()
	chinese, _ := files.Disk("../docs/zh/themes.md").ReadText()
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual+english+chinese, -1)
	if err != nil || english == "" || chinese == "" || len(examples) < 6 {
		t.Fatalf("%d examples: %v", len(examples), err)
	}
	for _, example := range examples {
		mustLoad(t, furnished(example[1]))
	}
	for _, keys := range [][]key{themeKeys, tileKeys, colorKeys, frameKeys, listingKeys, skinKeys, patchKeys, fontKeys, lineKeys, particleKeys, soundKeys()} {
		for _, k := range keys {
			if !strings.Contains(manual, "`"+k.name+"`") {
				t.Errorf("the manual leaves out %s", k.name)
			}
		}
	}
	_, optional, _ := strings.Cut(starterManifest, "to use it.\n")
	mustLoad(t, furnished(regexp.MustCompile(`(?m)^# `).ReplaceAllString(optional, "")))
}

// A key that the schema offers and the loader never looks at would accept this nonsense.
func TestEveryKeyOfTheSchemaIsRead(t *testing.T) {
	var schema keyform.Schema
	if err := json.Unmarshal(Schema(), &schema); err != nil || len(schema.Properties) != len(themeKeys) {
		t.Fatal(err)
	}
	for name, f := range schema.Properties {
		manifests := []string{name + ": [[]]"}
		for _, choice := range append(f.AnyOf, f) {
			for inner := range choice.Properties {
				others := ""
				if name == "frames" && inner != "strip" {
					others = "strip: frames.png, "
				}
				manifests = append(manifests, name+": {"+others+inner+": [[]]}")
			}
		}
		for _, manifest := range manifests {
			if theme, problems := Load(furnished(manifest)); theme != nil || strings.Contains(problems.String(), "unknown key") {
				t.Errorf("%s: %s", manifest, problems)
			}
		}
	}
}

// exercise asks for everything that the window does, at awkward sizes.
func exercise(t *testing.T, theme *Theme) {
	t.Helper()
	for _, size := range []image.Point{{1, 1}, {12, 13}, {90, 31}, {17, 60}} {
		ice, _ := theme.Mark("ice", size)
		whole := image.Rectangle{Max: size}
		for _, img := range []image.Image{theme.Picture(theme.Count(), size), theme.Picture(0, size), theme.Frame(Hinted, size), theme.Particle(size), ice} {
			if img.Bounds() != whole {
				t.Errorf("asked for %v, got %v", size, img.Bounds())
			}
		}
		if !theme.Face(size).In(whole) || !theme.PictureArea(size).In(whole) {
			t.Errorf("%v or %v is outside a tile of %v", theme.Face(size), theme.PictureArea(size), size)
		}
	}
	if img, _ := theme.Background(image.Pt(300, 200)); img.Bounds().Empty() || !(theme.Aspect() > 0) {
		t.Error("no background, or no aspect")
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(string(Starter("a")["theme.yaml"]))
	f.Add("sheet: a.png\ncell: 8x16\nmask: right\ncount: 2\nkey: red\nsmooth: no\nbackground: a.png\nbackground-fit: tile")
	f.Add("frames: {strip: a.png, size: 16x16, hinted: none, hover: 1, face: [1, 1, 9, 9]}\nmarks: {ice: a.png}\nmusic: a.wav\ncrop: on")
	content := folder{"a.png": discs(16, red, green, blue, white), "a@2x.png": discs(32, red, green, blue, white),
		"tiles.png": discs(40, red, blue), "2.png": discs(9, green), "a.wav": wave, "background.png": discs(9, blue)}
	f.Fuzz(func(t *testing.T, manifest string) {
		content["theme.yaml"] = []byte(manifest)
		theme, problems := Load(inMemory(content))
		if (theme == nil) != problems.HasErrors() {
			t.Fatalf("theme %v with problems %s", theme != nil, problems)
		}
		if theme != nil {
			exercise(t, theme)
		}
	})
}

func BenchmarkLoadBundled(b *testing.B) {
	for b.Loop() {
		mustLoad(b, bundledPath(Default))
	}
}

func BenchmarkResizeEveryPicture(b *testing.B) {
	theme := mustLoad(b, bundledPath(Default))
	for b.Loop() {
		for n := range theme.Count() {
			theme.Picture(n+1, image.Pt(64, 64))
		}
	}
}
