package board

import (
	"image"
	"sync"

	"golang.org/x/image/draw"

	"lianliankan/internal/base/files"
	"lianliankan/internal/base/imagefile"
	"lianliankan/internal/ui/kit"
	"lianliankan/scripting"
)

// PluginArt is the pictures that plugins bring, by name. Each is read when it is first drawn.
type PluginArt map[string]*pluginPicture

// pluginPicture gives nil for a file that cannot be read, which then shows as a badge.
type pluginPicture struct{ decode func() *image.RGBA }

// ArtOf gathers the plugins' pictures. Of two with one name, the later plugin's is used.
func ArtOf(plugins []*scripting.Plugin) PluginArt {
	art := PluginArt{}
	for _, plugin := range plugins {
		for _, asset := range plugin.Art {
			art[asset.Name] = &pluginPicture{sync.OnceValue(func() *image.RGBA { return decodeArt(plugin.Folder.Join(asset.Path)) })}
		}
	}
	return art
}

func decodeArt(path files.Path) *image.RGBA {
	const sharpEnough = 512
	file, err := imagefile.Open(path.Traced(nil))
	if err != nil {
		return nil
	}
	decoded, err := file.DecodeReduced(max(max(file.Size.X, file.Size.Y)/sharpEnough, 1))
	if err != nil {
		return nil
	}
	return imagefile.RGBA(decoded)
}

func (a PluginArt) has(name string) bool { return a[name] != nil && a[name].decode() != nil }

type pluginPictureArt struct {
	picture *pluginPicture
	size    image.Point
}

// Render fills the size if that bends the picture only a little, so that a square mark covers any
// theme's tiles. On a word's wide tile it keeps its shape.
func (a pluginPictureArt) Render() kit.Bitmap {
	const mostBend = 1.4
	source, canvas := a.picture.decode(), image.NewRGBA(image.Rectangle{Max: a.size})
	from, to := source.Rect.Size(), a.size
	if bend := float64(to.X*from.Y) / float64(to.Y*from.X); bend > mostBend {
		to.X = max(to.Y*from.X/from.Y, 1)
	} else if bend < 1/mostBend {
		to.Y = max(to.X*from.Y/from.X, 1)
	}
	var scaler draw.Scaler = draw.CatmullRom
	if isPixelArt := max(from.X, from.Y) <= 32; isPixelArt {
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(canvas, image.Rectangle{Max: to}.Add(a.size.Sub(to).Div(2)), source, source.Rect, draw.Src, nil)
	return kit.Bitmap{Image: canvas}
}

// namedArt gives the theme's mark of a name, or else a plugin's picture, or else nil.
func (l *Look) namedArt(name string, size image.Point) kit.Art {
	switch {
	case l.themeHas(name):
		return markArt{l.Theme, name, size}
	case l.Art.has(name):
		return pluginPictureArt{l.Art[name], size}
	}
	return nil
}

// DrawIcon draws what a script names as an icon or a portrait: a plugin's picture, or a theme's in
// its place, or one of the game's icons in an ink. It reports whether there is such a thing.
func (l *Look) DrawIcon(f *kit.Frame, r kit.Rect, name string, ink kit.Colour) bool {
	if !l.Art.has(name) && kit.HasIcon(name) {
		f.Icon(name, r, r.H*0.8, ink)
		return true
	}
	art := l.namedArt(name, pixelSize(f, r))
	if art != nil {
		f.Draw(art, r, kit.White)
	}
	return art != nil
}
