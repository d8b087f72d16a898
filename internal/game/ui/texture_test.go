package ui

import (
	"image"
	"math/bits"
	"testing"
)

func TestThriftyPartsCoverASizeInLittleMemory(t *testing.T) {
	rounded := func(side int) int { return 1 << bits.Len(uint(side-1)) }
	for size, wanted := range map[image.Point]int{
		{1100, 720}: 1152 * 768, {1280, 720}: 1536 * 768, {1920, 1080}: 2048 * 1088, {3840, 2160}: 4096 * 2176,
		{1024, 1024}: 1024 * 1024, {4096, 3}: 4096 * 4,
	} {
		const margin = 4
		whole, shown, held := image.Rectangle{Max: size}, 0, 0
		for _, area := range thriftyParts(size, margin) {
			shown += area.Dx() * area.Dy()
			area = area.Inset(-margin).Intersect(whole)
			held += rounded(area.Dx()) * rounded(area.Dy())
		}
		if shown != size.X*size.Y || held != wanted {
			t.Errorf("%v: the parts show %d pixels and hold %d, not %d", size, shown, held, wanted)
		}
	}
}
