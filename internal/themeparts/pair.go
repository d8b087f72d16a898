package themeparts

import (
	"fmt"
	"image"
	"strings"

	"lianliankan/internal/yamlfile"
)

// The sides that a cell may have, in pixels.
const (
	SmallestCell = 4
	LargestCell  = 2048
)

// ParsePair reads a cell, a margin or a spacing: 2, or 2x4 where it differs across and down.
// Each must be from least to LargestCell.
func ParsePair(text string, least int) (image.Point, bool) {
	across, down, ok := yamlfile.ParseSize(text)
	if !ok {
		across, ok = yamlfile.ParseInt(strings.TrimSuffix(strings.TrimSpace(text), "px"))
		down = across
	}
	return image.Pt(across, down), ok && min(across, down) >= least && max(across, down) <= LargestCell
}

// PairText writes what ParsePair reads.
func PairText(pair image.Point) string {
	if pair.X == pair.Y {
		return fmt.Sprint(pair.X)
	}
	return fmt.Sprintf("%dx%d", pair.X, pair.Y)
}
