package themes

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"lianliankan/internal/files"
)

func TestListsOrderCropAndLeaveOut(t *testing.T) {
	halves := strip(flat(400, 400, white), flat(400, 400, black))
	for manifest, want := range map[string][]color.RGBA{
		"pictures: [3, 1]":         {blue, red, green},
		"leave-out: [2, gone.png]": {red, blue},
		"pictures: [1, {from: 'art\\Cat.png', crop: [60, 0, 40, 80]}]":                {red, black, green, blue},
		"pictures: [{from: art/cat.png, crop: [0, 0, 40, 80]}]\nleave-out: [1, 2, 3]": {white},
		"pictures: [{from: 2, crop: [0, 0, 10, 10]}]\ncount: 2":                       {none, red},
	} {
		wantPictures(t, mustLoad(t, inMemory(folder{manifestName: []byte(manifest), "tiles.png": discs(40, red, green, blue), "art/cat.png": halves})), 40, want...)
	}
	loose := folder{manifestName: []byte("pictures: [c.png]\nleave-out: [a.png]"), "a.png": discs(40, red), "b.png": discs(40, green), "c.png": discs(40, blue)}
	wantPictures(t, mustLoad(t, inMemory(loose)), 40, blue, green)
}

func TestMistakesInListsNameTheirLine(t *testing.T) {
	for manifest, want := range map[string]string{
		"pictures:\n - 1\n - 9":                       `:3: warning: there is no picture "9"; use a number from 1 to 2`,
		"pictures: [cat.png]":                         `:1: warning: the file "cat.png" is missing`,
		"pictures: [{name: a}]":                       "neither `from` nor `frames`",
		"pictures: [{from: 1, crop: [50, 0, 60, 9]}]": "in per cent",
		"pictures: [{frames: [1, 2], ms: fast}]":      "ms cannot be",
		"leave-out: [1, 2]":                           "there are no pictures here",
		"margin: wide":                                `margin cannot be "wide"`,
		"pictures-from: animls":                       `did you mean "animals"?`,
	} {
		_, problems := Load(inMemory(folder{manifestName: []byte(manifest), "tiles.png": discs(40, red, green)}))
		wantProblem(t, problems, want)
	}
}

func TestAThemeMayTakeItsPicturesFromAnother(t *testing.T) {
	root := onDisk(t, folder{
		"dots/tiles.png": discs(16, red, green, blue), "night/theme.yaml": []byte("pictures-from: dots\nleave-out: [1]"),
		"quiet/sounds/win.wav": wave, "dark/theme.yaml": []byte("colors: {panel: black}"), "animals/theme.yaml": []byte("pictures-from: animals"),
		"a/theme.yaml": []byte("pictures-from: b"), "b/theme.yaml": []byte("pictures-from: a"), "empty/theme.yaml": []byte("name: Nothing"),
	})
	night := mustLoad(t, root.Join("night"))
	wantPictures(t, night, 16, green, blue)
	if night.smooth || night.Cell() != image.Pt(16, 16) {
		t.Error("the pictures lost their size or their crispness")
	}
	for name, lender := range map[string]string{"quiet": Default, "dark": Default, "animals": "animals"} {
		if theme := mustLoad(t, root.Join(name)); !IsTheme(root.Join(name)) || theme.Count() != mustLoad(t, bundledPath(lender)).Count() {
			t.Errorf("%s has %d pictures", name, theme.Count())
		}
	}
	for name, want := range map[string]string{"a": "from one another", "empty": "there are no pictures here"} {
		_, problems := Load(root.Join(name))
		wantProblem(t, problems, want)
	}
}

func TestOneUnreadableFileCostsOnlyItself(t *testing.T) {
	content := folder{
		"a.png": discs(40, red), "b.png": discs(40, blue), "c.png": discs(40, green)[:60], "notes.docx": nil, "old/d.png": discs(40, white), "background.png": []byte("?"),
		"e.webp":          []byte("RIFF\x00\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x09\x00\x00\x09\x00\x00"),
		"extras/lock.png": discs(20, green), "extras/ice.png": nil, "sounds/win.mp3": []byte("ID3\x04"), "sounds/lose.m4a": []byte("....ftypM4A "),
	}
	for _, manifest := range []string{"", "# mine\nsounds: {lose: sounds/lose.m4a}\nbackground: background.png # sky\nmarks: {ice: extras/ice.png}\n"} {
		if manifest != "" {
			content[manifestName] = []byte(manifest)
		}
		converted := Convert([]files.Path{onDisk(t, content)}, "new", ImportOptions{})
		said := fmt.Sprint(converted.Problems, converted.Decided)
		for _, name := range []string{"c.png", "notes.docx", `"old"`, "background.png", "animated WebP", "ice.png", "lose.m4a"} {
			if converted.Files == nil || !strings.Contains(said, name) {
				t.Fatalf("%s is not named: %s", name, said)
			}
		}
		theme, _ := Load(inMemory(converted.Files))
		wantPictures(t, theme, 40, red, blue)
		lock, _ := theme.Mark("lock", image.Pt(9, 9))
		if _, found := theme.Sound("win"); !found || middle(lock) != green || manifest != "" && !strings.Contains(string(converted.Files[manifestName]), "# sky") {
			t.Errorf("a sound, a mark or a comment is lost: %s", said)
		}
	}
}
