package themes

import (
	"crypto/sha256"
	"image"
	"runtime"
	"sync"
	"weak"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/pixels"
)

// shrunk finds, by a file's hash, the small copy that a loaded theme still holds. Saving one
// photo of forty then costs one decoding, and an unused copy is freed with its theme.
var shrunk sync.Map

// smallKey tells a small copy by its file's hash, and the part of the image that it shows.
type smallKey struct {
	hash [sha256.Size]byte
	part image.Rectangle
}

// decodeSmall gives a file's image, no larger than largestKept a side. It must not be changed.
func decodeSmall(file *imagefile.File) (*image.RGBA, error) {
	return decodeSmallPart(file, wholePicture)
}

// decodePart is decodeSmall for an area, in per cent, of the image at p.
func decodePart(p files.Path, part image.Rectangle) (*image.RGBA, error) {
	file, err := imagefile.Open(p)
	if err != nil {
		return nil, err
	}
	return decodeSmallPart(file, part)
}

func decodeSmallPart(file *imagefile.File, part image.Rectangle) (*image.RGBA, error) {
	key := smallKey{sha256.Sum256(file.Data), part}
	if known, found := shrunk.Load(key); found {
		if img := known.(weak.Pointer[image.RGBA]).Value(); img != nil {
			return img, nil
		}
	}
	size := percentOf(part, file.Size).Size()
	decoded, err := decodeStill(file, reduction(max(size.X, size.Y)))
	if err != nil {
		return nil, err
	}
	img := imagefile.RGBA(decoded)
	img = shrink(pixels.Part(img, percentOf(part, img.Rect.Max)), largestKept)
	pointer := weak.Make(img)
	shrunk.Store(key, pointer)
	runtime.AddCleanup(img, func(key smallKey) { shrunk.CompareAndDelete(key, pointer) }, key)
	return img, nil
}

// reduction is the factor to decode a picture of some length at. An eighth is by far the quickest, and
// otherwise twice the length is left for a good filter to work on.
func reduction(length int) int {
	factor := length / (2 * largestKept)
	if length >= 8*largestKept {
		return max(factor/8, 1) * 8
	}
	return factor
}
