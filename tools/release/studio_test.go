package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/themes"
)

// phonePhotos gives twelve JPEG files of 12 megapixels.
func phonePhotos(t *testing.T) (paths []string) {
	animals, _ := themes.Load(files.Top(themes.Bundled, "themes").Join("animals"))
	const zoom = 16
	tree, photo := content.Tree{}, image.NewGray(image.Rect(0, 0, 252*zoom, 189*zoom))
	for n := 1; n <= 12; n++ {
		small := animals.Picture(n, photo.Rect.Max.Div(zoom)).(*image.RGBA)
		for i := range photo.Pix {
			photo.Pix[i] = small.RGBAAt(i%photo.Stride/zoom, i/photo.Stride/zoom).G
		}
		var data bytes.Buffer
		if err := jpeg.Encode(&data, photo, nil); err != nil {
			t.Fatal(err)
		}
		tree[fmt.Sprintf("IMG_%d.jpg", n)] = data.Bytes()
	}
	folder := onDevice(t, tree)
	for _, name := range tree.Names() {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

func TestAPhoneMakesAThemeOfItsPhotos(t *testing.T) {
	p := newPhone(t)
	site, _ := siteWithPack(t)
	photos := phonePhotos(t)
	p.do(chromedp.Navigate(site))
	p.widget("themes")
	began := time.Now()
	p.use("themes")
	p.use("new")
	p.pick("choose", photos...)
	p.widget("picture/12")
	p.use("play")
	p.use("save")
	p.see("Custom 8×6")
	t.Logf("from the title to a board of the photos: %v", time.Since(began))

	p.do(chromedp.Navigate(site))
	p.use("themes")
	p.use("copy/animals")
	p.widget("picture/42")
	p.use("menu")
	zipped := files.Disk(p.download("export"))
	if installed, problems := content.Open(content.Options{Data: t.TempDir()}).Install([]string{zipped.String()}); installed.Theme == "" {
		t.Errorf("%s: %s", zipped.Base(), problems)
	}
	if manifest := p.stored("themes/my-theme/theme.yaml"); !strings.Contains(manifest, "pictures/IMG_12.jpg") {
		t.Errorf("the browser has kept %q", manifest)
	}
}
