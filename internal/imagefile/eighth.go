package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
)

// A JPEG file stores the mean of each block of 8 by 8 pixels apart from the block's detail. Those
// means are the photo at an eighth of its size, for a fraction of the time and memory of all of
// it. image/jpeg cannot give them, so this reads them, from the files that cameras write.

// The markers of ITU-T T.81.
const (
	baselineFrame    = 0xc0
	extendedFrame    = 0xc1
	progressiveFrame = 0xc2
	huffmanTables    = 0xc4
	firstRestart     = 0xd0
	endOfImage       = 0xd9
	startOfScan      = 0xda
	quantTables      = 0xdb
	restartInterval  = 0xdd
	adobeSegment     = 0xee
)

type jpegComponent struct {
	id, across, down, quant int
	means, details          *huffman
	last                    int
}

type eighthReader struct {
	size        image.Point
	progressive bool
	components  []jpegComponent
	meanSteps   [4]int
	tables      [2][4]*huffman
	restart     int
}

// decodeEighth gives nil for a file that is unusual or damaged, which is left to the full decoder.
func decodeEighth(data []byte) (img image.Image) {
	defer func() {
		if recover() != nil { // a length or an index that leads nowhere
			img = nil
		}
	}()
	var r eighthReader
	for rest := data[len(jpegMagic):]; rest[0] == 0xff; {
		marker, end := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if marker == startOfScan {
			return r.readScan(rest[4:end], rest[end:])
		}
		if !r.readSegment(marker, rest[4:end]) {
			break
		}
		rest = rest[end:]
	}
	return nil
}

func (r *eighthReader) readSegment(marker byte, data []byte) (understood bool) {
	number := func(at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
	switch marker {
	case baselineFrame, extendedFrame, progressiveFrame:
		r.size, r.progressive = image.Pt(number(3), number(1)), marker == progressiveFrame
		for i := range int(data[5]) {
			c := data[6+3*i:]
			r.components = append(r.components, jpegComponent{id: int(c[0]), across: int(c[1] >> 4), down: int(c[1] & 15), quant: int(c[2])})
		}
		return data[0] == 8 && Allowed(r.size)
	case quantTables:
		for len(data) > 0 {
			if wide := data[0]>>4 != 0; wide {
				r.meanSteps[data[0]&15], data = number(1), data[129:]
			} else {
				r.meanSteps[data[0]&15], data = int(data[1]), data[65:]
			}
		}
	case huffmanTables:
		for len(data) > 0 {
			kind := data[0]
			r.tables[kind>>4][kind&15], data = readHuffman(data[1:])
		}
	case restartInterval:
		r.restart = number(0)
	case adobeSegment:
		const yCbCr = 1
		return data[11] == yCbCr
	}
	return true
}

var subsamplings = map[image.Point]image.YCbCrSubsampleRatio{
	{1, 1}: image.YCbCrSubsampleRatio444, {2, 1}: image.YCbCrSubsampleRatio422, {2, 2}: image.YCbCrSubsampleRatio420, {1, 2}: image.YCbCrSubsampleRatio440,
}

// readScan reads the first scan, which has the means of all three components in every usual file.
func (r *eighthReader) readScan(header, data []byte) image.Image {
	if len(r.components) != 3 || header[0] != 3 || r.components[0].id == 'R' {
		return nil
	}
	unit := image.Pt(r.components[0].across, r.components[0].down)
	ratio, usual := subsamplings[unit]
	for i := range r.components {
		c, tables := &r.components[i], header[2+2*i]
		c.means, c.details = r.tables[0][tables>>4], r.tables[1][tables&15]
		usual = usual && c.id == int(header[1+2*i]) && (i == 0 || c.across == 1 && c.down == 1)
	}
	if !usual || header[7] != 0 || header[9]>>4 != 0 {
		return nil
	}
	size := r.size.Add(image.Pt(7, 7)).Div(8)
	units := image.Pt((size.X+unit.X-1)/unit.X, (size.Y+unit.Y-1)/unit.Y)
	img := image.NewYCbCr(image.Rect(0, 0, units.X*unit.X, units.Y*unit.Y), ratio)
	planes, strides := [3][]byte{img.Y, img.Cb, img.Cr}, [3]int{img.YStride, img.CStride, img.CStride}
	bits, dropped := bitReader{data: data}, header[9]&15
	for n := range units.X * units.Y {
		if r.restart > 0 && n > 0 && n%r.restart == 0 {
			if !bits.passMarker(firstRestart + byte(n/r.restart-1)%8) {
				return nil
			}
			r.components[0].last, r.components[1].last, r.components[2].last = 0, 0, 0
		}
		for i := range r.components {
			c := &r.components[i]
			for block := range c.across * c.down {
				c.last += bits.difference(c.means)
				if !r.progressive {
					bits.passDetails(c.details)
				}
				x, y := n%units.X*c.across+block%c.across, n/units.X*c.down+block/c.across
				planes[i][y*strides[i]+x] = uint8(min(max((c.last<<dropped*r.meanSteps[c.quant]+4)>>3+128, 0), 255))
			}
		}
		if bits.failed() {
			return nil
		}
	}
	if !bytes.Contains(bits.data, []byte{0xff, endOfImage}) {
		return nil
	}
	return img.SubImage(image.Rectangle{Max: size})
}
