package skin

import (
	"image/color"
	"math"
)

// The least contrasts of WCAG 2, level AA.
const (
	ForText      = 4.5
	ForLargeText = 3.0
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	black = color.NRGBA{0, 0, 0, 255}
)

// linear holds the light that each value of an sRGB channel stands for.
var linear = func() (light [256]float64) {
	for i := range light {
		share := float64(i) / 255
		light[i] = share / 12.92
		if share > 0.04045 {
			light[i] = math.Pow((share+0.055)/1.055, 2.4)
		}
	}
	return light
}()

// Linear is the light, from 0 to 1, that a value of an sRGB channel stands for.
func Linear(channel uint8) float64 { return linear[channel] }

func luminance(c color.NRGBA) float64 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}

// Over gives what is seen of a colour on a ground that is taken as opaque.
func Over(c, ground color.NRGBA) color.NRGBA {
	mix := func(top, under uint8) uint8 { return uint8((int(top)*int(c.A) + int(under)*int(255-c.A) + 127) / 255) }
	return color.NRGBA{mix(c.R, ground.R), mix(c.G, ground.G), mix(c.B, ground.B), 255}
}

// Contrast is WCAG's ratio, from 1 to 21, of an ink on the worst of its grounds.
func Contrast(ink color.NRGBA, grounds ...color.NRGBA) float64 {
	least := 21.0
	for _, ground := range grounds {
		a, b := luminance(Over(ink, ground))+0.05, luminance(ground)+0.05
		least = min(least, max(a/b, b/a))
	}
	return least
}

// IsDark reports whether white reads better than black on the grounds.
func IsDark(grounds ...color.NRGBA) bool {
	return Contrast(white, grounds...) > Contrast(black, grounds...)
}

// Ink gives the better of a dark ink and a light one for the grounds, made stronger if need be.
func Ink(dark, light color.NRGBA, contrast float64, grounds ...color.NRGBA) color.NRGBA {
	if Contrast(light, grounds...) > Contrast(dark, grounds...) {
		return Legible(light, contrast, grounds...)
	}
	return Legible(dark, contrast, grounds...)
}

// Legible darkens or lightens a colour no more than it takes to reach a contrast.
func Legible(ink color.NRGBA, contrast float64, grounds ...color.NRGBA) color.NRGBA {
	if Contrast(ink, grounds...) >= contrast {
		return ink
	}
	shade := black
	if IsDark(grounds...) {
		shade = white
	}
	const step = 15
	for shade.A = step; shade.A < 255; shade.A += step {
		if stronger := Over(shade, ink); Contrast(stronger, grounds...) >= contrast {
			return stronger
		}
	}
	return shade
}
