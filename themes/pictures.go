package themes

import (
	"fmt"
	"image"
	"runtime"
	"sync"
	"time"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/internal/base/yamlfile"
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
	shared   *image.RGBA // keeps a loose picture findable by decodeSmall
}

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

// loosePictures reads one picture from each file, several at a time.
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
		slots <- struct{}{}
		file, err := openSharpest(p, found)
		own := layout
		if mask, masked := found.masks[family(p)]; masked {
			own.Mask, _ = l.decode(mask)
		}
		running.Go(func() {
			defer func() { <-slots }()
			if failures[i] = err; err == nil {
				pictures[i], failures[i] = l.loosePicture(file, own)
			}
		})
	}
	running.Wait()
	for i, err := range failures {
		l.failed(paths[i], err)
	}
	return pictures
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
	if l.crop {
		img = pixels.Part(img, pixels.Within(l.theme.cell, img.Rect.Max))
	}
	loose := plainPicture(file.Name, file.Saved, img, sheet.Blanks([]*image.RGBA{img})[0])
	loose.shared = small
	return loose, nil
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
		replacement := l.loosePictures([]files.Path{p}, found, sheet.Layout{})[0]
		if n > len(l.theme.pictures) {
			l.theme.pictures = append(l.theme.pictures, replacement)
		}
		l.theme.pictures[n-1] = replacement
	}
}
