//go:build !js

package imagefile

import (
	"bytes"
	"image"

	"golang.org/x/image/webp"
)

// decodeOnPlatform gives nil, as all decoding is Go's here.
func (*File) decodeOnPlatform(int) image.Image { return nil }

var webpConfig = webp.DecodeConfig

// decodeWebP widens a lossy file's video range, which the library leaves washed out.
func decodeWebP(data []byte) (image.Image, error) {
	decoded, err := webp.Decode(bytes.NewReader(data))
	switch lossy := decoded.(type) {
	case *image.YCbCr:
		widenRange(lossy)
	case *image.NYCbCrA:
		widenRange(&lossy.YCbCr)
	}
	return decoded, err
}

func widenRange(img *image.YCbCr) {
	stretch := func(plane []uint8, from, to, span float64) {
		for i, value := range plane {
			plane[i] = uint8(min(max((float64(value)-from)*255/span+to+0.5, 0), 255))
		}
	}
	stretch(img.Y, 16, 0, 219)
	stretch(img.Cb, 128, 128, 224)
	stretch(img.Cr, 128, 128, 224)
}
