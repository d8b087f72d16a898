package themes

import (
	"bytes"
	"image"
	"slices"
	"sync"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/internal/base/yamlfile"
	"lianliankan/themes/internal/pixels"
)

const (
	particleMark   = "particle"
	mostSoundBytes = 32 << 20
)

func markName(typed string) string { return yamlfile.Word(typed) }

// readExtras takes marks and sounds from the folders extras and sounds, by their file names.
func (l *loader) readExtras() {
	for _, p := range l.dir.Join("extras").List() {
		if imagefile.IsImage(p.Base()) && p.IsFile() {
			l.useMark(p.Stem(), p)
		}
	}
	for _, p := range l.dir.Join("sounds").List() {
		name := yamlfile.Word(p.Stem())
		switch {
		case !slices.Contains([]string{".wav", ".ogg", ".mp3", ".m4a", ".flac"}, p.Ext()) || l.isNamed(p):
		case !slices.Contains(SoundNames, name):
			l.problems.Warn(p.String(), 0, i18n.M("no sound is called %s", diag.Quote(name)), diag.Suggest(name, SoundNames))
		case l.theme.sounds[name].Data == nil:
			l.useSound(name, p)
		}
	}
}

func (l *loader) readMarks(n *yamlfile.Node) {
	if n.Kind != yamlfile.Map {
		l.doc.Fields(n, "ice")
	}
	for _, entry := range n.Entries {
		if p, found := l.namedFile(entry.Value); found {
			l.useMark(entry.Key, p)
		}
	}
}

// useMark keeps the first file given for a name, so that the manifest wins over extras.
func (l *loader) useMark(name string, p files.Path) {
	if name = markName(name); l.theme.marks[name] != nil {
		return
	}
	file := l.open(p)
	if file == nil {
		return
	}
	decode := sync.OnceValues(func() (*image.RGBA, error) { return decodeSmall(file) })
	l.verify(p, file, func() error { _, err := decode(); return err })
	l.theme.marks[name] = func() *image.RGBA {
		if img, err := decode(); err == nil {
			return img
		}
		return pixels.New(image.Point{})
	}
}

// widenMark gives img at a size. On a wide tile it stretches a band of each half, which
// spares both the corners and an emblem in the middle.
func widenMark(img *image.RGBA, size image.Point) *image.RGBA {
	from := img.Rect.Max
	if size.X*from.Y*10 < size.Y*from.X*11 || min(from.X, size.Y) < 16 {
		return widen(img, size, true)
	}
	widened := pixels.New(size)
	halves := [2]image.Rectangle{image.Rect(0, 0, from.X/2, from.Y), image.Rect(from.X/2, 0, from.X, from.Y)}
	for i, area := range halves {
		half, to := pixels.Part(img, area), image.Pt((size.X+i)/2, size.Y)
		band := image.Rect(from.X/8, 0, from.X/4, from.Y).Add(image.Pt(i*from.X/8, 0))
		pixels.Paste(widened, image.Pt(i*(size.X/2), 0), pixels.NineSlice(half, band, to, keepMargins(band, half.Rect.Max, to), true))
	}
	return widened
}

func (l *loader) readSound(name string, n *yamlfile.Node) {
	if p, found := l.namedFile(n); found {
		l.useSound(name, p)
	}
}

func (l *loader) useSound(name string, p files.Path) {
	data, err := p.Read(mostSoundBytes)
	if l.failed(p, err) {
		return
	}
	if isWAV := len(data) > 12 && string(data[8:12]) == "WAVE"; !isWAV && !bytes.HasPrefix(data, []byte("OggS")) {
		l.problems.Error(p.String(), 0, i18n.M("this sound is neither WAV nor Ogg"), i18n.M("convert it to WAV or Ogg Vorbis"))
		return
	}
	l.theme.sounds[name] = Sound{File: p.String(), Data: data}
}
