package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/jsummers/gobmp"
)

// Places in a BMP file whose header has at least 40 bytes.
const (
	bmpPixelsAt      = 10
	bmpHeaderSizeAt  = 14
	bmpWidthAt       = 18
	bmpHeightAt      = 22
	bmpDepthAt       = 28
	bmpCompressionAt = 30
	bmpHeaderEnd     = 54
)

// Values of a BMP's compression field.
const (
	bmpPlain       = 0
	bmpRLE8        = 1
	bmpRLE4        = 2
	bmpFields      = 3
	bmpAlphaFields = 6
)

func bmpField(data []byte, at int) int {
	return int(int32(binary.LittleEndian.Uint32(data[at:])))
}

// declaredBMPSize reads the size itself, so that a huge one is reported as huge and not as damage.
func declaredBMPSize(data []byte) (image.Point, bool) {
	if len(data) < bmpHeaderEnd || string(data[:2]) != "BM" || bmpField(data, bmpHeaderSizeAt) < 40 {
		return image.Point{}, false
	}
	height := bmpField(data, bmpHeightAt)
	return image.Pt(bmpField(data, bmpWidthAt), max(height, -height)), true
}

func decodeBMP(data []byte) (image.Image, error) {
	if size, modern := declaredBMPSize(data); modern {
		if bmpCutShort(data, size) {
			return nil, io.ErrUnexpectedEOF
		}
		data = declareBMPAlpha(data)
	}
	decoded, err := gobmp.Decode(bytes.NewReader(data))
	if img, hasAlpha := decoded.(*image.NRGBA); hasAlpha {
		fillUnusedAlpha(img)
	}
	return decoded, err
}

func bmpCutShort(data []byte, size image.Point) bool {
	present := len(data) - bmpField(data, bmpPixelsAt)
	if compression := bmpField(data, bmpCompressionAt); compression == bmpRLE8 || compression == bmpRLE4 {
		const pixelBytesAt = 34
		return present < bmpField(data, pixelBytesAt)
	}
	depth := int(binary.LittleEndian.Uint16(data[bmpDepthAt:]))
	return present < size.X*depth/8*size.Y
}

// declareBMPAlpha rewrites a file whose alpha the library would drop, giving it the
// 56-byte header that names all four channels.
func declareBMPAlpha(data []byte) []byte {
	var masks []byte
	pixelsAt := bmpField(data, bmpPixelsAt)
	switch compression := bmpField(data, bmpCompressionAt); {
	case pixelsAt < bmpHeaderEnd || pixelsAt > len(data):
		return data
	case compression == bmpPlain && data[bmpDepthAt] == 32:
		masks = []byte{0, 0, 0xff, 0, 0, 0xff, 0, 0, 0xff, 0, 0, 0, 0, 0, 0, 0xff}
	case compression == bmpAlphaFields && pixelsAt >= bmpHeaderEnd+16:
		masks = data[bmpHeaderEnd : bmpHeaderEnd+16]
	default:
		return data
	}
	rewritten := slices.Concat(data[:bmpHeaderEnd], masks, data[pixelsAt:])
	binary.LittleEndian.PutUint32(rewritten[bmpPixelsAt:], bmpHeaderEnd+16)
	binary.LittleEndian.PutUint32(rewritten[bmpHeaderSizeAt:], 56)
	binary.LittleEndian.PutUint32(rewritten[bmpCompressionAt:], bmpFields)
	return rewritten
}

// fillUnusedAlpha makes an image opaque if its alpha is zero throughout.
func fillUnusedAlpha(img *image.NRGBA) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 0xff
	}
}
