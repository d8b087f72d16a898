package themes

import (
	"image"
	"math"

	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
)

var wholePicture = image.Rect(0, 0, 100, 100)

func (l *loader) readCrop(n *yamlfile.Node) image.Rectangle {
	if n == nil {
		return wholePicture
	}
	area, ok := parseArea(n, wholePicture)
	if !ok {
		l.doc.Error(n, i18n.M("the crop is not an area within the picture"), i18n.M("write [left, top, width, height] in per cent, such as [25, 0, 50, 100]"))
	}
	return area
}

// percentOf is the part of an image of some size that an area in per cent stands for.
func percentOf(area image.Rectangle, size image.Point) image.Rectangle {
	at := func(percent, length int) int { return int(math.Round(float64(percent*length) / 100)) }
	left, top := min(at(area.Min.X, size.X), size.X-1), min(at(area.Min.Y, size.Y), size.Y-1)
	return image.Rect(left, top, max(at(area.Max.X, size.X), left+1), max(at(area.Max.Y, size.Y), top+1))
}

// cropped gives the part of a picture that is wanted. A photo's is taken from its file, which has more detail.
func (l *loader) cropped(p picture, item listing) picture {
	if item.crop == wholePicture || item.crop.Empty() {
		return p
	}
	whole := p
	if p.uncropped != nil {
		whole = *p.uncropped
	}
	if item.from != nil && imagefile.IsImage(item.from.Text) && p.motion == nil {
		file, _ := l.namedFile(item.from)
		if part, err := decodePart(file, item.crop); err == nil {
			p.versions, p.shared = plainPicture(p.file(), file.Saved(), part, false).versions, part
			p.uncropped, p.crop = &whole, item.crop
			return p
		}
	}
	p.versions, p.motion = whole.versions, whole.motion
	p = p.changed(func(img *image.RGBA) *image.RGBA { return pixels.Part(img, percentOf(item.crop, img.Rect.Max)) },
		func(size image.Point) image.Point { return percentOf(item.crop, size).Size() })
	p.uncropped, p.crop = &whole, item.crop
	return p
}

func inPercent(area image.Rectangle, size image.Point) image.Rectangle {
	at := func(p image.Point) image.Point { return image.Pt((100*p.X+size.X/2)/size.X, (100*p.Y+size.Y/2)/size.Y) }
	return image.Rectangle{at(area.Min), at(area.Max)}
}
