package imagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"sync"
	"syscall/js"

	"lianliankan/internal/browser"
)

var readsCanvasesTruly = sync.OnceValue(func() bool { return browser.Page.Call("readsCanvasesTruly").Bool() })

// decodeOnPlatform has the browser decode, which is many times quicker. It gives nil for what is
// left to Go: GIF and BMP, whose quirks matter to masks, and a file that may be cut short, as a
// browser would show half of it without a word.
func (f *File) decodeOnPlatform(factor int) image.Image {
	if !f.isWhole() || !readsCanvasesTruly() {
		return nil
	}
	decoded, err := browser.Await(browser.Page.Call("decodeImage", browser.Array(f.Data), factor))
	if err != nil || image.Pt(decoded.Get("width").Int(), decoded.Get("height").Int()) != f.Size {
		return nil
	}
	img := image.NewNRGBA(image.Rect(0, 0, (f.Size.X+factor-1)/factor, (f.Size.Y+factor-1)/factor))
	js.CopyBytesToGo(img.Pix, decoded.Get("pixels"))
	return img
}

func (f *File) isWhole() bool {
	switch f.Ending() {
	case ".png":
		return bytes.Contains(f.Data[max(len(f.Data)-64, 0):], []byte("IEND"))
	case ".jpg":
		return bytes.LastIndex(f.Data, []byte("\xff\xd9")) > bytes.LastIndex(f.Data, []byte("\xff\xda"))
	case ".webp":
		return int(binary.LittleEndian.Uint32(f.Data[4:])) <= len(f.Data)-8
	}
	return false
}

// webpConfig reads the size from the first chunk, so that no decoder need be linked.
func webpConfig(file io.Reader) (image.Config, error) {
	var head [30]byte
	if _, err := io.ReadAtLeast(file, head[:], 25); err != nil {
		return image.Config{}, err
	}
	bits := func(at, shift, count int) int {
		return int(binary.LittleEndian.Uint32(head[at:])) >> shift & (1<<count - 1)
	}
	switch string(head[8:16]) {
	case "WEBPVP8 ":
		return image.Config{Width: bits(26, 0, 14), Height: bits(26, 16, 14)}, nil
	case "WEBPVP8L":
		return image.Config{Width: bits(21, 0, 14) + 1, Height: bits(21, 14, 14) + 1}, nil
	case "WEBPVP8X":
		return image.Config{Width: bits(24, 0, 24) + 1, Height: bits(26, 8, 24) + 1}, nil
	}
	return image.Config{}, errWebP
}

var errWebP = errors.New("WebP")

// decodeWebP is reached only where the browser has failed.
func decodeWebP([]byte) (image.Image, error) { return nil, errWebP }
