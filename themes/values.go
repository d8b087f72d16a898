package themes

import (
	"fmt"
	"image"
	"image/color"
	"path"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
)

const (
	smallestCell = themeparts.SmallestCell
	largestCell  = themeparts.LargestCell
)

var (
	polarityNames = []string{"white", "black"}
	fitNames      = []string{"cover", "tile"}
)

// parseKey reads a colour key, which is opaque.
func parseKey(text string) (*color.RGBA, bool) {
	c, ok := skin.ParseColor(text)
	if !ok {
		return nil, false
	}
	return &color.RGBA{c.R, c.G, c.B, 0xff}, true
}

func colorText(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func parseCell(text string) (image.Point, bool) { return themeparts.ParsePair(text, smallestCell) }

func wantedCell() i18n.Message {
	return i18n.M("a width and height in pixels such as 40x40, each from %d to %d", smallestCell, largestCell)
}

func wantedColor() i18n.Message { return i18n.M(`a colour in quotes, such as "#ff8800"`) }

func (l *loader) color(n *yamlfile.Node) (color.NRGBA, bool) {
	c, ok := skin.ParseColor(n.Text)
	if !ok {
		l.doc.Expected(n, wantedColor())
	}
	return c, ok
}

func (l *loader) key(n *yamlfile.Node) *color.RGBA {
	key, ok := parseKey(n.Text)
	if !ok && !n.Is("none") {
		l.doc.Expected(n, wantedColor())
	}
	return key
}

func (l *loader) size(n *yamlfile.Node) (image.Point, bool) {
	size, ok := parseCell(n.Text)
	if !ok {
		l.doc.Expected(n, wantedCell())
	}
	return size, ok
}

// readColors reads a map of colours into targets, which are in the order of keys.
func (l *loader) readColors(n *yamlfile.Node, keys []key, targets ...*color.NRGBA) map[string]*yamlfile.Node {
	fields := l.doc.Fields(n, keyNames(keys)...)
	for i, k := range keys {
		if value := fields[k.name]; value != nil {
			*targets[i], _ = l.color(value)
		}
	}
	return fields
}

// namedFile finds the file that a value names, and reports on its line if there is none.
func (l *loader) namedFile(n *yamlfile.Node) (files.Path, bool) {
	if n.Kind != yamlfile.Scalar || strings.TrimSpace(n.Text) == "" {
		l.doc.Expected(n, i18n.M("the name of a file in the theme's folder"))
		return files.Path{}, false
	}
	name, _ := l.doc.Text(n)
	if strings.IndexAny(name, `/\`) == 0 || strings.Index(name, ":") == 1 {
		l.doc.Error(n, i18n.M("%s is a full path, which other computers will not have", diag.Quote(name)), i18n.M("copy the file into the theme's folder, and give its name"))
		return files.Path{}, false
	}
	p := l.dir.Join(name)
	// A theme made on Windows may spell a name in another case than its file has.
	if !p.IsFile() {
		for _, sibling := range p.Dir().List() {
			if strings.EqualFold(sibling.Base(), p.Base()) {
				p = sibling
			}
		}
	}
	if !p.IsFile() {
		l.doc.Error(n, i18n.M("the file %s is missing", diag.Quote(name)), p.SuggestSibling())
		return files.Path{}, false
	}
	l.named[p.String()] = path.Join(path.Dir(files.Slashed(name)), p.Base())
	return p, true
}

// namedImage decodes the image that a value names, or gives nil after reporting why not.
func (l *loader) namedImage(n *yamlfile.Node) *image.RGBA {
	p, found := l.namedFile(n)
	if !found {
		return nil
	}
	img, _ := l.decode(p)
	return img
}

func isNumber(n *yamlfile.Node) bool {
	_, isNumber := yamlfile.ParseInt(n.Text)
	return isNumber
}

func parseArea(n *yamlfile.Node, bounds image.Rectangle) (image.Rectangle, bool) {
	var numbers []int
	for _, item := range n.Items {
		if number, ok := yamlfile.ParseInt(item.Text); ok && number >= 0 {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) != 4 || len(n.Items) != 4 {
		return image.Rectangle{}, false
	}
	area := image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1]))
	return area, !area.Empty() && area.In(bounds)
}
