// Package imagefile reads PNG, JPEG, GIF, WebP and BMP files as a picture viewer shows them, and
// SVG, HEIC and AVIF where the platform can. It refuses damaged and oversized ones with a
// message that names the file.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/jsummers/gobmp"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// The limits admit a 50-megapixel photo and a long strip of pictures.
const (
	MostBytes  = 64 << 20
	MostPixels = 64_000_000
	MostSide   = 32768
)

// Endings lists the file endings of images.
var Endings = []string{".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".svg", ".heic", ".heif", ".avif"}

// IsImage reports whether a file name has an image's ending.
func IsImage(name string) bool {
	return slices.Contains(Endings, strings.ToLower(path.Ext(name)))
}

// Allowed reports whether an image of this size is within the limits.
func Allowed(size image.Point) bool {
	return size.X <= MostSide && size.Y <= MostSide && size.X*size.Y <= MostPixels
}

type format struct {
	magic  string
	ending string
	lossy  bool
	config func(io.Reader) (image.Config, error)
	decode func([]byte) (image.Image, error)
}

const jpegMagic = "\xff\xd8"

// A file's first bytes choose its format, because endings are often wrong.
var formats = []format{
	{"\x89PNG", ".png", false, png.DecodeConfig, func(data []byte) (image.Image, error) { return png.Decode(bytes.NewReader(data)) }},
	{jpegMagic, ".jpg", true, jpeg.DecodeConfig, func(data []byte) (image.Image, error) { return jpeg.Decode(bytes.NewReader(data)) }},
	{gifMagic, ".gif", false, gif.DecodeConfig, decodeGIF},
	{"RIFF", ".webp", true, webpConfig, decodeWebP},
	{"BM", ".bmp", false, gobmp.DecodeConfig, decodeBMP},
}

// File is an image that has been read and measured, but not decoded.
type File struct {
	Name  string      // as messages show it
	Data  []byte      // the file's bytes, or the PNG or JPEG that a foreign one was turned into
	Size  image.Point // once upright
	Lossy bool        // whether its format may blur flat colours
	Saved time.Time   // zero unless it is on disk

	format      format
	orientation orientation
}

var sumSeed = maphash.MakeSeed()

// Sum is the same for files with the same bytes, within one process.
func (f *File) Sum() uint64 { return maphash.Bytes(sumSeed, f.Data) }

// Ending is the file ending that suits Data.
func (f *File) Ending() string { return f.format.ending }

// Open reads a file and checks its header. Its error is a diag.Problem.
func Open(p files.Path) (*File, error) {
	data, err := p.Read(MostBytes)
	if err != nil {
		return nil, err
	}
	file, err := open(p.String(), data)
	if err == nil {
		file.Saved = p.Saved()
	}
	return file, err
}

func open(name string, data []byte) (*File, error) {
	if kind, isForeign := foreignKind(data); isForeign {
		var err error
		data, err = toNative(name, kind, data)
		if err != nil {
			return nil, err
		}
	}
	if isAnimatedWebP(data) {
		return nil, diag.New(name, 0, i18n.M("this is an animated WebP, which the game cannot read"), i18n.M("save it as a GIF, or save one frame as PNG"))
	}
	index := slices.IndexFunc(formats, func(f format) bool { return bytes.HasPrefix(data, []byte(f.magic)) })
	if index < 0 {
		cause := i18n.M("this is not an image that the game can read")
		if len(data) == 0 {
			cause = i18n.M("the image file is empty")
		}
		return nil, diag.New(name, 0, cause, i18n.M("save it as PNG, JPEG, GIF, WebP or BMP"))
	}
	file := &File{Name: name, Data: data, format: formats[index], Lossy: formats[index].lossy}
	if bytes.HasPrefix(data[min(8, len(data)):], []byte("WEBPVP8L")) {
		file.Lossy = false
	}
	size, declared := declaredBMPSize(data)
	if !declared {
		config, err := file.format.config(bytes.NewReader(data))
		if err != nil {
			return nil, file.damaged(err)
		}
		size = image.Pt(config.Width, config.Height)
	}
	if size.X < 1 || size.Y < 1 {
		return nil, file.damaged(errors.New("no pixels"))
	}
	if !Allowed(size) {
		return nil, diag.New(name, 0, i18n.M("the image is too large, at %dx%d pixels", size.X, size.Y),
			i18n.M("keep it within %d megapixels, and %d pixels a side", MostPixels/1_000_000, MostSide))
	}
	if file.format.magic == jpegMagic {
		file.orientation = jpegOrientation(data)
	}
	file.Size = file.orientation.size(size)
	return file, nil
}

// Decode gives the image, upright and starting at (0, 0). Its error is a diag.Problem.
func (f *File) Decode() (image.Image, error) {
	return f.DecodeReduced(1)
}

// DecodeReduced is Decode at one factor-th of the width and height, rounded up.
// It spares a large photo from being converted and turned at its full size, and is
// quickest for a JPEG file where the factor is a multiple of 8.
func (f *File) DecodeReduced(factor int) (decoded image.Image, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			decoded, err = nil, f.damaged(fmt.Errorf("%v", failure))
		}
	}()
	decoded = f.decodeOnPlatform(max(factor, 1))
	if decoded != nil {
		return decoded, nil
	}
	if f.format.magic == jpegMagic && factor > 0 && factor%8 == 0 {
		decoded = decodeEighth(f.Data)
	}
	if decoded != nil {
		factor /= 8
	} else {
		defer reserve(4 * f.Size.X * f.Size.Y)()
		decoded, err = f.format.decode(f.Data)
	}
	if err != nil {
		return nil, f.damaged(err)
	}
	if factor > 1 {
		decoded = reduce(decoded, factor)
	}
	return f.orientation.apply(decoded), nil
}

func (f *File) damaged(err error) error {
	return diag.New(f.Name, 0, i18n.M("the image is damaged, incomplete or of an unusual kind (%s)", err.Error()), i18n.M("save it again, as PNG if you can"))
}

func isAnimatedWebP(data []byte) bool {
	const flagsAt, animation = 20, 2
	return len(data) > flagsAt && string(data[8:16]) == "WEBPVP8X" && data[flagsAt]&animation != 0
}
