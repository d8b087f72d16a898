package themes

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"testing"
	"time"

	"lianliankan/internal/files"
	"lianliankan/themes/internal/pixels"
)

// flagpole is red with a blue top left corner, which shows how it was turned.
func flagpole() *image.RGBA {
	img := flat(20, 30, red)
	pixels.Fill(img, image.Rect(0, 0, 10, 10), blue)
	return img
}

func TestEveryFormOfAtlasGivesTheSamePictures(t *testing.T) {
	packed := flat(64, 32, none)
	pixels.Paste(packed, image.Pt(1, 1), pixels.TurnLeft(pixels.TurnLeft(pixels.TurnLeft(flagpole()))))
	pixels.Paste(packed, image.Pt(32, 0), flat(32, 32, green))
	const turned = `"frame": {"x": 1, "y": 1, "w": 20, "h": 30}, "rotated": true, "trimmed": true, "spriteSourceSize": {"x": 4, "y": 2, "w": 20, "h": 30}, "sourceSize": {"w": 32, "h": 32}`
	const plain = `"frame": {"x": 32.0, "y": 0, "w": 32, "h": 32}`
	array := `[{"filename": "art/zebra.png", ` + turned + `}, {"filename": "ant.png", ` + plain + `}]`
	for name, text := range map[string]string{
		"hash.json":   "\ufeff" + `{"frames": {"zebra.png": {` + turned + `}, "ant.png": {` + plain + "}},\r\n" + `"meta": {"image": "C:\\work\\packed.png"}}`,
		"array.json":  `{"frames": ` + array + `, "meta": {"image": "PACKED.png"}}`,
		"phaser.json": `{"textures": [{"image": "packed.png", "frames": ` + array + `}]}`,
		"packed.xml":  `<?xml version="1.0" encoding="UTF-16"?><TextureAtlas imagePath="gone.png"><SubTexture name="zebra" x="1" y="1" width="30" height="20" rotated="true" frameX="-4" frameY="-2" frameWidth="32" frameHeight="32"/><SubTexture name="ant" x="32" y="0" width="32" height="32"/></TextureAtlas>`,
		"generic.xml": `<TextureAtlas imagePath="packed.png"><sprite n="zebra.png" x="1" y="1" w="30" h="20" oX="4" oY="2" oW="32" oH="32" r="y"/><sprite n="ant.png" x="32" y="0" w="32" h="32"/></TextureAtlas>`,
	} {
		content := folder{name: []byte(text), "packed.png": encodePNG(packed)}
		imported, _ := mustImport(t, ImportOptions{}, inMemory(content).Join(name))
		bare := mustLoad(t, inMemory(content))
		content[manifestName] = []byte("atlas: " + name)
		for _, theme := range []*Theme{imported, bare, mustLoad(t, inMemory(content))} {
			wantPictures(t, theme, 32, red, green)
			first := theme.Picture(1, image.Pt(32, 32))
			if at(first, 4, 2) != blue || at(first, 3, 2) != none || at(first, 23, 31) != red || theme.PictureName(1)+theme.PictureName(2) != "zebraant" {
				t.Errorf("%s: %q is out of place", name, theme.PictureName(1))
			}
		}
	}
}

func TestBrokenAtlasesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"{\"frames\": [\n{\"frame\": {\"x\": 0,, }}]}":                                                                                           "a.json:2: the atlas is damaged",
		`{"frames": [{"frame": {"x": 30, "w": 20, "h": 20}}]}`:                                                                                   `picture 1 lies outside "a.png"`,
		`{"frames": [{"frame": {"w": 0, "h": 20}}]}`:                                                                                             "has no size",
		`{"frames": [{"frame": {"w": 9, "h": 9}}], "meta": {"frameTags": [{"from": 0, "to": 4}]}}`:                                               "runs from frame 0 to 4",
		`<tileset tilewidth="1" tileheight="1" columns="900000" tilecount="900000000"></tileset>`:                                                "out of range",
		`<TextureAtlas imagePath="a.png"></TextureAtlas>`:                                                                                        "lists no pictures",
		`<tileset tilewidth="9" tileheight="9"><tile id="0"><image source="b.png"/></tile><tile id="1"><image source="c.png"/></tile></tileset>`: `the image "b.png" of this atlas is missing`,
	} {
		dir := inMemory(folder{"a.json": []byte(text), "a.png": discs(40, red)})
		wantProblem(t, Convert([]files.Path{dir.Join("a.png")}, "new", ImportOptions{}).Problems, want)
	}
}

// wantPoses wants the middle of picture n to show each colour for so many milliseconds.
func wantPoses(t *testing.T, theme *Theme, n, ms int, want ...color.RGBA) {
	t.Helper()
	each := time.Duration(ms) * time.Millisecond
	if got := theme.Animation(n); got != each*time.Duration(len(want)) {
		t.Fatalf("picture %d plays for %v", n, got)
	}
	for i, paint := range slices.Concat(want, want) {
		if got := middle(theme.Pose(n, theme.PoseAt(n, time.Duration(i)*each), theme.Cell())); got != paint {
			t.Errorf("frame %d of picture %d is %v, want %v", i+1, n, got, paint)
		}
	}
}

func TestTagsAndTilesAnimate(t *testing.T) {
	frame := func(x string) string { return `{"frame": {"x": ` + x + `, "y": 0, "w": 16, "h": 16}, "duration": 50}` }
	for name, text := range map[string]string{
		"tiles.json": `{"frames": {"z 0.ase": ` + frame("0") + `, "z 1.ase": ` + frame("16") + `, "z 10.ase": ` + frame("32") + `, "z 2.ase": ` + frame("48") + `},
			"meta": {"frameTags": [{"name": "coin", "from": 0, "to": 2, "direction": "pingpong"}]}}`,
		"tiles.tsx": `<tileset tilewidth="16" tileheight="16"><image source="tiles.png" width="64" height="16"/><tile id="0" type="coin"><animation>
			<frame tileid="0" duration="50"/><frame tileid="1" duration="50"/><frame tileid="2" duration="50"/><frame tileid="1" duration="50"/></animation></tile></tileset>`,
		manifestName: "cell: 16\nsmooth: false\npictures: [{name: coin, frames: [1, 2, 3, 2], ms: 50}]",
	} {
		dir := inMemory(folder{name: []byte(text), "tiles.png": discs(16, none, red, green, blue)})
		imported, _ := mustImport(t, ImportOptions{}, dir)
		for _, theme := range []*Theme{imported, mustLoad(t, dir)} {
			wantPictures(t, theme, 16, red, blue)
			wantPoses(t, theme, 1, 50, none, red, green, red)
			if theme.PictureName(1) != "coin" || theme.Animation(2) != 0 || theme.PoseAt(2, time.Second) != 0 || theme.smooth {
				t.Errorf("%s: %q, and the still plays for %v", name, theme.PictureName(1), theme.Animation(2))
			}
		}
	}
}

func animatedGIF(side int, paints ...color.RGBA) []byte {
	all := &gif.GIF{}
	for _, paint := range paints {
		frame, drawn := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{none, red, green, blue}), disc(side, paint)
		for i := range side * side {
			frame.Set(i%side, i/side, drawn.At(i%side, i/side))
		}
		all.Image, all.Delay, all.Disposal = append(all.Image, frame), append(all.Delay, 8), append(all.Disposal, gif.DisposalBackground)
	}
	var encoded bytes.Buffer
	_ = gif.EncodeAll(&encoded, all)
	return encoded.Bytes()
}

func TestGIFsPlayAndShowATypicalFrame(t *testing.T) {
	long := slices.Repeat([]color.RGBA{blue}, 3*mostFrames)
	dir := inMemory(folder{"a.gif": animatedGIF(200, none, red, green, green), "b.gif": animatedGIF(30, long...), "c.png": discs(40, red)})
	imported, _ := mustImport(t, ImportOptions{}, dir)
	for _, theme := range []*Theme{imported, mustLoad(t, dir)} {
		wantPictures(t, theme, 40, green, blue, red)
		wantPoses(t, theme, 1, 80, none, red, green, green)
		wantPoses(t, theme, 2, 240, long[:mostFrames]...)
	}
}

func TestPixelArtKeepsItsPixels(t *testing.T) {
	small := disc(12, green)
	loose := inMemory(folder{"a.png": discs(16, red), "b.png": discs(16, blue), "c.png": encodePNG(small)})
	for _, opt := range []ImportOptions{{}, {Cell: "40"}} {
		theme, _ := mustImport(t, opt, loose)
		for n := 1; n <= theme.Count(); n++ {
			if blurred := pixels.Share(theme.Picture(n, theme.Cell().Mul(5)).(*image.RGBA), func(c color.RGBA) bool { return c.A != 0 && c.A != 255 }); blurred > 0 {
				t.Errorf("%+v: %.2f of picture %d is blurred", opt, blurred, n)
			}
		}
	}
	if theme, _ := mustImport(t, ImportOptions{Smooth: "true"}, loose); !theme.smooth || theme.Cell() != image.Pt(16, 16) {
		t.Errorf("--smooth true gives cells of %v, smooth %v", theme.Cell(), theme.smooth)
	}
}
