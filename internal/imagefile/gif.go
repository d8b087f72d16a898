package imagefile

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"time"
)

const gifMagic = "GIF8"

// Animated reports whether the file is a GIF of several frames.
func (f *File) Animated() bool { return f.format.magic == gifMagic && len(gifFrameEnds(f.Data)) > 1 }

// gifFrameEnds finds where each frame's data ends, without decoding any.
func gifFrameEnds(data []byte) (ends []int) {
	const flagsAt, headerBytes, descriptorBytes = 10, 13, 10
	paletteBytes := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	if len(data) < headerBytes {
		return nil
	}
	for at := headerBytes + paletteBytes(data[flagsAt]); at+descriptorBytes < len(data); {
		isFrame := data[at] == ','
		switch {
		case isFrame:
			at += descriptorBytes + paletteBytes(data[at+descriptorBytes-1]) + 1
		case data[at] == '!':
			at += 2
		default:
			return ends
		}
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
		at++
		if isFrame && at <= len(data) {
			ends = append(ends, at)
		}
	}
	return ends
}

// EachFrame shows each frame of an Animated file as a viewer does, for as many as fit within
// MostPixels together. The image is valid during the call. The error is a diag.Problem.
func (f *File) EachFrame(show func(img *image.RGBA, index, count int, lasts time.Duration)) error {
	data, ends := f.Data, gifFrameEnds(f.Data)
	const mostFrames = 1000
	if most := min(MostPixels/(f.Size.X*f.Size.Y), mostFrames); len(ends) > most {
		data = append(slices.Clip(data[:ends[most-1]]), ';')
	}
	all, err := gif.DecodeAll(bytes.NewReader(data))
	if err == nil && len(all.Image) == 0 {
		err = errors.New("no frames")
	}
	if err != nil {
		return f.damaged(err)
	}
	canvas := image.NewRGBA(image.Rectangle{Max: f.Size})
	for i, frame := range all.Image {
		var before []uint8
		if all.Disposal[i] == gif.DisposalPrevious {
			before = slices.Clone(canvas.Pix)
		}
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		hundredths := all.Delay[i]
		if hundredths < 2 {
			hundredths = 10 // as browsers have it
		}
		show(canvas, i, len(all.Image), time.Duration(hundredths)*10*time.Millisecond)
		if all.Disposal[i] == gif.DisposalBackground {
			draw.Draw(canvas, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		}
		copy(canvas.Pix, before)
	}
	return nil
}

// decodeGIF places the first frame, which may be smaller than the image, where it belongs.
func decodeGIF(data []byte) (image.Image, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	frame, err := gif.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	whole := image.NewRGBA(image.Rect(0, 0, config.Width, config.Height))
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole, nil
}
