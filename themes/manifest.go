package themes

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

// fields are a manifest's values by key.
type fields = map[string]*yamlfile.Node

func (l *loader) loadManifest(p files.Path) {
	l.dir, l.theme.file, l.theme.Name = p.Dir(), p.String(), i18n.Raw(p.Dir().Base())
	if values := l.parse(p); values != nil {
		l.readLook(values)
		l.readPictures(values)
	}
}

// parse gives nil if the manifest cannot be understood at all.
func (l *loader) parse(p files.Path) fields {
	text, err := p.ReadText()
	if l.failed(p, err) {
		return nil
	}
	l.doc = yamlfile.Parse(p.String(), text)
	l.problems = &l.doc.Problems
	if l.doc.Root == nil {
		return nil
	}
	for _, entry := range l.doc.Root.Entries {
		if yamlfile.Word(entry.Key) == "format" && !l.doc.Format(entry.Value, newestFormat) {
			return nil
		}
	}
	britishSpelling(l.doc.Root)
	return l.doc.Fields(l.doc.Root, keyNames(themeKeys)...)
}

func britishSpelling(root *yamlfile.Node) {
	for i, entry := range root.Entries {
		if yamlfile.Word(entry.Key) == "colours" {
			root.Entries[i].Key = "colors"
		}
	}
}

// readLook reads everything but the pictures.
func (l *loader) readLook(values fields) {
	t := l.theme
	readers := map[string]func(*yamlfile.Node){
		"name": func(n *yamlfile.Node) {
			if name := i18n.Variants(l.doc.Translations(n)); name.String() != "" {
				t.Name = name
			}
		},
		"cell": func(n *yamlfile.Node) {
			if cell, ok := l.size(n); ok {
				t.cell = cell
			}
		},
		"smooth":     func(n *yamlfile.Node) { t.smooth, _ = l.doc.Bool(n) },
		"crop":       func(n *yamlfile.Node) { l.crop, _ = l.doc.Bool(n) },
		"background": l.readBackground,
		"tile":       l.readTile,
		"frames":     l.readFrames,
		"colors": func(n *yamlfile.Node) {
			l.readColors(n, colorKeys, &t.Colors.Line, &t.Colors.Panel, &t.Colors.Text, &t.Colors.Accent, &t.Colors.Ink)
		},
		"particle": func(n *yamlfile.Node) {
			if p, found := l.namedFile(n); found {
				l.useMark(particleMark, p)
			}
		},
		"marks": l.readMarks,
		"sounds": func(n *yamlfile.Node) {
			sounds := l.doc.Fields(n, SoundNames...)
			for _, name := range SoundNames {
				if sounds[name] != nil {
					l.readSound(name, sounds[name])
				}
			}
		},
		"music": func(n *yamlfile.Node) { l.readSound("music", n) },
	}
	for _, k := range themeKeys {
		if read, value := readers[k.name], values[k.name]; read != nil && value != nil {
			read(value)
		}
	}
	l.readExtras()
}

// readTile derives the side and outline from a face that is given alone.
func (l *loader) readTile(n *yamlfile.Node) {
	c := &l.theme.tile
	given := l.readColors(n, tileKeys, &c.Face, &c.Side, &c.Outline, &c.Hover, &c.Selected, &c.Hinted)
	black := color.NRGBA{A: 0xff}
	if given["side"] == nil && given["face"] != nil {
		c.Side = pixels.Mix(c.Face, black, 0.25)
	}
	if given["outline"] == nil && (given["face"] != nil || given["side"] != nil) {
		c.Outline = pixels.Mix(c.Side, black, 0.45)
	}
}

var _ = slices.Clone[[]int]
var _ = strings.Cut
var _ = diag.Quote

func (l *loader) readPictures(values fields) {
	images := imagesIn(l.dir)
	found := takeSurvey(images)
	if values["sheet"] == nil {
		l.theme.pictures = l.loosePictures(sharpest(found.pictures, images))
		return
	}
	p, ok := l.namedFile(values["sheet"])
	if !ok {
		return
	}
	img, _ := l.decode(p)
	if img == nil {
		return
	}
	layout := sheet.Layout{Cell: l.theme.cell}
	cells := layout.Cut(img)
	for _, cell := range cells[:sheet.Used(sheet.Blanks(cells))] {
		l.theme.pictures = append(l.theme.pictures, plainPicture(p.String(), cell, false))
	}
	for _, sharper := range sharperFiles(p) {
		_, scale := splitScale(sharper.Stem())
		file := l.open(sharper)
		scaled := sheet.Layout{Cell: layout.Cell.Mul(scale)}
		cut := sync.OnceValue(func() []*image.RGBA { d, _ := file.Decode(); return scaled.Cut(imagefile.RGBA(d)) })
		for i := range l.theme.pictures {
			l.theme.pictures[i].versions = append(l.theme.pictures[i].versions, version{scaled.Cell, func() *image.RGBA { return cut()[i] }})
		}
	}
	l.replaceNumbered(found.pictures)
}
