package themes

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/skin"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
)

// background is an image, kept undecoded because it is large, or else a gradient.
type background struct {
	versions []*imagefile.File // from the plainest to the sharpest
	tiled    bool
	gradient []color.NRGBA
}

// largestBackground is a side that every graphics card accepts.
const largestBackground = 4096

// Background gives the image for a window of this size, unscaled. It is to be repeated if
// tiled, and otherwise scaled until it covers the window. Each call decodes it afresh.
func (t *Theme) Background(size image.Point) (img image.Image, tiled bool) {
	b := t.background
	chosen := 0
	// Enlarging by a quarter does not show, and saves decoding four times the pixels.
	for !b.tiled && chosen < len(b.versions)-1 && (b.versions[chosen].Size.X*5/4 < size.X || b.versions[chosen].Size.Y*5/4 < size.Y) {
		chosen++
	}
	for ; chosen >= 0 && len(b.versions) > 0; chosen-- {
		file := b.versions[upToDateFile(b.versions, chosen)]
		if decoded, err := file.DecodeReduced((max(file.Size.X, file.Size.Y)-1)/largestBackground + 1); err == nil {
			return t.keptCrisp(imagefile.RGBA(decoded), size), b.tiled
		}
	}
	if len(b.gradient) == 0 {
		b.gradient = []color.NRGBA{t.Colors.Panel}
	}
	// With the window's proportions, covering crops none of the colours.
	return pixels.Gradient(b.gradient, pixels.Within(image.Pt(max(size.X, 1), max(size.Y, 1)), image.Pt(256, 256)).Size()), false
}

// keptCrisp enlarges a pixel-art background by a whole factor, so that the window's own scaling has little to blur.
func (t *Theme) keptCrisp(img *image.RGBA, window image.Point) *image.RGBA {
	const largest = 2048 // past this the blur is too slight to be worth four times the memory
	size := img.Rect.Max
	factor := min(max(window.X/size.X, window.Y/size.Y), largest/max(size.X, size.Y))
	if t.smooth || t.background.tiled || factor < 2 {
		return img
	}
	return pixels.Resize(img, size.Mul(factor), false)
}

// BackgroundKey is the same for themes whose Background is, so that it need not be decoded again.
func (t *Theme) BackgroundKey() string {
	key := fmt.Sprint(t.smooth, t.background.tiled, t.background.gradient)
	for _, file := range t.background.versions {
		key += fmt.Sprint(" ", file.Sum())
	}
	if t.background.versions == nil {
		key += fmt.Sprint(t.Colors.Panel)
	}
	return key
}

func (l *loader) readBackground(n *yamlfile.Node) {
	stops := n.Items
	if _, isColor := skin.ParseColor(n.Text); isColor || n.Kind == yamlfile.Empty || strings.HasPrefix(n.Text, "#") && !imagefile.IsImage(n.Text) {
		stops = []*yamlfile.Node{n}
	}
	if len(stops) == 0 {
		if p, found := l.namedFile(n); found {
			l.useBackground(p)
		}
		return
	}
	l.theme.background = background{}
	for _, stop := range stops {
		paint, _ := l.color(stop)
		l.theme.background.gradient = append(l.theme.background.gradient, paint)
	}
}

func (l *loader) useBackground(plain files.Path) {
	l.theme.background = background{}
	for _, p := range append([]files.Path{plain}, sharperFiles(plain)...) {
		if file := l.open(p); file != nil {
			l.theme.background.versions = append(l.theme.background.versions, file)
			l.verify(p, file, func() error { _, err := file.Decode(); return err })
		}
	}
}

// takeBackground uses the first image that is named like a background, if there is one.
func (l *loader) takeBackground(found survey) {
	if len(found.backgrounds) > 0 && !l.isForeignAndUnreadable(found.backgrounds[0]) {
		l.useBackground(found.backgrounds[0])
	}
}

func (l *loader) readBackgroundFit(n *yamlfile.Node) {
	if n != nil {
		fit, _ := l.doc.Choice(n, fitNames...)
		l.theme.background.tiled = fitNames[fit] == "tile"
	}
}
