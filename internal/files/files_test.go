package files

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var pack = Top(fstest.MapFS{
	"10.png": {}, "2.png": {}, "B.png": {}, "a.png": {}, ".a.png.swp": {}, "a.png~": {}, "Thumbs.db": {},
	"deep/words.csv": {Data: make([]byte, 2049)},
}, "pack")

func TestListIsNaturalAndSkipsStrayFiles(t *testing.T) {
	var names []string
	for _, entry := range pack.List() {
		names = append(names, entry.Base())
	}
	if want := []string{"2.png", "10.png", "a.png", "B.png", "deep"}; !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

func TestReadFailuresNameTheFileAndTheFix(t *testing.T) {
	for name, want := range map[string]string{
		`deep\word.csv`:  `pack/deep/word.csv: there is no such file; did you mean "words.csv"?`,
		"deep/words.csv": "pack/deep/words.csv: the file is larger than the limit of 2 KB",
		"deep":           "pack/deep: this is not an ordinary file",
		"../pack/a.png":  "pack/a.png: this file is outside the pack",
	} {
		if _, err := pack.Join(name).Read(2048); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestTraceNotesReadsMissesAndListings(t *testing.T) {
	folder := t.TempDir()
	if err := WriteAtomic(filepath.Join(folder, "new", "a.txt"), []byte("猫\r\n")); err != nil {
		t.Fatal(err)
	}
	var trace Trace
	top := Disk(folder).Traced(&trace)
	if text, err := top.Join("new").List()[0].ReadText(); text != "猫\n" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	top.Join("missing").IsFile()
	want := map[string]bool{
		filepath.Join(folder, "new"): true, filepath.Join(folder, "new", "a.txt"): false, filepath.Join(folder, "missing"): false,
	}
	if !maps.EqualFunc(trace.Stamps(), want, func(stamp Stamp, listed bool) bool { return stamp.Listed == listed }) {
		t.Errorf("got %v, want %v", trace.Stamps(), want)
	}
}

func TestAFailedWriteNamesWhatIsInTheWay(t *testing.T) {
	dir := t.TempDir()
	if err := WriteAtomic(filepath.Join(dir, "folder", "file"), nil); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"folder/file/a.yaml": "a file stands where its folder should be", "folder": "choose another name"} {
		if err := WriteAtomic(filepath.Join(dir, name), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("writing %s: %v", name, err)
		}
	}
}
