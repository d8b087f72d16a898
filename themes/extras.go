package themes

import (
	"image"
	"sync"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
)

const (
	extrasFolder = "extras"
	soundsFolder = "sounds"
	particleMark = "particle"
)

// readExtras takes marks and sounds from the folders extras and sounds, by their file names.
func (l *loader) readExtras() {
	for _, p := range imagesIn(l.dir.Join(extrasFolder)) {
		if !l.isForeignAndUnreadable(p) {
			l.useMark(p.Stem(), p)
		}
	}
	for _, p := range l.dir.Join(soundsFolder).List() {
		if isSoundFile(p) && !l.isNamed(p) {
			l.takeSound(p)
		}
	}
}

// isForeignAndUnreadable leaves out a file that was not asked for by name, and that only other devices can read.
func (l *loader) isForeignAndUnreadable(p files.Path) bool {
	if !imagefile.IsForeign(p.Base()) {
		return false
	}
	_, err := imagefile.Open(p)
	return l.leaveOut(p, err)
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
	name = yamlfile.Word(name)
	if l.theme.marks[name] != nil {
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
func widenMark(img *image.RGBA, size image.Point, smooth bool) *image.RGBA {
	from := img.Rect.Max
	if size.X*from.Y*10 < size.Y*from.X*11 || min(from.X, size.Y) < 16 {
		return widen(img, size, smooth)
	}
	widened := pixels.New(size)
	halves := [2]image.Rectangle{image.Rect(0, 0, from.X/2, from.Y), image.Rect(from.X/2, 0, from.X, from.Y)}
	for i, area := range halves {
		half, to := pixels.Part(img, area), image.Pt((size.X+i)/2, size.Y)
		band := image.Rect(from.X/8, 0, from.X/4, from.Y).Add(image.Pt(i*from.X/8, 0))
		pixels.Paste(widened, image.Pt(i*(size.X/2), 0), pixels.NineSlice(half, band, to, keepMargins(band, half.Rect.Max, to), smooth))
	}
	return widened
}
