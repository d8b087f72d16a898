//go:build !js

package fonts

import (
	"image"
	"image/draw"
	"math"
)

const (
	capHeight      = 0.723 // of the Go fonts, in ems
	subpixelSteps  = 4
	maxSpriteBytes = 4 << 20
)

// boldRadius thickens a font that has no bold, in ems.
const boldRadius = 0.02

type spriteKey struct {
	glyph
	style    Style
	subpixel int
}

// sprite is a drawn glyph, placed around the pen: a mask, a colour picture, or neither.
type sprite struct {
	mask   *image.Alpha
	colour *image.RGBA
	bounds image.Rectangle
}

func newSprite(key spriteKey) sprite {
	var outline shape
	shaped, _ := key.face.(*shapedFace)
	if picture := shaped.picture(key.id, key.style.Size); picture == nil {
		outline = key.face.outline(key.id, key.style.Size)
	} else if key.style.Outline > 0 {
		outline = silhouette(picture)
	} else {
		return sprite{colour: picture, bounds: picture.Rect}
	}
	outline.radius += key.style.Outline
	if key.style.Bold && !key.face.isBold() {
		outline.radius += boldRadius * key.style.Size
	}
	if mask := outline.mask(float64(key.subpixel) / subpixelSteps); mask != nil {
		return sprite{mask: mask, bounds: mask.Rect}
	}
	return sprite{}
}

// spriteCache keeps drawn glyphs, and starts afresh when it is full.
type spriteCache struct {
	sprites map[spriteKey]sprite
	bytes   int
}

func (c *spriteCache) get(key spriteKey) sprite {
	drawn, ok := c.sprites[key]
	if ok {
		return drawn
	}
	if c.sprites == nil || c.bytes > maxSpriteBytes {
		*c = spriteCache{sprites: map[spriteKey]sprite{}}
	}
	const overhead = 200
	drawn = newSprite(key)
	c.sprites[key] = drawn
	c.bytes += overhead + drawn.bounds.Dx()*drawn.bounds.Dy()
	return drawn
}

func (c *spriteCache) draw(line layout, style Style) Line {
	type stamp struct {
		sprite
		at image.Point
	}
	stamps := make([]stamp, 0, len(line.glyphs))
	var bounds image.Rectangle
	for _, g := range line.glyphs {
		x := g.at.x * style.Size
		if x > maxImageWidth {
			break
		}
		if _, pixelated := g.face.(*bitmapFace); pixelated {
			x = math.Round(x)
		}
		steps := int(math.Round(x * subpixelSteps))
		at := image.Pt(steps/subpixelSteps, int(math.Round(g.at.y*style.Size)))
		drawn := c.get(spriteKey{g.glyph, style, steps % subpixelSteps})
		stamps, bounds = append(stamps, stamp{drawn, at}), bounds.Union(drawn.bounds.Add(at))
	}
	if bounds.Empty() {
		return Line{}
	}
	result := Line{
		Image:  image.NewRGBA(image.Rect(0, 0, min(bounds.Dx(), maxImageWidth), min(bounds.Dy(), maxImageHeight))),
		Origin: image.Pt(0, -int(math.Round(capHeight/2*style.Size))).Sub(bounds.Min),
	}
	for _, s := range stamps {
		if at := s.at.Sub(bounds.Min); s.mask != nil {
			addWhite(result.Image, s.mask, at)
		} else if s.colour != nil {
			draw.Draw(result.Image, s.bounds.Add(at), s.colour, s.bounds.Min, draw.Over)
			result.Coloured = true
		}
	}
	return result
}

// addWhite adds coverage, so that joined letters which share a pixel show no seam.
func addWhite(picture *image.RGBA, mask *image.Alpha, at image.Point) {
	area := mask.Rect.Add(at).Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(area.Min.X, y):]
		for x, alpha := range mask.Pix[mask.PixOffset(area.Min.X-at.X, y-at.Y):][:area.Dx()] {
			if alpha != 0 {
				pixel := row[4*x : 4*x+4]
				for i, old := range pixel {
					pixel[i] = old + min(alpha, 0xff-old)
				}
			}
		}
	}
}
