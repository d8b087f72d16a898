package themes

import (
	"fmt"
	"image"
	"runtime"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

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
