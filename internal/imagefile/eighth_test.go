package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

// meanGap is how far two images differ, on average, in their bytes.
func meanGap(a, b image.Image) float64 {
	x, y, sum := RGBA(a).Pix, RGBA(b).Pix, 0
	if a.Bounds() != b.Bounds() {
		return 255
	}
	for i := range x {
		sum += int(max(x[i], y[i]) - min(x[i], y[i]))
	}
	return float64(sum) / float64(len(x))
}

func noisyJPEG(random *rand.Rand, width, height int) []byte {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		img.SetRGBA(x, y, color.RGBA{uint8(40 + x + random.IntN(30)), uint8(40 + y), uint8(100 + random.IntN(60)), 255})
	}
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, img, &jpeg.Options{Quality: 40 + random.IntN(61)})
	return encoded.Bytes()
}

// The files in testdata/eighth were written by libjpeg, in the forms that Go's encoder lacks.
func TestAnEighthIsTheWholePhotoReduced(t *testing.T) {
	random, photos := rand.New(rand.NewPCG(3, 4)), map[string][]byte{}
	for range 20 {
		size := image.Pt(60+random.IntN(100), 60+random.IntN(100))
		photos[size.String()] = noisyJPEG(random, size.X, size.Y)
	}
	names, _ := filepath.Glob("testdata/eighth/*.jpg")
	for _, name := range names {
		photos[name], _ = os.ReadFile(name)
	}
	for name, data := range photos {
		whole, err := jpeg.Decode(bytes.NewReader(data))
		eighth := decodeEighth(data)
		if err != nil || eighth == nil || len(names) == 0 {
			t.Errorf("%s was not read: %v", name, err)
		} else if gap := meanGap(eighth, reduce(whole, 8)); gap > 1.5 {
			t.Errorf("%s differs by %.1f", name, gap)
		}
	}
}

func TestAPhotoThatIsCutShortOrGarbledIsNeverAnEighthOfTheWrongSize(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	data := noisyJPEG(random, 64, 48)
	for length := 2; length < len(data); length += 7 {
		if decodeEighth(bytes.Clone(data[:length])[:length:length]) != nil {
			t.Errorf("%d bytes of %d pass for the whole", length, len(data))
		}
	}
	for range 500 {
		garbled := bytes.Clone(data)
		garbled[2+random.IntN(len(data)-2)] = byte(random.IntN(256))
		file, err := open("a.jpg", garbled)
		if err != nil {
			continue
		}
		if img, err := file.DecodeReduced(8); err == nil && img.Bounds().Size() != file.Size.Add(image.Pt(7, 7)).Div(8) {
			t.Errorf("a photo of %v gives %v", file.Size, img.Bounds())
		}
	}
}
