package themes

import (
	"image"
	"os"
	"testing"
	"time"

	"lianliankan/internal/files"
	"lianliankan/themes/internal/pixels"
)

// savedLast makes one file of a folder on disk a minute newer than the rest.
func savedLast(t *testing.T, name string, content folder) files.Path {
	t.Helper()
	dir, later := onDisk(t, content), time.Now().Add(time.Minute)
	if err := os.Chtimes(dir.Join(name).String(), later, later); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAnEditOfOneSizeShowsAtEverySize(t *testing.T) {
	for _, side := range []int{40, 80, 160} {
		sheets := folder{"theme.yaml": nil, "tiles.png": discs(40, red, blue), "tiles@2x.png": discs(80, red, green), "tiles@4x.png": discs(160, red, white)}
		wantPictures(t, mustLoad(t, savedLast(t, "tiles.png", sheets)), side, red, blue)
		wantPictures(t, mustLoad(t, savedLast(t, "tiles@2x.png", sheets)), side, red, green)
		wantPictures(t, mustLoad(t, savedLast(t, "tiles@4x.png", sheets)), side, red, white)

		loose := folder{"1.png": discs(40, red), "1@2x.png": discs(80, green), "2.png": discs(40, blue),
			"background.png": encodePNG(flat(40, 40, red)), "background@2x.png": encodePNG(flat(80, 80, green))}
		wantPictures(t, mustLoad(t, savedLast(t, "1.png", loose)), side, red, blue)
		if img, _ := mustLoad(t, savedLast(t, "background.png", loose)).Background(image.Pt(side, side)); middle(img) != red {
			t.Errorf("at %d pixels the background is %v, not the edited one", side, middle(img))
		}
	}
}

func TestOnlyAnEditedPictureLosesItsSharpness(t *testing.T) {
	for _, name := range []string{"fruit", "animals", "mahjong", "shapes"} {
		for i, p := range mustLoad(t, bundledPath(name)).pictures {
			plain := p.versions[0].pixels()
			dotted := pixels.Resize(plain, plain.Rect.Max, true)
			centre, paint := plain.Rect.Max.Div(2), black
			if c := middle(plain); c.A > 128 && c.G < 128 {
				paint = white
			}
			pixels.Fill(dotted, image.Rectangle{centre, centre}.Inset(-2), paint)
			for _, sharper := range p.versions[1:] {
				if isEdited(plain, sharper.pixels()) || !isEdited(dotted, sharper.pixels()) {
					t.Errorf("%s, picture %d: counts as edited as it is, or not with a dot on it", sharper.file, i+1)
				}
			}
		}
	}
}
