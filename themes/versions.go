package themes

import (
	"image"
	"image/color"
	"time"

	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/pixels"
)

// An image may come in several sizes, such as tiles.png and tiles@2x.png. Whoever edits one
// of them expects to see the edit, whichever size the window calls for.

// sameSitting is how far apart a copy or a checkout may write the files of one theme.
const sameSitting = 2 * time.Second

// version is an image at one of its sizes.
type version struct {
	file   string
	size   image.Point
	saved  time.Time
	pixels func() *image.RGBA // nil if its file turns out to be damaged
}

// upToDate gives wanted, unless a version that was saved later shows something else.
func upToDate(versions []version, wanted int) int {
	best := wanted
	for i, other := range versions {
		if other.saved.Sub(versions[best].saved) > sameSitting && isEdited(versions[best].pixels(), other.pixels()) {
			best = i
		}
	}
	return best
}

// isEdited reports whether two sizes of an image differ anywhere by more than scaling explains.
func isEdited(a, b *image.RGBA) bool {
	const mostScalingGap = 48
	if a == nil || b == nil {
		return false
	}
	size := image.Pt((min(a.Rect.Dx(), b.Rect.Dx())+1)/2, (min(a.Rect.Dy(), b.Rect.Dy())+1)/2)
	a, b = pixels.Resize(a, size, true), pixels.Resize(b, size, true)
	for i := range size.X * size.Y {
		at := func(img *image.RGBA) color.RGBA { return img.RGBAAt(i%size.X, i/size.X) }
		if pixels.Gap(at(a), at(b)) > mostScalingGap {
			return true
		}
	}
	return false
}

// upToDateFile is upToDate for files that each hold one image.
func upToDateFile(sizes []*imagefile.File, wanted int) int {
	versions := make([]version, len(sizes))
	for i, file := range sizes {
		versions[i] = version{saved: file.Saved, pixels: func() *image.RGBA { img, _ := decodeSmall(file); return img }}
	}
	return upToDate(versions, wanted)
}
