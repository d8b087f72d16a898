package themes

import (
	"image/color"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
)

// fields are a manifest's values by key.
type fields = map[string]*yamlfile.Node

func (l *loader) loadManifest(p files.Path) {
	l.dir, l.theme.file, l.theme.Name = p.Dir(), p.String(), i18n.Raw(p.Dir().Base())
	if values := l.parse(p); values != nil {
		l.readLook(values)
		l.readPictures(values)
		l.readBackgroundFit(values["background-fit"])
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
			if n.Is(byGaps) {
				return
			}
			if cell, ok := l.size(n); ok {
				t.cell = cell
			}
		},
		"smooth":     func(n *yamlfile.Node) { t.smooth, _ = l.doc.Bool(n) },
		"crop":       func(n *yamlfile.Node) { l.crop, _ = l.doc.Bool(n) },
		"background": l.readBackground,
		"tile":       l.readTile,
		"frames":     l.readFrames,
		"colors":     l.readColorRoles,
		"skin":       l.readSkin,
		"font":       l.readFont,
		"logo":       func(n *yamlfile.Node) { l.readSkinPicture("logo", n) },
		"line":       l.readLine,
		"particles":  l.readParticles,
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
