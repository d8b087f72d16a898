package themes

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"sync"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/photos"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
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

// loosePictures reads one picture from each file, several at a time. A file that cannot be
// read is left out with a warning.
func (l *loader) loosePictures(paths []files.Path, found survey, layout sheet.Layout) []picture {
	if len(paths) > mostPictures {
		l.tooMany(paths[0].Dir().String(), len(paths))
		return nil
	}
	pictures, failures := make([]picture, len(paths)), make([]error, len(paths))
	// Each photo being decoded takes tens of megabytes.
	slots := make(chan struct{}, min(runtime.GOMAXPROCS(0), 6))
	var running sync.WaitGroup
	for i, p := range paths {
		if l.postpones && len(paths) > mostSheets {
			if later, postponed := l.postponed(p, found, layout); postponed {
				pictures[i] = later
				continue
			}
		}
		slots <- struct{}{}
		file, err := openSharpest(p, found)
		own := layout
		if mask, masked := found.masks[family(p)]; masked {
			own.Mask, _ = l.decode(mask)
		}
		running.Go(func() {
			defer func() { <-slots }()
			failures[i] = err
			if err == nil {
				pictures[i], failures[i] = l.loosePicture(file, own)
			}
		})
	}
	running.Wait()
	var read []picture
	for i, err := range failures {
		if !l.leaveOut(paths[i], err) {
			pictures[i].source = paths[i].Base()
			read = append(read, pictures[i])
		}
	}
	return read
}

// openSharpest opens a loose picture's sharpest copy, unless that is out of date.
func openSharpest(p files.Path, found survey) (*imagefile.File, error) {
	sharper, exists := found.sharper[withoutEnding(p)]
	plain, err := imagefile.Open(p)
	if !exists || err != nil {
		return plain, err
	}
	sharp, err := imagefile.Open(sharper)
	if err != nil {
		return nil, err
	}
	sizes := []*imagefile.File{plain, sharp}
	return sizes[upToDateFile(sizes, 1)], nil
}

func (l *loader) loosePicture(file *imagefile.File, layout sheet.Layout) (picture, error) {
	small, err := decodeSmall(file)
	if err != nil {
		return picture{}, err
	}
	layout.Cell, layout.Lossy = small.Rect.Max, file.Lossy
	img := layout.Cut(small)[0]
	loose := plainPicture(file.Name, file.Saved, img, sheet.Blanks([]*image.RGBA{img})[0])
	loose.shared = small
	if file.Animated() {
		loose.motion = lateMotion(file, layout)
	}
	return l.filling(loose), nil
}

// filling trims a loose picture to fill the cell, if the theme asks for that.
func (l *loader) filling(loose picture) picture {
	if !l.crop {
		return loose
	}
	cell := l.theme.cell
	filling := loose.changed(func(img *image.RGBA) *image.RGBA { return pixels.Part(img, pixels.Within(cell, img.Rect.Max)) },
		func(size image.Point) image.Point { return pixels.Within(cell, size).Size() })
	filling.uncropped = &loose
	return filling
}

func (l *loader) tooMany(file string, count int) {
	l.problems.Error(file, 0, i18n.M("there are %d pictures, and a theme holds %d at most", count, mostPictures), i18n.M("use fewer pictures, or larger cells"))
}

// numberOf reads a name such as 7.png or 07@2x.png.
func numberOf(p files.Path) (int, bool) {
	stem, _ := splitScale(p.Stem())
	return yamlfile.ParseInt(stem)
}

// replaceNumbered lets a file such as 7.png stand for picture 7, or follow the last picture.
func (l *loader) replaceNumbered(found survey) {
	for _, p := range found.pictures {
		n, isNumber := numberOf(p)
		if !isNumber {
			continue
		}
		if n < 1 || n > min(len(l.theme.pictures)+1, mostPictures) {
			l.problems.Warn(p.String(), 0, i18n.M("this file is not used, because the pictures run from 1 to %d", len(l.theme.pictures)),
				i18n.M("rename it to %s to add a picture", diag.Quote(fmt.Sprint(len(l.theme.pictures)+1, p.Ext()))))
			continue
		}
		// Unlike a picture among others, this one may be half saved, and the sheet's own would flash up.
		file, err := openSharpest(p, found)
		var replacement picture
		if err == nil {
			replacement, err = l.loosePicture(file, sheet.Layout{})
		}
		if err != nil {
			if !l.isForeignAndUnreadable(p) {
				l.failed(p, err)
			}
			continue
		}
		if n > len(l.theme.pictures) {
			l.theme.pictures = append(l.theme.pictures, replacement)
		}
		l.theme.pictures[n-1] = replacement
	}
}
