//go:build !js

package fonts

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
)

// maxShapedBytes keeps out fonts too large to hold in memory, such as Apple's emoji.
const maxShapedBytes = 128 << 20

// shapedFace is a font whose letters join, reorder and combine. It is held in memory.
type shapedFace struct {
	font   *font.Face
	bold   bool
	shaper shaping.HarfbuzzShaper
}

// openShaped gives nil for a font that cannot be used.
func openShaped(location fontscan.Location, bold bool) face {
	file, err := os.Open(location.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || info.Size() > maxShapedBytes {
		return nil
	}
	if opened := readShaped(file, int(location.Index), bold); opened != nil {
		return opened
	}
	return nil
}

// readShaped gives one font of a file, or nil.
func readShaped(file opentype.Resource, index int, bold bool) *shapedFace {
	loaders, err := opentype.NewLoaders(file)
	if err != nil || index >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil
	}
	return newShapedFace(parsed, bold)
}

func newShapedFace(parsed *font.Font, bold bool) *shapedFace {
	opened := &shapedFace{font: font.NewFace(parsed), bold: isHeavy(parsed.Describe().Aspect)}
	weight := font.WeightNormal
	if bold {
		weight = font.WeightBold
	}
	opened.font.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	if len(opened.font.Coords()) > 0 {
		opened.bold = bold
	}
	opened.shaper.SetFontCacheSize(1)
	return opened
}

func isHeavy(aspect font.Aspect) bool { return aspect.Weight >= font.WeightSemibold }

// member is one font of a collection.
type member struct {
	index int
	bold  bool
}

// bestMember reads only the names and weights of a file's fonts.
func bestMember(file *os.File, n need) (best member, found bool) {
	loaders, _ := opentype.NewLoaders(file)
	least := math.Inf(1)
	for i, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		if distance := n.distance(font.NormalizeFamily(description.Family), description.Aspect); distance < least {
			best, least = member{i, isHeavy(description.Aspect)}, distance
		}
	}
	return best, len(loaders) > 0
}

func (f *shapedFace) isBold() bool { return f.bold }

// has is false for a glyph that exists only in a form that cannot be drawn here, such as SVG.
func (f *shapedFace) has(r rune) bool {
	id, ok := f.font.NominalGlyph(r)
	if !ok {
		return false
	}
	outline, drawable := f.font.GlyphDataOutline(id)
	if len(outline.Segments) > 0 {
		return true
	}
	switch data := f.font.GlyphData(id).(type) {
	case font.GlyphBitmap:
		return data.Format == font.PNG
	case font.GlyphColor, font.GlyphSVG:
		return false
	}
	return drawable
}

func (f *shapedFace) place(line *layout, part run) {
	const size = 1024
	input := shaping.Input{Text: part.text, RunEnd: len(part.text), Face: f.font, Size: fixed.I(size), Script: part.script, Direction: di.DirectionLTR}
	if part.rightToLeft() {
		input.Direction = di.DirectionRTL
	}
	if isCJK(part.text[0]) {
		input.Language = language.NewLanguage("zh-Hans")
	}
	ems := func(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(size)) }
	for _, g := range f.shaper.ShapeNoExtents(input).Glyphs {
		if g.GlyphID != font.EmptyGlyph {
			at := point{line.advance + ems(g.XOffset), -ems(g.YOffset)}
			line.glyphs = append(line.glyphs, placedGlyph{glyph{f, uint32(g.GlyphID)}, at})
		}
		line.advance += ems(g.Advance)
	}
}

func (f *shapedFace) outline(id uint32, size float64) shape {
	result := shape{filled: true}
	outline, _ := f.font.GlyphDataOutline(font.GID(id))
	scale := size / float64(f.font.Upem())
	for _, segment := range outline.Segments {
		var points []point
		for _, p := range segment.ArgsSlice() {
			points = append(points, point{float64(p.X) * scale, -float64(p.Y) * scale})
		}
		if segment.Op == opentype.SegmentOpMoveTo {
			result.moveTo(points[0])
		} else {
			result.curveTo(points...)
		}
	}
	return result
}

// picture gives a colour glyph around the pen, or nil. The face may be nil.
func (f *shapedFace) picture(id uint32, size float64) *image.RGBA {
	if f == nil {
		return nil
	}
	bitmap, ok := f.font.GlyphDataBitmap(font.GID(id))
	if !ok || bitmap.Format != font.PNG {
		return nil
	}
	source, err := png.Decode(bytes.NewReader(bitmap.Data))
	extents, ok := f.font.GlyphExtents(font.GID(id))
	if err != nil || !ok {
		return nil
	}
	pixels := func(length float32) int { return int(math.Round(float64(length) * size / float64(f.font.Upem()))) }
	corner := image.Pt(pixels(extents.XBearing), -pixels(extents.YBearing))
	picture := image.NewRGBA(image.Rect(0, 0, pixels(extents.Width), -pixels(extents.Height)).Add(corner))
	draw.BiLinear.Scale(picture, picture.Rect, source, source.Bounds(), draw.Src, nil)
	return picture
}

// silhouette covers a picture with a stroke for each stretch of opaque pixels.
func silhouette(picture *image.RGBA) shape {
	result := shape{radius: 0.5}
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			start := x
			for picture.RGBAAt(x, y).A >= 0x80 {
				x++
			}
			if x > start {
				result.moveTo(point{float64(start) + 0.5, float64(y) + 0.5})
				result.curveTo(point{float64(x) - 0.5, float64(y) + 0.5})
			}
		}
	}
	return result
}
