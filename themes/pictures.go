package themes

import (
	"image"
	"slices"
	"sync"
	"time"

	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/photos"
	"lianliankan/themes/internal/pixels"
)

const (
	mostPictures = 1000
	// largestKept bounds the memory of a loose picture; a tile on a 4K screen is smaller.
	largestKept = 320
)

var defaultCell = image.Pt(40, 40)

// picture is one sprite in all its versions, from the plainest to the sharpest.
type picture struct {
	blank    bool
	versions []version
	shared   *image.RGBA   // keeps a loose picture findable by decodeSmall
	photo    *photos.Photo // nil unless its reading was postponed
	// source is what the manifest's lists call it, and item its place in them, if it has one.
	source, name string
	item         *yamlfile.Node
	motion       func() *motion // nil for a still picture
	// uncropped, if not nil, is the picture of which this shows an area, in per cent.
	uncropped *picture
	crop      image.Rectangle
}

// changed gives p with a change to each of its versions and frames, which also gives them new sizes.
func (p picture) changed(change func(*image.RGBA) *image.RGBA, resize func(image.Point) image.Point) picture {
	p.versions = slices.Clone(p.versions)
	for i, v := range p.versions {
		p.versions[i].size = resize(v.size)
		p.versions[i].pixels = func() *image.RGBA {
			if img := v.pixels(); img != nil {
				return change(img)
			}
			return nil
		}
		if p.photo == nil { // whose pixels come and go
			p.versions[i].pixels = sync.OnceValue(p.versions[i].pixels)
		}
	}
	if before := p.motion; before != nil {
		p.motion = sync.OnceValue(func() *motion {
			after := &motion{}
			for i, frame := range before().frames {
				after.add(frame.changed(change, resize), before().lasts[i])
			}
			return after
		})
	}
	return p
}

// cellFor is the smallest cell that holds each of the pictures.
func cellFor(pictures []picture) (cell image.Point) {
	for _, p := range pictures {
		cell = image.Pt(max(cell.X, p.versions[0].size.X, smallestCell), max(cell.Y, p.versions[0].size.Y, smallestCell))
	}
	return cell
}

// evenOut puts pictures of uneven sizes in cells of one, so that they are all scaled alike. A much smaller one
// is left to be enlarged, unless it is pixel art.
func evenOut(pictures []picture) []picture {
	cell, crisp := cellFor(pictures), arePixelArt(pictures)
	for i, p := range pictures {
		size := p.versions[0].size
		if size == cell || !crisp && 4*size.X < 3*cell.X && 4*size.Y < 3*cell.Y {
			continue
		}
		padded := func(own image.Point) image.Point {
			return cell.Mul(max((own.X+own.Y+(size.X+size.Y)/2)/(size.X+size.Y), 1))
		}
		pictures[i] = p.changed(func(img *image.RGBA) *image.RGBA { return pixels.Centre(img, padded(img.Rect.Max)) }, padded)
	}
	return pictures
}

// arePixelArt allows for a few pictures that have many colours.
func arePixelArt(pictures []picture) bool {
	const largest = 64
	coarse := 0
	for _, p := range pictures {
		if size := p.versions[0].size; len(p.versions) > 1 || max(size.X, size.Y) > largest {
			return false
		}
	}
	for _, p := range pictures {
		if pixels.IsPixelArt(p.versions[0].pixels()) {
			coarse++
		}
	}
	return 4*coarse > 3*len(pictures)
}

// guessSmooth keeps pixel art crisp where nothing says whether it is.
func (l *loader) guessSmooth() { l.theme.smooth = !arePixelArt(l.theme.pictures) }

func plainPicture(file string, saved time.Time, img *image.RGBA, blank bool) picture {
	return picture{blank: blank, versions: []version{{file, img.Rect.Max, saved, func() *image.RGBA { return img }}}}
}

func (p picture) file() string { return p.versions[0].file }

// fit scales the first version that needs no enlarging.
func (p picture) fit(box image.Point, smooth bool) *image.RGBA {
	chosen := 0
	for chosen < len(p.versions)-1 && p.versions[chosen].size.X < box.X && p.versions[chosen].size.Y < box.Y {
		chosen++
	}
	for p.versions[chosen].pixels() == nil {
		chosen--
	}
	return pixels.Fit(p.versions[upToDate(p.versions, chosen)].pixels(), box, smooth)
}

func (l *loader) tooMany(file string, count int) {
	l.problems.Error(file, 0, i18n.M("there are %d pictures, and a theme holds %d at most", count, mostPictures), i18n.M("use fewer pictures, or larger cells"))
}
