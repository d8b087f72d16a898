package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"slices"
	"strings"
)

// paints is the pixel theme's palette, by the letters of its sources. A dot is transparent.
var paints = map[byte]uint32{
	'k': 0x1a1c2cff, 'i': 0x262b54ff, 'd': 0x565c7aff, 'g': 0x8b93afff, 'l': 0xc2c9d6ff, 'w': 0xffffffff,
	'R': 0xa22633ff, 'r': 0xe43b44ff, 'P': 0xd1508aff, 'p': 0xff8fb0ff, 'q': 0xffc9d9ff,
	'O': 0xbe4a2fff, 'o': 0xf77622ff, 'Y': 0xfeae34ff, 'y': 0xfee761ff, 'h': 0xfffbc2ff,
	'E': 0x3e8948ff, 'e': 0x63c74dff, 'm': 0xb6f06eff, 'V': 0x68389cff, 'v': 0x9d5be0ff, 'u': 0xc99bf5ff,
	'B': 0x1f58adff, 'b': 0x0099dbff, 'c': 0x6ee7f5ff, 'a': 0xd2f6ffff,
	'N': 0x733e39ff, 'n': 0xb86f50ff, 's': 0xe4a672ff, 't': 0xead4aaff, 'f': 0xfbf0d9ff,
	'~': 0x6ee7f560, '-': 0x1a1c2ca8,
}

// shades are a paint's light and dark neighbours, for the edges of a picture.
var shades = map[byte]string{
	'w': "wl", 'l': "wg", 'g': "ld", 'r': "pR", 'p': "qP", 'o': "YO", 'Y': "yo", 'y': "hY",
	'e': "mE", 'v': "uV", 'b': "cB", 'c': "ab", 'n': "sN", 's': "tn", 't': "fs",
}

// sprite is rows of paints, all of one length.
type sprite [][]byte

// drawing is a sprite with the words of its heading.
type drawing struct {
	name, motion string
	sprite
}

func readDrawings(file string) ([]drawing, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var drawings []drawing
	for _, block := range strings.Split(strings.TrimSpace(string(text)), "\n\n")[1:] { // the first is a comment
		lines := strings.Split(block, "\n")
		var d drawing
		d.name, d.motion, _ = strings.Cut(lines[0], " ")
		for _, line := range lines[1:] {
			half, mirrored := strings.CutSuffix(line, "|")
			row := []byte(half)
			if mirrored {
				slices.Reverse(row)
				row = append([]byte(half), row...)
			}
			unknown := func(paint byte) bool { return paint != '.' && paints[paint] == 0 }
			if len(line) != len(lines[1]) || slices.ContainsFunc(row, unknown) {
				return nil, fmt.Errorf("%s: the row %q of %s has the wrong length, or a letter that is no paint", file, line, d.name)
			}
			d.sprite = append(d.sprite, row)
		}
		drawings = append(drawings, d)
	}
	return drawings, nil
}

func newSprite(width, height int, paint func(x, y int) byte) sprite {
	s := make(sprite, height)
	for y := range s {
		for x := range width {
			s[y] = append(s[y], paint(x, y))
		}
	}
	return s
}

func (s sprite) size() (width, height int) { return len(s[0]), len(s) }

func (s sprite) at(x, y int) byte {
	if y < 0 || y >= len(s) || x < 0 || x >= len(s[y]) {
		return '.'
	}
	return s[y][x]
}

func (s sprite) mapped(paint func(x, y int) byte) sprite { return newSprite(len(s[0]), len(s), paint) }

// with gives s with another sprite laid over it.
func (s sprite) with(top sprite, left, down int) sprite {
	return s.mapped(func(x, y int) byte {
		if paint := top.at(x-left, y-down); paint != '.' {
			return paint
		}
		return s.at(x, y)
	})
}

func blankSprite(width, height int) sprite {
	return newSprite(width, height, func(int, int) byte { return '.' })
}

// lit has light fall from the top left.
func (s sprite) lit() sprite {
	return s.mapped(func(x, y int) byte {
		paint, open := s.at(x, y), func(dx, dy int) bool { return s.at(x+dx, y+dy) == '.' }
		switch shade := shades[paint]; {
		case shade == "", open(-1, 0) && open(1, 0):
			return paint
		case open(0, 1), open(1, 0):
			return shade[1]
		case open(0, -1):
			return shade[0]
		}
		return paint
	})
}

func (s sprite) outlined() sprite {
	return s.mapped(func(x, y int) byte {
		if s.at(x, y) == '.' && strings.Trim(string([]byte{s.at(x-1, y), s.at(x+1, y), s.at(x, y-1), s.at(x, y+1)}), ".") != "" {
			return 'k'
		}
		return s.at(x, y)
	})
}

// warped takes each pixel from another place, both measured from the sprite's middle.
func (s sprite) warped(from func(x, y float64) (float64, float64)) sprite {
	middle := float64(len(s)) / 2
	return s.mapped(func(x, y int) byte {
		fromX, fromY := from(float64(x)+0.5-middle, float64(y)+0.5-middle)
		return s.at(int(math.Floor(fromX+middle)), int(math.Floor(fromY+middle)))
	})
}

const motionFrames = 6

// motions give a frame of each way to move. Frame 0 is the picture at rest.
var motions = map[string]func(s sprite, frame int) sprite{
	"bounce": func(s sprite, frame int) sprite {
		const foot = 7
		squash, lift := [motionFrames]float64{1, 0.85, 0.7, 1, 1, 0.92}[frame], [motionFrames]float64{3: 1, 4: 1}[frame]
		return s.warped(func(x, y float64) (float64, float64) { return x / min(2-squash, 1.14), foot + (y+lift-foot)/squash })
	},
	"pulse": func(s sprite, frame int) sprite {
		zoom := [motionFrames]float64{1, 1.14, 1.14, 1, 0.85, 0.85}[frame]
		return s.warped(func(x, y float64) (float64, float64) { return x / zoom, y / zoom })
	},
	"spin": func(s sprite, frame int) sprite {
		width := [motionFrames]float64{1, 0.65, 0.25, -0.65, -0.25, 0.65}[frame]
		return s.warped(func(x, y float64) (float64, float64) { return x / width, y })
	},
	"sway": func(s sprite, frame int) sprite {
		lean := [motionFrames]float64{0, 0.12, 0.2, 0, -0.2, -0.12}[frame]
		return s.warped(func(x, y float64) (float64, float64) { return x + lean*y, y })
	},
	"shine": func(s sprite, frame int) sprite {
		return s.mapped(func(x, y int) byte {
			if along := x + y - 3 - 4*frame; frame > 0 && s.at(x, y) != '.' && (along == 0 || along == 1 || along == 2 || along == -2) {
				return 'h'
			}
			return s.at(x, y)
		})
	},
}

// image needs no quantizing, since all sprites share the one palette.
func (s sprite) image() *image.Paletted {
	width, height := s.size()
	img, index := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.NRGBA{}}), map[byte]uint8{'.': 0}
	for y, row := range s {
		for x, paint := range row {
			if _, known := index[paint]; !known {
				rgba := paints[paint]
				index[paint] = uint8(len(img.Palette))
				img.Palette = append(img.Palette, color.NRGBA{uint8(rgba >> 24), uint8(rgba >> 16), uint8(rgba >> 8), uint8(rgba)})
			}
			img.SetColorIndex(x, y, index[paint])
		}
	}
	return img
}
