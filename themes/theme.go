// Package themes loads, checks and imports the pictures, tiles, colours and sounds of the game.
// It gives plain images, and knows nothing of the window. docs/themes.md describes the files.
package themes

import (
	"image"
	"image/color"
	"io/fs"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/photos"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/tile"
)

// Bundled holds a folder for each theme that comes with the game.
var Bundled fs.FS = bundled

// Default is the bundled theme that supplies whatever another theme leaves out.
const Default = "fruit"

// SoundNames lists the sounds that a theme can replace.
var SoundNames = []string{"select", "link", "blocked", "combo", "shuffle", "hint", "undo", "button", "star", "low-time", "win", "lose", "music"}

// Theme is a loaded theme. It needs its files no longer, and is safe for concurrent use.
// Every image that it gives starts at (0, 0).
type Theme struct {
	Name   i18n.Message
	Colors Colors

	file       string // where problems with the whole theme are reported
	cell       image.Point
	pictures   []picture
	smooth     bool
	tile       tile.Colors
	frames     *frames // nil when tiles are drawn
	background background
	marks      map[string]func() *image.RGBA
	sounds     map[string]Sound
	deferred   []func() error     // decodes each image that Load did not
	doubts     []func() diag.List // each judges how a sheet is cut

	photos []*photos.Photo // that Open postponed

	skin           skin.Skin
	colorLines     map[string]int          // where the manifest sets each colour
	patchMiddles   [skin.Parts]color.NRGBA // what words stand on in each of the skin's images
	backgroundMean color.NRGBA             // found only if something shows it through
}

// Sound is a WAV, Ogg or MP3 file.
type Sound struct {
	File string // as messages show it
	Data []byte
}

// Count is the number of pictures, which is at least 1.
func (t *Theme) Count() int { return len(t.pictures) }

// Cell is the size of a picture in the plain sheet.
func (t *Theme) Cell() image.Point { return t.cell }

// Picture gives an image of size box with picture n, counted from 1, fitted in its middle.
// It is transparent if there is no such picture.
func (t *Theme) Picture(n int, box image.Point) image.Image {
	if n < 1 || n > len(t.pictures) {
		return pixels.New(box)
	}
	return t.pictures[n-1].fit(box, t.smooth)
}

// PictureName is what an atlas or the manifest calls picture n, or "".
func (t *Theme) PictureName(n int) string {
	if n < 1 || n > len(t.pictures) {
		return ""
	}
	return t.pictures[n-1].name
}

// coveringMarks lie over a tile's whole face, whatever its proportions.
var coveringMarks = []string{"ice", "cracked-ice", "hidden", "wall"}

// Mark gives a mark of this theme, or else of the default one, as an image of size box.
// Ice, cracked-ice, hidden and wall fill the box; the others keep their proportions.
func (t *Theme) Mark(name string, box image.Point) (image.Image, bool) {
	name = yamlfile.Word(name)
	source, found := t.marks[name]
	if !found {
		return nil, false
	}
	if slices.Contains(coveringMarks, name) {
		return widenMark(source(), box, t.isSmoothMark(source())), true
	}
	return pixels.Fit(source(), box, t.isSmoothMark(source())), true
}

// isSmoothMark keeps crisp only a mark that is as coarse as pixel art, which the default theme's are not.
func (t *Theme) isSmoothMark(img *image.RGBA) bool {
	return t.smooth || max(img.Rect.Dx(), img.Rect.Dy()) > 64
}

// Particle gives the speck that flies from a linked pair, as an image of size box.
func (t *Theme) Particle(box image.Point) image.Image {
	particle, _ := t.Mark(particleMark, box)
	return particle
}

// Sound gives the theme's own file for one of SoundNames, if it has one.
func (t *Theme) Sound(name string) (Sound, bool) {
	sound, found := t.sounds[name]
	return sound, found
}
