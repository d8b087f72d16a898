package kit

import (
	"image/color"
)

// Colour is not premultiplied. Its zero value is transparent.
type Colour = color.NRGBA

// Colours that do not change with the theme.
var (
	White  = Colour{R: 255, G: 255, B: 255, A: 255}
	Black  = Colour{A: 255}
	Cream  = Colour{R: 255, G: 248, B: 230, A: 255}
	Brown  = Colour{R: 74, G: 44, B: 20, A: 255}
	Gold   = Colour{R: 255, G: 214, B: 64, A: 255}
	Danger = Colour{R: 235, G: 68, B: 58, A: 255}
	Good   = Colour{R: 92, G: 200, B: 96, A: 255}
)

// Blend gives the colour a share of the way from a to b.
func Blend(a, b Colour, share float64) Colour {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*Clamp(share) + 0.5) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Faded gives a colour with its opacity multiplied.
func Faded(c Colour, opacity float64) Colour {
	c.A = uint8(float64(c.A)*Clamp(opacity) + 0.5)
	return c
}
