package themes

import (
	"image"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/skin"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
)

// Skin is the look of the widgets, the link line and the particles, beyond their Colors. It must not be changed.
func (t *Theme) Skin() *skin.Skin { return &t.skin }

const (
	usualThickness, mostThickness = 12, 64
	// largestSkinImage bounds the memory that a logo or a nine-slice image keeps.
	largestSkinImage = 2048

	leastLineWidth, mostLineWidth       = 3, 40
	mostParticles                       = 24
	leastParticleSize, mostParticleSize = 5, 150
)

var cornerNames = []string{"round", "square"}

var patchKeys = []key{
	{"image", "An image whose corners keep their shape, while the rest stretches.", textForm},
	{"border", "The width of its corners, in the image's pixels.", positiveForm},
	{"thickness", "The width of its corners on the screen. A button is about 44 high.", keyform.Between(1, mostThickness)},
}

var patchForm = keyform.Either(textForm, object(patchKeys))

// skinKeys start with the parts, in the order of skin.Part.
var skinKeys = []key{
	{"panel", "Bars and dialogs.", patchForm},
	{"button", "Buttons.", patchForm},
	{"accent", "Primary buttons.", patchForm},
	{"card", "The cards of menus, and notices.", patchForm},
	{"field", "Boxes to type in.", patchForm},
	{"board", "The plate under the tiles.", patchForm},
	{"star", "A star that was earned.", textForm},
	{"empty-star", "A star that was not.", textForm},
	{"corners", "The corners of the shapes that the game draws.", keyform.Schema{Enum: cornerNames}},
	{"strong", "true makes every word bold and unfaded, and outlines flat buttons.", switchForm},
}

var lineKeys = []key{
	{"style", "How it is drawn.", keyform.Schema{Enum: skin.LineStyles}},
	{"width", "In percent of a tile's height.", keyform.Between(leastLineWidth, mostLineWidth)},
}

var particleKeys = []key{
	{"count", "How many fly from each tile; 0 for none.", keyform.Between(0, mostParticles)},
	{"size", "In percent of a tile's height.", keyform.Between(leastParticleSize, mostParticleSize)},
	{"motion", "How they fly.", keyform.Schema{Enum: skin.Motions}},
	{"spin", "false keeps them upright.", switchForm},
}

func (l *loader) readSkin(n *yamlfile.Node) {
	values := l.doc.Fields(n, keyNames(skinKeys)...)
	for part := range skin.Parts {
		if value := values[skinKeys[part].name]; value != nil {
			l.readPatch(part, value)
		}
	}
	l.readSkinPicture("star-full", values["star"])
	l.readSkinPicture("star-empty", values["empty-star"])
	if value := values["corners"]; value != nil {
		choice, _ := l.doc.Choice(value, cornerNames...)
		l.theme.skin.Square = cornerNames[choice] == "square"
	}
	if value := values["strong"]; value != nil {
		l.theme.skin.Strong, _ = l.doc.Bool(value)
	}
}

func (l *loader) readPatch(part skin.Part, n *yamlfile.Node) {
	values := fields{"image": n}
	if n.Kind == yamlfile.Map {
		values = l.doc.Fields(n, keyNames(patchKeys)...)
	}
	if values["image"] == nil {
		l.doc.Error(n, i18n.M("`%s` names no image", n.Key), i18n.M("write it as `%s: {image: %s.png, border: 8}`", n.Key, n.Key))
		return
	}
	img := l.namedImage(values["image"])
	if img == nil {
		return
	}
	size := img.Rect.Max
	if min(size.X, size.Y) < 3 || max(size.X, size.Y) > largestSkinImage {
		l.doc.Error(values["image"], i18n.M("%s is %s pixels", diag.Quote(values["image"].Text), sizeText(size)),
			i18n.M("make each side from 3 to %d pixels", largestSkinImage))
		return
	}
	patch := &skin.Patch{Border: min(size.X, size.Y) / 3, Thickness: usualThickness, Crisp: !l.theme.smooth}
	l.readNumber(values["border"], &patch.Border, 1, (min(size.X, size.Y)-1)/2)
	l.readNumber(values["thickness"], &patch.Thickness, 1, mostThickness)
	middle := img.Rect.Inset(patch.Border)
	patch.Scaled = func(border int) image.Image {
		const longestMiddle = 512
		inner := middle.Size().Mul(border).Div(patch.Border)
		inner = image.Pt(min(max(inner.X, 1), longestMiddle), min(max(inner.Y, 1), longestMiddle))
		to := image.Rectangle{Max: inner}.Add(image.Pt(border, border))
		return pixels.NineSlice(img, middle, to.Max.Add(to.Min), to, !patch.Crisp)
	}
	l.theme.skin.Patches[part], l.theme.patchMiddles[part] = patch, meanColor(pixels.Part(img, middle))
}

// readSkinPicture puts the image that n names, if n is not nil, in place of one of the interface's own.
func (l *loader) readSkinPicture(name string, n *yamlfile.Node) {
	if n == nil {
		return
	}
	img, smooth := l.namedImage(n), l.theme.smooth
	if img == nil {
		return
	}
	if max(img.Rect.Dx(), img.Rect.Dy()) > largestSkinImage {
		img = pixels.Resize(img, pixels.Within(img.Rect.Max, image.Pt(largestSkinImage, largestSkinImage)).Size(), true)
	}
	if l.theme.skin.Pictures == nil {
		l.theme.skin.Pictures = map[string]*skin.Picture{}
	}
	l.theme.skin.Pictures[name] = &skin.Picture{Size: img.Rect.Max, Fit: func(box image.Point) image.Image { return pixels.Fit(img, box, smooth) }}
}

func (l *loader) readLine(n *yamlfile.Node) {
	line, values := &l.theme.skin.Line, fields{"style": n}
	if n.Kind == yamlfile.Map {
		values = l.doc.Fields(n, keyNames(lineKeys)...)
	}
	if value := values["style"]; value != nil {
		style, _ := l.doc.Choice(value, skin.LineStyles...)
		line.Style = skin.LineStyle(style)
	}
	l.readNumber(values["width"], &line.Width, leastLineWidth, mostLineWidth)
}

func (l *loader) readParticles(n *yamlfile.Node) {
	particles, values := &l.theme.skin.Particles, l.doc.Fields(n, keyNames(particleKeys)...)
	l.readNumber(values["count"], &particles.Count, 0, mostParticles)
	l.readNumber(values["size"], &particles.Size, leastParticleSize, mostParticleSize)
	if value := values["motion"]; value != nil {
		motion, _ := l.doc.Choice(value, skin.Motions...)
		particles.Motion = skin.Motion(motion)
	}
	if value := values["spin"]; value != nil {
		particles.Spin, _ = l.doc.Bool(value)
	}
}

// readNumber leaves the target as it is if n is nil or wrong.
func (l *loader) readNumber(n *yamlfile.Node, target *int, low, high int) {
	if n == nil {
		return
	}
	if number, ok := l.doc.Int(n, low, high); ok {
		*target = number
	}
}
