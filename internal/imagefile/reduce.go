package imagefile

import (
	"image"
	"image/draw"
)

// RGBA gives img as an RGBA image that starts at (0, 0), which may be img itself.
func RGBA(img image.Image) *image.RGBA {
	if same, isRGBA := img.(*image.RGBA); isRGBA && same.Rect.Min == (image.Point{}) {
		return same
	}
	converted := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(converted, converted.Rect, img, img.Bounds().Min, draw.Src)
	return converted
}

// reduce averages each square of factor by factor pixels into one.
func reduce(img image.Image, factor int) image.Image {
	shrunk := func(size image.Point) image.Point { return size.Add(image.Pt(factor-1, factor-1)).Div(factor) }
	size := img.Bounds().Size()
	bounds := image.Rectangle{Max: shrunk(size)}
	if photo, isPhoto := img.(*image.YCbCr); isPhoto {
		small := image.NewYCbCr(bounds, photo.SubsampleRatio)
		reducePlane(small.Y, photo.Y, small.YStride, photo.YStride, size, 1, factor)
		last := photo.COffset(size.X-1, size.Y-1)
		chroma := image.Pt(last%photo.CStride+1, last/photo.CStride+1)
		reducePlane(small.Cb, photo.Cb, small.CStride, photo.CStride, chroma, 1, factor)
		reducePlane(small.Cr, photo.Cr, small.CStride, photo.CStride, chroma, 1, factor)
		return small
	}
	// A band at a time, as converting all of it would take as much memory again.
	band, small := image.NewRGBA(image.Rect(0, 0, size.X, factor)), image.NewRGBA(bounds)
	for y := range bounds.Dy() {
		draw.Draw(band, band.Rect, img, img.Bounds().Min.Add(image.Pt(0, y*factor)), draw.Src)
		for channel := range 4 {
			reducePlane(small.Pix[y*small.Stride+channel:], band.Pix[channel:], small.Stride, band.Stride, image.Pt(size.X, min(factor, size.Y-y*factor)), 4, factor)
		}
	}
	return small
}

// reducePlane averages one channel, whose values lie step bytes apart.
func reducePlane(to, from []uint8, toStride, fromStride int, size image.Point, step, factor int) {
	for top := 0; top < size.Y; top += factor {
		rows := min(factor, size.Y-top)
		for left := 0; left < size.X; left += factor {
			columns, sum := min(factor, size.X-left), 0
			for y := top; y < top+rows; y++ {
				row := from[y*fromStride+left*step:]
				for x := range columns {
					sum += int(row[x*step])
				}
			}
			to[top/factor*toStride+left/factor*step] = uint8((sum + rows*columns/2) / (rows * columns))
		}
	}
}
