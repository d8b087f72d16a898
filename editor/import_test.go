package editor

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/levels"
)

// cross is a PNG file of a plus sign with a margin, each arm so many pixels thick.
func cross(t *testing.T, ink, paper color.Color, arm int) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 7*arm, 5*arm))
	for y := range 5 * arm {
		for x := range 7 * arm {
			picture.Set(x, y, paper)
			if column, row := x/arm, y/arm; column == 2 && row >= 1 && row <= 3 || row == 2 && column >= 1 && column <= 3 {
				picture.Set(x, y, ink)
			}
		}
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return file.String()
}

func TestReadShape(t *testing.T) {
	const v11 = "kmahjongg-layout-v1.1\n# note\nw7\nh4\nd2\n"
	dots := strings.Repeat(".", 32) + "\n"
	for _, c := range []struct{ name, saved, want string }{
		{"a.txt", "# heart\n0110\n\n1111 # wide\n", ".??./????"},
		{"a.csv", "\xef\xbb\xbf0;1\r\n\"1\";\"1\"\r\n;\r\n", ".?/??"},
		{"a.txt", "{\n {1, 0},\n {１, 1},\n}", "?./??"},
		{"a.txt", "11\n121\n", `a.txt:2: "2" cannot stand in a grid of 0s and 1s`},
		{"a.txt", "11\n111\n", "a.txt:2: this row has 3 cells, but the first has 2"},
		{"a.csv", "1,,1\n1,,1\n", "a.csv:1: this row has a cell that is not one 0 or 1"},
		{"a.csv", "1,10\n", "a.csv:1: this row has a cell that is not one 0 or 1"},
		{"a.txt", strings.Repeat("1\n", 61), "a.txt:61: the layout is larger than the limit"},
		{"a.txt", "000", "fewer than two tiles"},
		{"a.layout", v11 + ".12..12\n.43..43\n.1212..\n.4343..\n# top\n..12...\n..43...\n", "?.?/??."},
		{"a.txt", "kmahjongg-layout-v1.0\n" + dots + "1212" + dots[4:] + "4343" + dots[4:] + strings.Repeat(dots, 13), "??"},
		{"a.layout", v11 + "12.....\n43.....\n.12....\n.43....\n", "a.layout:8: the tile in column 2 is offset by half a cell"},
		{"a.layout", v11 + "12.....\n4312...\n..43...\n.......\n", "a.layout:7: the tile in column 3 is offset by half a cell"},
		{"a.layout", v11 + "12.....\n34.....\n.......\n.......\n", "a.layout:6: column 1 is not a part of a whole tile"},
		{"a.layout", v11 + "12.....\n", "the bottom layer has 1 of its 4 rows"},
		{"a.layout", "kmahjongg-layout-v2.0\n", "a.layout:1: this is not a KMahjongg layout"},
		{"a.png", cross(t, color.White, color.Transparent, 40), "..??../..??../??????/??????/..??../..??.."},
		{"a.png", cross(t, color.Black, color.White, 1), ".?./???/.?."},
		{"a.png", cross(t, color.White, color.Black, 1), ".?./???/.?."},
		{"a.png", cross(t, color.White, color.White, 1), "fewer than two tiles"},
	} {
		shape, problems := readShape(write(t, filepath.Join(t.TempDir(), c.name), c.saved), ImportOptions{Width: 6})
		if drawing(shape) != c.want && !strings.Contains(problems.String(), c.want) {
			t.Errorf("%.60q: got %s%v, want %s", c.saved, drawing(shape), problems, c.want)
		}
	}
}

func TestImportGivesALevelThatLoads(t *testing.T) {
	for saved, want := range map[string]string{
		"010\n111\n010\n":                                "name: \"a #1\"\npictures: 1\n" + withLayout(".?./?.?/.?."),
		strings.Repeat("111111\n", 6):                    "name: \"a #1\"\npictures: 6\nsize: 6x6\n",
		strings.Repeat("11\n", 47):                       "name: \"a #1\"\npictures: 15\nspread: true\nsize: 2x47\n",
		strings.Repeat(strings.Repeat("1", 16)+"\n", 10): "name: \"a #1\"\npictures: 20\n" + withLayout(strings.Repeat("/"+strings.Repeat("?", 16), 10)[1:]),
	} {
		text, warnings := Import(write(t, filepath.Join(t.TempDir(), "a #1.txt"), saved), ImportOptions{})
		level, problems := levels.Parse(files.Disk("a.yaml"), text, nil)
		if isOdd := strings.Count(saved, "1")%2 == 1; text != want || level == nil || (len(warnings) == 1) != isOdd {
			t.Errorf("got\n%s%v%v\nwant\n%s", text, warnings, problems, want)
		}
	}
}

func TestImportIntoADocumentKeepsItsKeys(t *testing.T) {
	d := open(t, "size: 8x8\ngravity: down\n")
	if problems := d.Import(write(t, filepath.Join(t.TempDir(), "a.txt"), "10\n11"), ImportOptions{}); problems != nil {
		t.Error(problems)
	}
	wantText(t, d, "gravity: down\n"+withLayout("?./??"))
}
