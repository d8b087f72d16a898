package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation says how a camera's stored pixels are turned upright.
type orientation struct{ transposed, flipX, flipY bool }

// exifOrientations is indexed by the EXIF tag's value. Flips are along the stored axes.
var exifOrientations = [...]orientation{
	2: {flipX: true},
	3: {flipX: true, flipY: true},
	4: {flipY: true},
	5: {transposed: true},
	6: {transposed: true, flipY: true},
	7: {transposed: true, flipX: true, flipY: true},
	8: {transposed: true, flipX: true},
}

func jpegOrientation(data []byte) orientation {
	const exifMarker, scanMarker = 0xe1, 0xda
	for rest := data[len(jpegMagic):]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != scanMarker; {
		if rest[1] == 0xff {
			rest = rest[1:]
			continue
		}
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if tiff, isExif := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); isExif && rest[1] == exifMarker {
			return tiffOrientation(tiff)
		}
		rest = rest[end:]
	}
	return orientation{}
}

func tiffOrientation(tiff []byte) orientation {
	const orientationTag, entrySize = 0x0112, 12
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := order.Uint32(tiff[4:])
	if start > uint32(len(tiff)-2) {
		return orientation{}
	}
	entries := tiff[start+2:]
	for left := order.Uint16(tiff[start:]); left > 0 && len(entries) >= entrySize; left-- {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == orientationTag && value < len(exifOrientations) {
			return exifOrientations[value]
		}
		entries = entries[entrySize:]
	}
	return orientation{}
}

func (o orientation) size(stored image.Point) image.Point {
	if o.transposed {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

func (o orientation) apply(img image.Image) image.Image {
	if o == (orientation{}) {
		return img
	}
	stored := RGBA(img)
	size := stored.Rect.Size()
	upright := image.NewRGBA(image.Rectangle{Max: o.size(size)})
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(x, y)
			if o.flipX {
				to.X = size.X - 1 - x
			}
			if o.flipY {
				to.Y = size.Y - 1 - y
			}
			to = o.size(to)
			upright.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return upright
}
