package themes

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"lianliankan/internal/skin"
	"lianliankan/themes/internal/pixels"
)

// withLook is a theme of two pictures, with a manifest and its other files.
func withLook(manifest string, others folder) folder {
	content := folder{"theme.yaml": []byte(manifest), "tiles.png": discs(40, red, blue)}
	for name, data := range others {
		content[name] = data
	}
	return content
}

func TestInksThatAreLeftOutSuitAnyGround(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		manifest := "tile: {face: \"#%06x\"}\ncolors: {panel: \"#%06x\", accent: \"#%06x\", button: \"#%06x\", field: \"#%06x\"}"
		next := func() int { return random.IntN(1 << 24) }
		manifest = fmt.Sprintf(manifest, next(), next(), next(), next(), next())
		c := mustLoad(t, inMemory(withLook(manifest, nil))).Colors
		for _, pair := range [][2]color.NRGBA{{c.Text, c.Panel}, {c.Highlight, c.Panel}, {c.ButtonText, c.Button}, {c.CardText, c.Card}, {c.FieldText, c.Field}} {
			if contrast := skin.Contrast(pair[0], pair[1]); contrast < 4.5 {
				t.Errorf("%v on %v has a contrast of %.2f in:\n%s", pair[0], pair[1], contrast, manifest)
			}
		}
	}
}

func TestMenusAndWordsFollowADarkTile(t *testing.T) {
	c := mustLoad(t, inMemory(withLook(`tile: {face: "#202030"}`, nil))).Colors
	if face := (color.NRGBA{0x20, 0x20, 0x30, 255}); c.Button != face || c.Card != face || c.Field != face || c.Ink != whiteInk {
		t.Errorf("the colours are %+v", c)
	}
}

func TestCheckWarnsOfPoorContrast(t *testing.T) {
	check := func(manifest string, others folder) *Theme { return mustLoad(t, inMemory(withLook(manifest, others))) }
	wantProblem(t, Check(check("colors:\n  panel: \"#ffffff\"\n  text: \"#777777\"\n", nil)),
		"theme.yaml:3: warning: `text` is hard to read on `panel`: their contrast is 4.4", `try "#707070"`)
	wantProblem(t, Check(check("skin: {button: b.png}\ncolors: {button: black, button-text: white}", folder{"b.png": encodePNG(flat(9, 9, white))})),
		"`button-text` is hard to read on `button`: their contrast is 1.0")
	wantProblem(t, Check(check("background: black\ncolors: {panel: \"#ffffff20\", highlight: \"#767676\"}", nil))[1:], "`highlight`")
	if problems := Check(check(`colors: {panel: "#ffffff", text: "#767676"}`, nil)); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestAPatchKeepsItsCornersAndGivesItsInkAGround(t *testing.T) {
	framed := flat(12, 9, red)
	pixels.Fill(framed, framed.Rect.Inset(2), black)
	theme := mustLoad(t, inMemory(withLook("smooth: false\nskin: {card: {image: c.png, border: 2}}", folder{"c.png": encodePNG(framed)})))
	scaled := theme.Skin().Patches[skin.Card].Scaled(6)
	if scaled.Bounds().Size() != image.Pt(36, 27) || at(scaled, 5, 5) != red || at(scaled, 6, 6) != black || theme.Colors.CardText != whiteInk {
		t.Errorf("size %v, corner %v, middle %v, ink %v", scaled.Bounds(), at(scaled, 5, 5), at(scaled, 6, 6), theme.Colors.CardText)
	}
}

func TestMistakesInTheLookNameTheirFix(t *testing.T) {
	others := folder{"b.png": encodePNG(flat(9, 9, white)), "dot.png": encodePNG(flat(2, 2, white)), "f.woff2": []byte("wOF2...."), "cut.ttf": goregular.TTF[:400]}
	for manifest, want := range map[string]string{
		"skin: {button: {image: b.png, border: 5}}": "from 1 to 4", "skin: {button: {border: 2}}": "`button` names no image",
		"skin: {buton: b.png}": "button", "skin: {card: dot.png}": "from 3 to 2048", "font: f.woff2": ".ttf or .otf", "font: cut.ttf": "damaged",
		"font: Arial": `"Arial" is missing`, "line: wavy": "dotted", "particles: {count: 99}": "from 0 to 24",
	} {
		_, problems := Load(inMemory(withLook(manifest, others)))
		wantProblem(t, problems, want)
	}
}

func TestEveryPixelPictureMovesAndRestsOnItsFirstFrame(t *testing.T) {
	theme := mustLoad(t, bundledPath("pixel"))
	pose := func(n, frame int) []byte { return theme.Pose(n, frame, theme.Cell()).(*image.RGBA).Pix }
	for n := 1; n <= theme.Count(); n++ {
		if !bytes.Equal(pose(n, 0), pose(n, 1)) || bytes.Equal(pose(n, 1), pose(n, 3)) && bytes.Equal(pose(n, 1), pose(n, 4)) {
			t.Errorf("%s rests on another frame, or does not move", theme.PictureName(n))
		}
	}
	if img, _ := theme.Background(image.Pt(3840, 2160)); img.Bounds().Size() != image.Pt(1920, 1080) || at(img, 600, 600) != at(img, 605, 605) {
		t.Error("the background is not enlarged to crisp squares")
	}
}

func TestTheHighContrastThemeMeetsLevelAAA(t *testing.T) {
	for _, pair := range mustLoad(t, bundledPath("contrast")).inkPairs() {
		if contrast := skin.Contrast(*pair.ink, pair.grounds...); contrast < 7 {
			t.Errorf("%s has a contrast of %.1f", pair.name, contrast)
		}
	}
}
