package themes

import (
	"bytes"
	"slices"

	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

const mostFontBytes = 32 << 20

var fontKeys = []key{
	{"regular", "A TrueType or OpenType file.", textForm},
	{"bold", "Its bold weight. Without it, the regular one is thickened.", textForm},
}

func (l *loader) readFont(n *yamlfile.Node) {
	font := &l.theme.skin.Font
	values := fields{"regular": n}
	if n.Kind == yamlfile.Map {
		values = l.doc.Fields(n, keyNames(fontKeys)...)
	}
	font.Regular, font.Bold = l.namedFont(values["regular"]), l.namedFont(values["bold"])
}

// namedFont gives nil if n is nil, or after reporting a problem.
func (l *loader) namedFont(n *yamlfile.Node) []byte {
	if n == nil {
		return nil
	}
	p, found := l.namedFile(n)
	if !found {
		return nil
	}
	data, err := p.Read(mostFontBytes)
	if l.failed(p, err) {
		return nil
	}
	begins := func(tag string) bool { return bytes.HasPrefix(data, []byte(tag)) }
	switch {
	case !slices.ContainsFunc([]string{"\x00\x01\x00\x00", "true", "OTTO", "wOFF"}, begins):
		l.problems.Error(p.String(), 0, i18n.M("this is not a single TrueType or OpenType font"), i18n.M("use the font's .ttf or .otf file"))
	case !isReadableFont(data):
		l.problems.Error(p.String(), 0, i18n.M("this font is damaged"), i18n.M("download or export it again"))
	default:
		return data
	}
	return nil
}
