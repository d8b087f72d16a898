package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// canvas is the window's pixels, in parts that lie side by side. One image could take nearly
// four times the memory: see thriftyParts.
type canvas []*ebiten.Image

func newCanvas(size image.Point) canvas {
	var parts canvas
	for _, area := range thriftyParts(size, 0) {
		parts = append(parts, ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true}))
	}
	return parts
}

func (c canvas) bounds() (whole image.Rectangle) {
	for _, part := range c {
		whole = whole.Union(part.Bounds())
	}
	return whole
}

func (c canvas) release() {
	for _, part := range c {
		part.Deallocate()
	}
}
