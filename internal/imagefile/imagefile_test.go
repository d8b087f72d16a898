package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/internal/files"
)

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	red   = color.RGBA{255, 0, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
)

// quarters is what every file in testdata shows, row by row.
var quarters = [4]color.RGBA{black, white, red, blue}

func drawQuarters(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, quarters[2*y/height*2+2*x/width])
		}
	}
	return img
}

func wantQuarters(t *testing.T, name string, img image.Image, want [4]color.RGBA) {
	t.Helper()
	size := img.Bounds().Max
	for i, c := range want {
		got := RGBA(img).RGBAAt(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)
		for _, pair := range [][2]uint8{{got.R, c.R}, {got.G, c.G}, {got.B, c.B}, {got.A, c.A}} {
			if max(pair[0], pair[1])-min(pair[0], pair[1]) > 6 {
				t.Errorf("%s: quarter %d is %v, want %v", name, i+1, got, c)
				break
			}
		}
	}
}

func inMemory(data []byte) files.Path {
	return files.Top(fstest.MapFS{"a.png": {Data: data}}, "").Join("a.png")
}

func mustRead(t *testing.T, p files.Path) image.Image {
	t.Helper()
	img, err := read(p)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func encodeJPEG(img image.Image) []byte {
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, img, &jpeg.Options{Quality: 95})
	return encoded.Bytes()
}

func samples(t testing.TB) map[string][]byte {
	var asPNG, asGIF bytes.Buffer
	_ = png.Encode(&asPNG, drawQuarters(32, 32))
	_ = gif.Encode(&asGIF, drawQuarters(32, 32), nil)
	all := map[string][]byte{"png": asPNG.Bytes(), "gif": asGIF.Bytes(), "jpeg": encodeJPEG(drawQuarters(32, 32))}
	for _, p := range files.Disk("testdata").List() {
		if IsImage(p.Base()) {
			all[p.Base()], _ = p.Read(MostBytes)
		}
	}
	if len(all) < 11 {
		t.Fatal("testdata is missing")
	}
	return all
}

func TestEveryFormatReadsWhateverItsEnding(t *testing.T) {
	for name, data := range samples(t) {
		wantQuarters(t, name, mustRead(t, inMemory(data)), quarters)
	}
}

func TestHalfWrittenFilesAreRefusedByName(t *testing.T) {
	for name, data := range samples(t) {
		for _, length := range []int{0, 1, 10, len(data) / 2, len(data) * 9 / 10} {
			if _, err := read(inMemory(data[:length])); err == nil || !strings.HasPrefix(err.Error(), "a.png: ") {
				t.Errorf("%s cut to %d of %d bytes: %v", name, length, len(data), err)
			}
		}
	}
}

func bmp32(width, height, compression int32, masks, pixels []byte) []byte {
	header, _ := binary.Append([]byte("BM"), binary.LittleEndian, []int32{0, 0, 54 + int32(len(masks)), 40, width, height, 32<<16 | 1, compression, 0, 0, 0, 0, 0})
	return slices.Concat(header, masks, pixels)
}

func TestBMPAlpha(t *testing.T) {
	rgbaMasks := []byte{0xff, 0, 0, 0, 0, 0xff, 0, 0, 0, 0, 0xff, 0, 0, 0, 0, 0xff}
	for name, c := range map[string]struct {
		data []byte
		want [2]color.RGBA
	}{
		"under a short header": {bmp32(1, 2, bmpPlain, nil, []byte{0, 0, 255, 255, 255, 0, 0, 0}), [2]color.RGBA{{}, red}},
		"zero throughout":      {bmp32(1, 2, bmpPlain, nil, []byte{0, 0, 255, 0, 255, 0, 0, 0}), [2]color.RGBA{blue, red}},
		"top down":             {bmp32(1, -2, bmpPlain, nil, []byte{0, 0, 255, 255, 255, 0, 0, 0}), [2]color.RGBA{red, {}}},
		"four masks":           {bmp32(1, 2, bmpAlphaFields, rgbaMasks, []byte{0, 0, 255, 255, 255, 0, 0, 0}), [2]color.RGBA{{}, blue}},
		"three masks":          {bmp32(1, 2, bmpFields, rgbaMasks[:12], []byte{0, 0, 255, 255, 255, 0, 0, 0}), [2]color.RGBA{red, blue}},
	} {
		img := RGBA(mustRead(t, inMemory(c.data)))
		if got := [2]color.RGBA{img.RGBAAt(0, 0), img.RGBAAt(0, 1)}; got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestOversizedImageIsRefusedBeforeDecoding(t *testing.T) {
	for _, size := range [][2]int32{{60000, 60000}, {9000, 9000}, {1, 1 << 30}} {
		if _, err := Open(inMemory(bmp32(size[0], size[1], bmpPlain, nil, nil))); err == nil || !strings.Contains(err.Error(), "too large") {
			t.Errorf("%v: %v", size, err)
		}
	}
}

func withOrientation(data []byte, order binary.ByteOrder, value uint16) []byte {
	tiff := []byte("MM")
	if order == binary.LittleEndian {
		tiff = []byte("II")
	}
	for _, field := range []any{uint16(42), uint32(8), []uint16{1, 0x0112, 3}, uint32(1), []uint16{value, 0}} {
		tiff, _ = binary.Append(tiff, order, field)
	}
	return slices.Concat(data[:2], []byte{0xff, 0xe1, 0, byte(len(tiff) + 8)}, []byte("Exif\x00\x00"), tiff, data[2:])
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	photo := encodeJPEG(drawQuarters(130, 66))
	for value, want := range map[uint16][4]color.RGBA{
		1: quarters, 2: {white, black, blue, red}, 3: {blue, red, white, black}, 4: {red, blue, black, white},
		5: {black, red, white, blue}, 6: {red, black, blue, white}, 7: {blue, white, red, black}, 8: {white, blue, black, red},
		0: quarters, 99: quarters,
	} {
		for _, order := range []binary.ByteOrder{binary.BigEndian, binary.LittleEndian} {
			file, err := Open(inMemory(withOrientation(photo, order, value)))
			if err != nil {
				t.Fatal(err)
			}
			if turned := value >= 5 && value <= 8; (file.Size == image.Pt(66, 130)) != turned {
				t.Errorf("orientation %d: size %v", value, file.Size)
			}
			for factor := 1; factor <= 4; factor++ {
				img, err := file.DecodeReduced(factor)
				if err != nil || img.Bounds().Dx() != (file.Size.X+factor-1)/factor {
					t.Fatalf("orientation %d reduced by %d: %v", value, factor, err)
				}
				wantQuarters(t, "photo", img, want)
			}
		}
	}
}

func TestReducingAnImageWithAlpha(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 3, 2))
	img.SetRGBA(0, 0, red)
	img.SetRGBA(2, 1, blue)
	small := RGBA(reduce(img, 2))
	if want := []uint8{64, 0, 0, 64, 0, 0, 128, 128}; !slices.Equal(small.Pix, want) {
		t.Errorf("got %v, want %v", small.Pix, want)
	}
}

func TestGIFFrameKeepsItsPlace(t *testing.T) {
	var encoded bytes.Buffer
	frame := image.NewPaletted(image.Rect(4, 4, 8, 8), color.Palette{blue})
	if err := gif.EncodeAll(&encoded, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 8, Height: 8}}); err != nil {
		t.Fatal(err)
	}
	wantQuarters(t, "gif", mustRead(t, inMemory(encoded.Bytes())), [4]color.RGBA{3: blue})
}

func FuzzRead(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := open("a", data)
		if err != nil || file.Size.X*file.Size.Y > 1<<20 {
			return
		}
		if img, err := file.Decode(); err == nil && img.Bounds() != (image.Rectangle{Max: file.Size}) {
			t.Errorf("measured %v, decoded %v", file.Size, img.Bounds())
		}
	})
}

func read(p files.Path) (image.Image, error) {
	file, err := Open(p)
	if err != nil {
		return nil, err
	}
	return file.Decode()
}
