package board

import (
	"slices"
	"strings"

	"lianliankan/internal/game/fonts"
	"lianliankan/internal/game/ui/kit"
)

const (
	leading   = 1.16
	mostLines = 6
	// wholeRun is the longest Chinese word that is kept on one line while that is legible.
	wholeRun = 4
)

// measure gives the width of a text whose size is 1.
type measure func(text string, bold bool) float64

// phrase is a tile's text, measured once for all sizes.
type phrase struct {
	pieces []string
	// widths have each piece's space after it, and inked do not.
	widths, inked []float64
	// narrowest[n] is the least width that holds the text in n+1 lines.
	narrowest []float64
}

func newPhrase(text string, bold bool, run int, width measure) *phrase {
	p := &phrase{pieces: fonts.Pieces(text, run)}
	whole := 0.0
	for _, piece := range p.pieces {
		p.widths, p.inked = append(p.widths, width(piece, bold)), append(p.inked, width(strings.TrimRight(piece, " "), bold))
		whole += p.widths[len(p.widths)-1]
	}
	for lines := 1; lines <= min(len(p.pieces), mostLines); lines++ {
		low, high := slices.Max(p.inked), whole+0.001
		for high-low > 0.02 {
			if middle := (low + high) / 2; len(p.breaks(middle)) <= lines {
				high = middle
			} else {
				low = middle
			}
		}
		p.narrowest = append(p.narrowest, high)
	}
	return p
}

// breaks gives the first piece of each line.
func (p *phrase) breaks(width float64) []int {
	starts, used := make([]int, 1, mostLines), 0.0
	for i := range p.pieces {
		if i > 0 && used+p.inked[i] > width {
			starts, used = append(starts, i), 0
		}
		used += p.widths[i]
	}
	return starts
}

// largest is the size at which the text just fits a room.
func (p *phrase) largest(room kit.Vec) (size float64) {
	for n, width := range p.narrowest {
		size = max(size, min(room.X/width, room.Y/(float64(n+1)*leading)))
	}
	return size
}

// lines breaks the text into as few lines as a width allows, and those of even length.
func (p *phrase) lines(width float64) (lines []string) {
	n := slices.IndexFunc(p.narrowest, func(needed float64) bool { return needed <= width+1e-6 })
	if n < 0 {
		n = len(p.narrowest) - 1
	}
	starts := append(p.breaks(p.narrowest[n]), len(p.pieces))
	for i := range len(starts) - 1 {
		lines = append(lines, strings.TrimRight(strings.Join(p.pieces[starts[i]:starts[i+1]], ""), " "))
	}
	return lines
}

// measureIn measures with the frame's own fonts. Small text is set a little wider than in proportion.
func measureIn(f *kit.Frame) measure {
	const size, slack = 32, 1.02
	return func(text string, bold bool) float64 {
		return slack * f.Width(text, kit.Type{Size: size, Bold: bold}) / size
	}
}

// estimate measures without a font, and so alike on every machine. It errs on the wide side.
func estimate(text string, bold bool) (width float64) {
	for _, r := range text {
		switch {
		case r >= 0x2e80:
			width += 1.03
			continue
		case strings.ContainsRune("fijlrt.,;:'!() ", r):
			width += 0.37
		case strings.ContainsRune("mwMW", r):
			width += 0.88
		case r >= 'A' && r <= 'Z':
			width += 0.72
		default:
			width += 0.6
		}
		if bold {
			width += 0.04
		}
	}
	return width
}
