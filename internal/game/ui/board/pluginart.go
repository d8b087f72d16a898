package board

import (
	"image"
	"slices"

	"golang.org/x/image/draw"

	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/imagefile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// PluginArt is the pictures that plugins bring, by name. One whose file is missing is left out, and shows as a badge.
type PluginArt map[string]pluginPicture

// pluginPicture is one version of a file.
type pluginPicture struct {
	path  files.Path
	saved int64
}

// ArtOf gathers the plugins' pictures. Of two with one name, the later plugin's is used.
func ArtOf(plugins []*scripting.Plugin) PluginArt {
	art := PluginArt{}
	for _, plugin := range plugins {
		for _, asset := range plugin.Art {
			if path := plugin.Folder.Join(asset.Path).Traced(nil); path.IsFile() {
				art[asset.Name] = pluginPicture{path, path.Saved().UnixNano()}
			}
		}
	}
	return art
}

// decode gives nil for a file that is no image. Loading its level has said so.
func (p pluginPicture) decode() *image.RGBA {
	const sharpEnough = 512
	file, err := imagefile.Open(p.path)
	if err != nil {
		return nil
	}
	decoded, err := file.DecodeReduced(max(max(file.Size.X, file.Size.Y)/sharpEnough, 1))
	if err != nil {
		return nil
	}
	return imagefile.RGBA(decoded)
}

func (a PluginArt) has(name string) bool { return !a[name].path.IsZero() }

type pluginPictureArt struct {
	picture pluginPicture
	size    image.Point
	// keepsShape forbids even a little bending.
	keepsShape bool
}

// Render fills the size if that bends the picture only a little, so that a square mark covers any
// theme's tiles. On a word's wide tile it keeps its shape.
func (a pluginPictureArt) Render() kit.Bitmap {
	mostBend := 1.4
	if a.keepsShape {
		mostBend = 1
	}
	source, canvas := a.picture.decode(), image.NewRGBA(image.Rectangle{Max: a.size})
	if source == nil {
		return kit.Bitmap{}
	}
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

// DrawFile draws one version of an image file, as large as fits in r.
func DrawFile(f *kit.Frame, r kit.Rect, path files.Path, saved int64, tint kit.Colour) {
	f.Draw(pluginPictureArt{picture: pluginPicture{path, saved}, size: pixelSize(f, r), keepsShape: true}, r, tint)
}

// namedArt gives the theme's mark of a name, or else a plugin's picture, or else nil.
func (l *Look) namedArt(name string, size image.Point) kit.Art {
	switch {
	case l.themeHas(name):
		return markArt{l.Theme, name, size}
	case l.Art.has(name):
		return pluginPictureArt{picture: l.Art[name], size: size}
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

// DrawLevel is DrawThumbnail with the marks of the level's special tiles.
func (l *Look) DrawLevel(f *kit.Frame, r kit.Rect, level *levels.Level) {
	layout := level.Recipe.Layout
	l.DrawThumbnail(f, r, layout, level.Pictures())
	if l.Words != nil || level.Recipe.Rules.Script == nil {
		return
	}
	g := Fit(f, r, l.Shape(layout))
	for p, tile := range layout.Tiles() {
		if art := l.specialArt(level, tile.Letter, pixelSize(f, g.Rect(p))); art != nil {
			f.Draw(art, g.Rect(p), kit.White)
		}
	}
}

// specialArt gives the mark of a plugin's letter. It looks at no file, since a list of levels asks in every frame.
func (l *Look) specialArt(level *levels.Level, letter byte, size image.Point) kit.Art {
	if letter == 0 {
		return nil
	}
	for _, plugin := range slices.Backward(level.Plugins()) {
		special := slices.IndexFunc(plugin.Tiles, func(tile scripting.SpecialTile) bool { return tile.Letter == letter })
		if special < 0 {
			continue
		}
		mark := plugin.Tiles[special].Mark
		if own := slices.IndexFunc(plugin.Art, func(asset scripting.Asset) bool { return asset.Name == mark }); own >= 0 && !l.themeHas(mark) {
			return pluginPictureArt{picture: pluginPicture{path: plugin.Folder.Join(plugin.Art[own].Path)}, size: size}
		}
		return l.namedArt(mark, size)
	}
	return nil
}
