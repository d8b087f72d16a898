package themedoc

import (
	"path"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes"
)

// File is an image, a sound or a font that is ready to go into a theme.
type File struct {
	Name string
	Data []byte
}

// FontEndings lists the file endings of fonts.
var FontEndings = []string{".ttf", ".otf", ".woff"}

func isMedia(p files.Path) bool { return themes.IsPart(p) || slices.Contains(FontEndings, p.Ext()) }

func (f File) ending() string { return strings.ToLower(path.Ext(f.Name)) }

// SetFile makes a key such as "logo" or "skin.panel" name a file, which it stores under the key's name.
func (e *Edit) SetFile(key string, file File) {
	e.Clear(key)
	e.Set(key, yamlfile.NewText(e.add(strings.ReplaceAll(key, ".", "-")+file.ending(), file.Data)))
}

// ClearBackground leaves the theme with no background of its own. unnamed is the image that it
// has by that file's name alone, or "".
func (e *Edit) ClearBackground(unnamed string) {
	e.Clear("background")
	if unnamed != "" {
		e.retire(unnamed)
	}
}

// SetMark gives the theme its own image for a mark or the particle, or takes that away if file is zero.
func (e *Edit) SetMark(name string, file File) {
	e.Clear("marks." + name)
	if name == "particle" {
		e.Clear(name)
	}
	e.setByName("extras/"+name, file)
}

// SetSound gives the theme its own sound or music, or takes that away if file is zero.
func (e *Edit) SetSound(name string, file File) {
	e.Clear("sounds." + name)
	if name == "music" {
		e.Clear(name)
	}
	e.setByName("sounds/"+name, file)
}

func (e *Edit) setByName(stem string, file File) {
	e.retire(stem)
	if file.Data != nil {
		e.write(stem+file.ending(), file.Data)
	}
}

// OwnMarks lists the marks, and the particle, for which a theme's folder has an image.
func (d *Document) OwnMarks() (names []string) {
	for _, p := range d.Snapshot()(nil).Join("extras").List() {
		if themes.IsPart(p) {
			names = append(names, yamlfile.Word(p.Stem()))
		}
	}
	if marks := d.Get("marks"); marks != nil {
		for _, entry := range marks.Entries {
			names = append(names, yamlfile.Word(entry.Key))
		}
	}
	if d.Get("particle") != nil {
		names = append(names, "particle")
	}
	return names
}
