package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const spriteSide = 18

// renderPixelTheme makes the pixel theme, whose sources are mostly text.
func renderPixelTheme(source, target string) error {
	pictures, picturesErr := readDrawings(filepath.Join(source, "pictures.txt"))
	parts, partsErr := readDrawings(filepath.Join(source, "parts.txt"))
	background, backgroundErr := rasterize(filepath.Join(source, "background.svg"), 1)
	if err := errors.Join(picturesErr, partsErr, backgroundErr); err != nil {
		return err
	}
	sheet, atlas, err := animate(pictures)
	if err != nil {
		return err
	}
	made := map[string][]byte{
		"tiles.png": encodeSprite(sheet), "tiles.json": atlas,
		"skin/regular.ttf": pixelFont(400, fontPixel/4), "skin/bold.ttf": pixelFont(700, fontPixel*5/8),
	}
	for _, part := range parts {
		made[part.name+".png"] = encodeSprite(part.sprite)
		if part.name == "skin/frames" {
			made["skin/logo.png"] = encodeSprite(pixelLogo(part.sprite))
		}
	}
	err = save(filepath.Join(target, "background.png"), background, shaded)
	for name, data := range made {
		err = errors.Join(err, writeFile(filepath.Join(target, name), data))
	}
	return err
}

func encodeSprite(s sprite) []byte {
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, s.image()) // a buffer does not fail
	return encoded.Bytes()
}

// animate lays out the frames of each picture, and describes them as Aseprite would.
func animate(pictures []drawing) (sheet sprite, atlas []byte, err error) {
	const across, milliseconds = 3 * motionFrames, 80
	sheet = blankSprite(across*spriteSide, (len(pictures)*motionFrames+across-1)/across*spriteSide)
	var frames, tags []string
	for _, picture := range pictures {
		move := motions[picture.motion]
		if move == nil {
			return nil, nil, fmt.Errorf("%s has the unknown motion %q", picture.name, picture.motion)
		}
		width, height := picture.size()
		still := blankSprite(spriteSide, spriteSide).with(picture.lit(), (spriteSide-width)/2, (spriteSide-height)/2)
		tags = append(tags, fmt.Sprintf(`{"name":%q,"from":%d,"to":%d}`, picture.name, len(frames), len(frames)+motionFrames-1))
		for frame := range motionFrames {
			x, y := len(frames)%across*spriteSide, len(frames)/across*spriteSide
			sheet = sheet.with(move(still, frame).outlined(), x, y)
			frames = append(frames, fmt.Sprintf(`{"frame":{"x":%d,"y":%d,"w":%d,"h":%d},"duration":%d}`, x, y, spriteSide, spriteSide, milliseconds))
		}
	}
	const layout = "{\"frames\":[\n%s\n],\"meta\":{\"image\":\"tiles.png\",\"frameTags\":[\n%s\n]}}\n"
	return sheet, fmt.Appendf(nil, layout, strings.Join(frames, ",\n"), strings.Join(tags, ",\n")), nil
}

// letter gives a character of a bitmap font in a paint, without the blank columns beside it.
func letter(face font.Face, r rune, paint byte) sprite {
	area, mask, corner, _, _ := face.Glyph(fixed.Point26_6{}, r)
	inked := func(x, y int) bool {
		_, _, _, alpha := mask.At(corner.X+x, corner.Y+y).RGBA()
		return alpha > 0
	}
	var ink image.Rectangle
	for i := range area.Dx() * area.Dy() {
		if x, y := i%area.Dx(), i/area.Dx(); inked(x, y) {
			ink = ink.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return newSprite(ink.Dx(), area.Dy(), func(x, y int) byte {
		if inked(ink.Min.X+x, y) {
			return paint
		}
		return '.'
	})
}

// signs are what the game's English needs beyond ASCII. Each has its top row's place, and its rows.
var signs = map[rune]struct {
	top  int
	rows string
}{
	' ': {0, ".."}, '×': {5, "k...k .k.k. ..k.. .k.k. k...k"}, '·': {6, "kk kk"}, '…': {10, "k.k.k"}, '–': {7, "kkkkk"},
	'“': {2, ".k..k k..k. kk.kk"}, '”': {2, "kk.kk .k..k k..k."}, '’': {2, "kk .k k."},
}

// pixelFont is the public-domain 7×13 font, spaced in proportion, with each stroke widened by so many font units.
func pixelFont(weight, widening int) []byte {
	const baseline = 11
	glyphs := map[rune]blockGlyph{}
	add := func(r rune, s sprite, top int) {
		width, _ := s.size()
		margin := fontPixel / 2
		if r >= '0' && r <= '9' { // a clock keeps its width as it runs
			margin += (6 - width) * fontPixel / 2
		}
		glyph := blockGlyph{advance: width*fontPixel + widening + 2*margin}
		for y, row := range s {
			for x := 0; x < width; x++ {
				start := x
				for x < width && row[x] != '.' {
					x++
				}
				if up := (baseline - top - y) * fontPixel; x > start {
					glyph.blocks = append(glyph.blocks, [4]int{margin + start*fontPixel, up - fontPixel - widening/4, margin + x*fontPixel + widening, up + widening/4})
				}
			}
		}
		glyphs[r] = glyph
	}
	for r := '!'; r <= '~'; r++ {
		add(r, letter(basicfont.Face7x13, r, 'k'), 0)
	}
	for r, sign := range signs {
		add(r, bytes.Fields([]byte(sign.rows)), sign.top)
	}
	return trueType("Lianliankan Pixel", weight, glyphs)
}

// pixelLogo writes the game's name on three of the theme's tiles, and links the first two.
func pixelLogo(frames sprite) sprite {
	const width, height, tileWidth, tileHeight, tilesTop = 105, 45, 20, 22, 7
	bar := func(w, h int) sprite { return newSprite(w, h, func(int, int) byte { return 'y' }) }
	logo := blankSprite(width, height).with(bar(26, 2), 27, 1).with(bar(2, 6), 27, 1).with(bar(2, 6), 51, 1)
	x := 5
	for _, r := range "LIANLIANKAN" {
		thin := letter(basicfont.Face7x13, r, 'y')
		w, h := thin.size()
		wide := newSprite(w+1, h, func(x, y int) byte {
			if thin.at(x, y) == '.' && thin.at(x-1, y) == '.' {
				return '.'
			}
			return "hhhhyyyYYYooo"[y]
		})
		logo = logo.with(wide, x, 30)
		x += w + 3
	}
	logo = logo.outlined()
	tile := newSprite(tileWidth, tileHeight, frames.at)
	for i, r := range []rune("连连看") {
		character := letter(bitmapfont.FaceSC, r, "rrB"[i])
		w, _ := character.size()
		logo = logo.with(tile.with(character, (tileWidth-w)/2, 2), 18+24*i, tilesTop)
	}
	return logo
}
