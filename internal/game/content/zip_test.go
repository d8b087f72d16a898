package content

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"lianliankan/internal/files"
)

// zipOf takes names and texts in turn, and leaves the names unmarked, as Windows and macOS do.
func zipOf(t *testing.T, namesAndTexts ...string) []byte {
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: pair[0], NonUTF8: true})
		must(t, err)
		_, err = file.Write([]byte(pair[1]))
		must(t, err)
	}
	must(t, writer.Close())
	return buffer.Bytes()
}

func zipOfHeader(t *testing.T, header zip.FileHeader, mode fs.FileMode) []byte {
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	header.SetMode(mode)
	_, err := writer.CreateRaw(&header)
	must(t, err)
	must(t, writer.Close())
	return buffer.Bytes()
}

func gbk(t *testing.T, text string) string {
	encoded, err := simplifiedchinese.GBK.NewEncoder().String(text)
	must(t, err)
	return encoded
}

func TestZipsAsSystemsMakeThem(t *testing.T) {
	// The second byte of 淺 in GBK is a backslash, and 图片 in GBK is also valid UTF-8.
	const level = "pairs: 淺/词.csv"
	for name, c := range map[string]struct {
		data  []byte
		level string
	}{
		"plain":          {zipOf(t, "图片.yaml", level, "淺/词.csv", wordy), "p/图片"},
		"macOS":          {zipOf(t, "包/", "", "包/cafe\u0301.yaml", level, "包/淺/词.csv", wordy, "包/.DS_Store", "", "__MACOSX/包/._a.yaml", "\x00"), "p/café"},
		"Windows":        {zipOf(t, gbk(t, `包\图片.yaml`), level, gbk(t, `包\淺\`), "", gbk(t, `包\淺\词.csv`), wordy, gbk(t, `包\Thumbs.db`), ""), "p/图片"},
		"short GBK name": {zipOf(t, gbk(t, "图片.yaml"), small), "p/图片"},
		"dotted":         {zipOf(t, "./", "", "./a.yaml", small), "p/a"},
		"like a root":    {zipOf(t, "levels/a.yaml", small+"rules: [own]", "plugins/own.lua", aPlugin), "p/a"},
	} {
		t.Run(name, func(t *testing.T) {
			data := folder(t, "levels/p.zip", string(c.data), "levels/bad.zip", "junk")
			inMemory := Open(Options{})
			if pack, problems := inMemory.AddZip("p.zip", c.data); pack != "p" {
				t.Fatal(problems)
			}
			for _, library := range []*Library{inMemory, Open(Options{Data: data}), Open(Options{Paths: []string{filepath.Join(data, "levels/p.zip")}})} {
				wantNames(t, library.Scan(nil).Pack("p").All(), c.level)
				load(t, library, c.level)
			}
			wantText(t, Open(Options{Data: data}).Scan(nil).Pack("bad").Problems, "bad.zip: this is not a zip")
		})
	}
}

func TestZipRefusals(t *testing.T) {
	many := func(count int) []byte {
		var entries []string
		for i := range count {
			entries = append(entries, fmt.Sprintf("%0100d.yaml", i), "")
		}
		return zipOf(t, entries...)
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{zipOf(t, "../a.yaml", small), "leads outside"},
		{zipOf(t, `p\..\..\a.yaml`, small), "leads outside"},
		{zipOf(t, "/a.yaml", small), "leads outside"},
		{zipOf(t, `C:\a.yaml`, small), "leads outside"},
		{zipOf(t, "a.yaml", small, "./a.yaml", small), "twice"},
		{zipOf(t, "a", small, "a/b.yaml", small), "twice"},
		{zipOf(t, "a.yaml", small)[:60], "cut short"},
		{zipOfHeader(t, zip.FileHeader{Name: "a.csv"}, fs.ModeSymlink), "is a link"},
		{zipOfHeader(t, zip.FileHeader{Name: "a.yaml", Flags: encryptedFlag}, 0), "password"},
		{zipOfHeader(t, zip.FileHeader{Name: "a.yaml", Method: 14}, 0), "compressed in a way"},
		{zipOfHeader(t, zip.FileHeader{Name: "a.png", UncompressedSize64: 1 << 40}, 0), "limit of 200 MB"},
		{many(MostFiles + 1), "limit of 5000 files"},
		{many(40_000), "limit of 5000 files"},
	} {
		_, problems := Open(Options{}).AddZip("p.zip", c.data)
		wantText(t, problems, c.want)
	}
}

func TestAReplacedZipIsReadAfresh(t *testing.T) {
	data := folder(t, "p.zip", string(zipOf(t, "a.yaml", small)))
	library := Open(Options{Data: data})
	entry, err := library.FindLevel("p/a", nil)
	must(t, err)
	var trace files.Trace
	library.LoadLevel(entry, &trace)
	must(t, os.WriteFile(filepath.Join(data, "p.zip"), zipOf(t, "a.yaml", small+"name: Newer"), 0o644))
	if level, problems := library.LoadLevel(entry, nil); level == nil || level.Name.String() != "Newer" || !isStale(&trace) {
		t.Errorf("got %v, %v", level, problems)
	}
}
