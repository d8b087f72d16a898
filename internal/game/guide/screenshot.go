package guide

import (
	"bytes"
	"image"
	"image/png"
)

// ScreenshotSize is that of them all, so that a page can keep their places, and nothing moves as they arrive.
var ScreenshotSize = image.Pt(800, 520)

// Screenshot decodes the File of a Picture. In a browser it waits for the site, and fails without it.
func Screenshot(file string) (image.Image, error) {
	data, err := readScreenshot(file)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}
