package themes

import (
	"image"
	"image/color"
	"math"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/skin"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
)

// Colors are the colours of everything but the tiles. A loaded theme has them all.
type Colors struct {
	Line   color.NRGBA // the link line
	Panel  color.NRGBA // bars and dialogs
	Text   color.NRGBA // words on panels
	Accent color.NRGBA // primary buttons, and all else that is marked out
	Ink    color.NRGBA // words on text tiles

	AccentText color.NRGBA
	Button     color.NRGBA // all other buttons
	ButtonText color.NRGBA
	Card       color.NRGBA // the cards of menus, and notices
	CardText   color.NRGBA
	Field      color.NRGBA // boxes to type in
	FieldText  color.NRGBA
	Highlight  color.NRGBA // words on panels that stand out
	Good       color.NRGBA
	Danger     color.NRGBA
	Focus      color.NRGBA // the ring around what the keys act on
	Board      color.NRGBA // the plate under the tiles
	Spark      color.NRGBA // the stars among the particles
}

// colorRole is one key under `colors`.
type colorRole struct {
	name, about string
	in          func(*Colors) *color.NRGBA
}

var colorRoles = []colorRole{
	{"line", "The link line.", func(c *Colors) *color.NRGBA { return &c.Line }},
	{"panel", "Bars and dialogs.", func(c *Colors) *color.NRGBA { return &c.Panel }},
	{"text", "Words on panels.", func(c *Colors) *color.NRGBA { return &c.Text }},
	{"highlight", "Words on panels that stand out.", func(c *Colors) *color.NRGBA { return &c.Highlight }},
	{"accent", "Primary buttons, switches, meters such as the time bar, tags, and the icons on panels.", func(c *Colors) *color.NRGBA { return &c.Accent }},
	{"accent-text", "Words on primary buttons.", func(c *Colors) *color.NRGBA { return &c.AccentText }},
	{"button", "All other buttons.", func(c *Colors) *color.NRGBA { return &c.Button }},
	{"button-text", "Words on buttons.", func(c *Colors) *color.NRGBA { return &c.ButtonText }},
	{"card", "The cards of menus, and notices.", func(c *Colors) *color.NRGBA { return &c.Card }},
	{"card-text", "Words on cards.", func(c *Colors) *color.NRGBA { return &c.CardText }},
	{"field", "Boxes to type in.", func(c *Colors) *color.NRGBA { return &c.Field }},
	{"field-text", "What is typed.", func(c *Colors) *color.NRGBA { return &c.FieldText }},
	{"ink", "Words on text tiles.", func(c *Colors) *color.NRGBA { return &c.Ink }},
	{"board", "The plate under the tiles.", func(c *Colors) *color.NRGBA { return &c.Board }},
	{"good", "Signs of success.", func(c *Colors) *color.NRGBA { return &c.Good }},
	{"danger", "Warnings and badges.", func(c *Colors) *color.NRGBA { return &c.Danger }},
	{"focus", "The ring around what the keys act on.", func(c *Colors) *color.NRGBA { return &c.Focus }},
	{"spark", "The stars among the particles.", func(c *Colors) *color.NRGBA { return &c.Spark }},
}

var colorKeys = func() (keys []key) {
	for _, role := range colorRoles {
		keys = append(keys, key{role.name, role.about, colorForm})
	}
	return keys
}()

var (
	whiteInk    = color.NRGBA{255, 255, 255, 255}
	creamGround = color.NRGBA{255, 248, 230, 255}
	brownInk    = color.NRGBA{67, 41, 15, 255}
	goldInk     = color.NRGBA{255, 214, 64, 255}
)

func (l *loader) readColorRoles(n *yamlfile.Node) {
	var targets []*color.NRGBA
	for _, role := range colorRoles {
		targets = append(targets, role.in(&l.theme.Colors))
	}
	l.theme.colorLines = map[string]int{}
	for name, value := range l.readColors(n, colorKeys, targets...) {
		l.theme.colorLines[name] = value.Line
	}
}

// completeColors fills in the roles that the manifest leaves out: grounds first, and then the inks that follow them.
func (t *Theme) completeColors() {
	c := &t.Colors
	unlessSet := func(name string, role *color.NRGBA, value color.NRGBA) {
		if _, set := t.colorLines[name]; !set {
			*role = value
		}
	}
	ground := func(name string, role *color.NRGBA, part skin.Part, otherwise color.NRGBA) {
		if middle := t.patchMiddles[part]; middle.A > 0 {
			otherwise = middle
		}
		unlessSet(name, role, otherwise)
	}
	plain := creamGround
	if face := t.faceGround(); skin.IsDark(face) {
		plain = face
	}
	ground("panel", &c.Panel, skin.Panel, c.Panel)
	ground("accent", &c.Accent, skin.PrimaryButton, c.Accent)
	ground("button", &c.Button, skin.Button, plain)
	ground("card", &c.Card, skin.Card, c.Button)
	ground("field", &c.Field, skin.Field, c.Card)
	plate := pixels.Mix(c.Panel, color.NRGBA{A: 255}, 0.3)
	plate.A /= 2
	ground("board", &c.Board, skin.Board, plate)
	unlessSet("good", &c.Good, color.NRGBA{92, 200, 96, 255})
	unlessSet("danger", &c.Danger, color.NRGBA{235, 68, 58, 255})
	unlessSet("focus", &c.Focus, whiteInk)
	unlessSet("spark", &c.Spark, goldInk)
	for _, pair := range t.inkPairs() {
		unlessSet(pair.name, pair.ink, skin.Ink(pair.dark, pair.light, pair.least, pair.grounds...))
	}
}

// inkPair is an ink, and what it is read on.
type inkPair struct {
	name, groundName string
	ink              *color.NRGBA
	grounds          []color.NRGBA
	least            float64
	// dark and light are the inks to choose from, where the manifest sets none.
	dark, light color.NRGBA
}

func (t *Theme) inkPairs() []inkPair {
	c, paper := &t.Colors, color.NRGBA{255, 251, 234, 255}
	on := func(part skin.Part, ground color.NRGBA) []color.NRGBA {
		if middle := t.patchMiddles[part]; middle.A > 0 {
			ground = middle
		}
		return t.seenAs(ground)
	}
	panel := on(skin.Panel, c.Panel)
	return []inkPair{
		{"text", "panel", &c.Text, panel, skin.ForText, brownInk, paper},
		{"highlight", "panel", &c.Highlight, panel, skin.ForText, goldInk, goldInk},
		{"accent-text", "accent", &c.AccentText, on(skin.PrimaryButton, c.Accent), skin.ForLargeText, brownInk, whiteInk},
		{"button-text", "button", &c.ButtonText, on(skin.Button, c.Button), skin.ForText, brownInk, whiteInk},
		{"card-text", "card", &c.CardText, on(skin.Card, c.Card), skin.ForText, brownInk, whiteInk},
		{"field-text", "field", &c.FieldText, on(skin.Field, c.Field), skin.ForText, brownInk, whiteInk},
		{"ink", "tile.face", &c.Ink, []color.NRGBA{t.faceGround()}, skin.ForLargeText, brownInk, whiteInk},
	}
}

// faceGround is the tile's face, with whatever shows through it.
func (t *Theme) faceGround() color.NRGBA {
	grounds := t.seenAs(color.NRGBAModel.Convert(t.FaceColor()).(color.NRGBA))
	return grounds[len(grounds)-1]
}

// seenAs gives a ground as it is in a dialog, which is opaque, and over the background if that shows through.
func (t *Theme) seenAs(ground color.NRGBA) []color.NRGBA {
	const nearlyOpaque = 0xc0
	if ground.A >= nearlyOpaque {
		return []color.NRGBA{ground}
	}
	if t.backgroundMean.A == 0 {
		img, _ := t.Background(image.Pt(16, 16))
		t.backgroundMean = skin.Over(meanColor(imagefile.RGBA(img)), color.NRGBA{})
	}
	return []color.NRGBA{ground, skin.Over(ground, t.backgroundMean)}
}

func meanColor(img *image.RGBA) color.NRGBA {
	const across = 16
	var r, g, b, a int
	for i := range across * across {
		c := img.RGBAAt((2*(i%across)+1)*img.Rect.Dx()/(2*across), (2*(i/across)+1)*img.Rect.Dy()/(2*across))
		r, g, b, a = r+int(c.R), g+int(c.G), b+int(c.B), a+int(c.A)
	}
	const n = across * across
	return color.NRGBAModel.Convert(color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), uint8(a / n)}).(color.NRGBA)
}

// checkContrast warns of words that are hard to read on their ground.
func (t *Theme) checkContrast() diag.List {
	var problems diag.List
	for _, pair := range t.inkPairs() {
		contrast := skin.Contrast(*pair.ink, pair.grounds...)
		if contrast >= pair.least {
			continue
		}
		line, fix := t.colorLines[pair.groundName], i18n.M("make `%s` more opaque", pair.groundName)
		if better := skin.Legible(*pair.ink, pair.least, pair.grounds...); skin.Contrast(better, pair.grounds...) >= pair.least {
			line = t.colorLines[pair.name]
			fix = i18n.M("try \"%s\", or leave `%s` out and it follows its ground", colorText(color.RGBA(better)), pair.name)
		}
		problems.Warn(t.file, line, i18n.M("`%s` is hard to read on `%s`: their contrast is %.1f, and should be %.1f or more",
			pair.name, pair.groundName, math.Floor(10*contrast)/10, pair.least), fix)
	}
	return problems
}
