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
)

const (
	mostPictures = 1000
	// largestKept bounds the memory of a loose picture; a tile on a 4K screen is smaller.
	largestKept = 320
)

var defaultCell = image.Pt(40, 40)

// picture is one sprite in all its versions, from the plainest to the sharpest.
type picture struct {
	file     string
	blank    bool
	versions []version
}

type version struct {
	size   image.Point
	pixels func() *image.RGBA // nil if its file turns out to be damaged
}

func plainPicture(file string, img *image.RGBA, blank bool) picture {
	return picture{file: file, blank: blank, versions: []version{{img.Rect.Max, func() *image.RGBA { return img }}}}
}

// fit scales the first version that needs no enlarging.
func (p picture) fit(box image.Point, smooth bool) *image.RGBA {
	chosen := 0
	for chosen < len(p.versions)-1 && p.versions[chosen].size.X < box.X && p.versions[chosen].size.Y < box.Y {
		chosen++
	}
	for p.versions[chosen].pixels() == nil {
		chosen--
	}
	return pixels.Fit(p.versions[chosen].pixels(), box, smooth)
}

// loosePictures reads one picture from each file, several at a time.
func (l *loader) loosePictures(paths []files.Path) []picture {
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
		file, err := imagefile.Open(p)
		running.Go(func() {
			defer func() { <-slots }()
			if failures[i] = err; err == nil {
				pictures[i], failures[i] = l.loosePicture(file)
			}
		})
	}
	running.Wait()
	for i, err := range failures {
		l.failed(paths[i], err)
	}
	return pictures
}

func (l *loader) loosePicture(file *imagefile.File) (picture, error) {
	img, err := decodeSmall(file)
	if err != nil {
		return picture{}, err
	}
	if l.crop {
		img = pixels.Part(img, pixels.Within(l.theme.cell, img.Rect.Max))
	}
	return plainPicture(file.Name, img, sheetBlank(img)), nil
}

func (l *loader) tooMany(file string, count int) {
	l.problems.Error(file, 0, i18n.M("there are %d pictures, and a theme holds %d at most", count, mostPictures), i18n.M("use fewer pictures, or larger cells"))
}

// replaceNumbered lets a file such as 7.png stand for picture 7, or follow the last picture.
func (l *loader) replaceNumbered(paths []files.Path) {
	for _, p := range paths {
		stem, _ := splitScale(p.Stem())
		n, isNumber := yamlfile.ParseInt(stem)
		if !isNumber {
			continue
		}
		if n < 1 || n > min(len(l.theme.pictures)+1, mostPictures) {
			l.problems.Warn(p.String(), 0, i18n.M("this file is not used, because the pictures run from 1 to %d", len(l.theme.pictures)),
				i18n.M("rename it to %s to add a picture", diag.Quote(fmt.Sprint(len(l.theme.pictures)+1, p.Ext()))))
			continue
		}
		replacement := l.loosePictures([]files.Path{p})[0]
		if n > len(l.theme.pictures) {
			l.theme.pictures = append(l.theme.pictures, replacement)
		}
		l.theme.pictures[n-1] = replacement
	}
}
