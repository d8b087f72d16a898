package themes

import (
	"crypto/sha256"
	"image"
	"runtime"
	"sync"
	"weak"

	"lianliankan/internal/base/imagefile"
	"lianliankan/themes/internal/pixels"
)

// shrunk finds, by a file's hash, the small copy that a loaded theme still holds. Saving one
// photo of forty then costs one decoding, and an unused copy is freed with its theme.
var shrunk sync.Map

// decodeSmall gives a file's image, no larger than largestKept a side. It must not be changed.
func decodeSmall(file *imagefile.File) (*image.RGBA, error) {
	hash := sha256.Sum256(file.Data)
	if known, found := shrunk.Load(hash); found {
		if img := known.(weak.Pointer[image.RGBA]).Value(); img != nil {
			return img, nil
		}
	}
	longest := max(file.Size.X, file.Size.Y)
	decoded, err := file.DecodeReduced(longest / (2 * largestKept))
	if err != nil {
		return nil, err
	}
	img := imagefile.RGBA(decoded)
	if longest > largestKept {
		img = pixels.Resize(img, pixels.Within(file.Size, image.Pt(largestKept, largestKept)).Size(), true)
	}
	pointer := weak.Make(img)
	shrunk.Store(hash, pointer)
	runtime.AddCleanup(img, func(hash [sha256.Size]byte) { shrunk.CompareAndDelete(hash, pointer) }, hash)
	return img, nil
}
