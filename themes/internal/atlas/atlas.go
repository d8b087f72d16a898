// Package atlas reads the files in which art tools say where each picture of a sheet lies: the
// JSON of Aseprite and TexturePacker, TextureAtlas XML, and Tiled's tilesets.
package atlas

import (
	"image"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/themes/internal/pixels"
)

// Endings lists the file endings of atlases.
var Endings = []string{".json", ".xml", ".tsx"}

// mostFrames bounds an atlas, and all its animations together.
const mostFrames = 16000

// Atlas is a list of pictures.
type Atlas struct {
	Sprites []Sprite
	// Key is the colour that stands for transparent, as written, or "".
	Key string
}

// Sprite is one picture, which is animated if it has several frames.
type Sprite struct {
	Name   string
	Frames []Frame
}

// Frame is a part of an image.
type Frame struct {
	Image string          // as the atlas names it
	Area  image.Rectangle // as it is stored; empty for the whole image
	// Turned frames are stored a quarter turn clockwise.
	Turned bool
	// Size is the frame's before it was trimmed, and Offset where the rest lay in that.
	Size, Offset image.Point
	Lasts        time.Duration
}

// Cut gives the frame upright and untrimmed, from an image that holds its Area.
func (f Frame) Cut(img *image.RGBA) *image.RGBA {
	if !f.Area.Empty() {
		img = pixels.Part(img, f.Area)
	}
	if f.Turned {
		img = pixels.TurnLeft(img)
	}
	if f.Size == img.Rect.Max || !img.Rect.Add(f.Offset).In(image.Rectangle{Max: f.Size}) {
		return img
	}
	whole := pixels.New(f.Size)
	pixels.Paste(whole, f.Offset, img)
	return whole
}

// Images lists the images that the atlas names, once each.
func (a *Atlas) Images() (names []string) {
	for _, sprite := range a.Sprites {
		for _, frame := range sprite.Frames {
			if !slices.Contains(names, frame.Image) {
				names = append(names, frame.Image)
			}
		}
	}
	return names
}

var signs = regexp.MustCompile(`<TextureAtlas\b|<tileset\b|"frame"\s*:\s*\{`)

// Recognize reports whether a text is meant as an atlas, be it broken or not.
func Recognize(text string) bool { return signs.MatchString(text) }

// Parse reads an atlas. Its error is a diag.Problem.
func Parse(file, text string) (*Atlas, error) {
	parse := parseJSON
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		parse = parseXML
	}
	a, line, err := parse(text)
	switch {
	case err != nil:
		return nil, diag.New(file, line, i18n.M("the atlas is damaged or incomplete (%s)", err.Error()), i18n.M("export it again"))
	case len(a.Sprites) == 0:
		return nil, diag.New(file, 0, i18n.M("this file lists no pictures"), i18n.M("export the atlas as Aseprite or TexturePacker JSON, TextureAtlas XML or a Tiled tileset"))
	}
	return a, nil
}

var imageEnding = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|webp|bmp|svg|tga|psd|ase|aseprite)$`)

// plainName makes apple of fruit/apple.png.
func plainName(name string) string {
	if name == "" {
		return ""
	}
	return imageEnding.ReplaceAllString(path.Base(files.Slashed(name)), "")
}

// animate puts each animation in the place of its first frame, and keeps the stills that are in none.
func animate(stills []Sprite, animations map[int][]Sprite, used map[int]bool) (sprites []Sprite) {
	for i, still := range stills {
		sprites = append(sprites, animations[i]...)
		if !used[i] && animations[i] == nil && still.Frames != nil {
			sprites = append(sprites, still)
		}
	}
	return sprites
}

func milliseconds(count float64) time.Duration { return time.Duration(count) * time.Millisecond }

// box is a place as the files give it, where some tools write 12.0.
type box struct{ X, Y, W, H float64 }

func (b box) at() image.Point   { return image.Pt(int(b.X), int(b.Y)) }
func (b box) size() image.Point { return image.Pt(int(b.W), int(b.H)) }

func (b box) area() image.Rectangle { return image.Rectangle{b.at(), b.at().Add(b.size())} }
