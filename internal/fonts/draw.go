//go:build !js

package fonts

import (
	"image"
	"math"
)

const (
	capHeight      = 0.723 // of the Go fonts, in ems
	subpixelSteps  = 4
	maxSpriteBytes = 4 << 20
)

type spriteKey struct {
	glyph
	size, outline float64
	subpixel      int
}

// spriteCache keeps drawn glyphs, and starts afresh when it is full.
type spriteCache struct {
	masks map[spriteKey]*image.Alpha
	bytes int
}

func (c *spriteCache) get(key spriteKey) *image.Alpha {
	mask, ok := c.masks[key]
	if ok {
		return mask
	}
	outline := key.face.outline(key.id, key.size)
	outline.radius += key.outline
	mask = outline.mask(float64(key.subpixel) / subpixelSteps)
	if c.masks == nil || c.bytes > maxSpriteBytes {
		*c = spriteCache{masks: map[spriteKey]*image.Alpha{}}
	}
	c.masks[key] = mask
	if mask != nil {
		c.bytes += len(mask.Pix)
	}
	return mask
}

func (c *spriteCache) draw(line layout, style Style) Line {
	type stamp struct {
		mask *image.Alpha
		at   image.Point
	}
	stamps := make([]stamp, 0, len(line.glyphs))
	var bounds image.Rectangle
	for _, g := range line.glyphs {
		steps := int(math.Round(g.at.x * style.Size * subpixelSteps))
		at := image.Pt(steps/subpixelSteps, int(math.Round(g.at.y*style.Size)))
		if at.X > maxImageWidth {
			break
		}
		if mask := c.get(spriteKey{g.glyph, style.Size, style.Outline, steps % subpixelSteps}); mask != nil {
			stamps = append(stamps, stamp{mask, at})
			bounds = bounds.Union(mask.Rect.Add(at))
		}
	}
	if bounds.Empty() {
		return Line{}
	}
	picture := image.NewRGBA(image.Rect(0, 0, min(bounds.Dx(), maxImageWidth), bounds.Dy()))
	for _, s := range stamps {
		addWhite(picture, s.mask, s.at.Sub(bounds.Min))
	}
	middle := image.Pt(0, -int(math.Round(capHeight/2*style.Size)))
	return Line{Image: picture, Origin: middle.Sub(bounds.Min)}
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
