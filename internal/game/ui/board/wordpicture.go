package board

import (
	"image"
	"sync"

	"golang.org/x/image/draw"

	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/wordlist"
)

// pictureFile is a picture beside a word list.
type pictureFile struct {
	sum  uint64
	size image.Point
	// decoded is much reduced, since the file may be a camera's. It is nil for a damaged one.
	decoded func() image.Image
}

// openPicture gives nil for a file that is missing or no picture, whose name is then shown.
func openPicture(folder files.Path, name string) *pictureFile {
	const enough = 256 // pixels
	path, found := wordlist.Beside(folder, name)
	if !found {
		return nil
	}
	file, err := imagefile.Open(path)
	if err != nil {
		return nil
	}
	return &pictureFile{file.Sum(), file.Size, sync.OnceValue(func() image.Image {
		decoded, _ := file.DecodeReduced(max(min(file.Size.X, file.Size.Y)/enough, 1))
		return decoded
	})}
}

// draw fits the picture into r, which zoom has magnified.
func (p *pictureFile) draw(f *kit.Frame, r kit.Rect, zoom float64) {
	scale := min(r.W/float64(p.size.X), r.H/float64(p.size.Y))
	r = r.Centred(scale*float64(p.size.X), scale*float64(p.size.Y))
	f.Draw(fileArt{p, p.sum, pixelSize(f, r.Scaled(1/zoom))}, r, kit.White)
}

type fileArt struct {
	file *pictureFile
	sum  uint64
	size image.Point
}

func (a fileArt) Render() kit.Bitmap {
	source := a.file.decoded()
	if source == nil {
		return kit.Bitmap{}
	}
	scaled := image.NewRGBA(image.Rectangle{Max: a.size})
	draw.CatmullRom.Scale(scaled, scaled.Rect, source, source.Bounds(), draw.Src, nil)
	return kit.Bitmap{Image: scaled}
}

// Looks spares a picture from being decoded again for each round.
func (a fileArt) Looks() kit.Art { return fileArt{sum: a.sum, size: a.size} }
