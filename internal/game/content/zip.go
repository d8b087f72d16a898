package content

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
)

// Limits on a zip, in bytes.
const (
	LargestZip      = 100 << 20
	LargestUnpacked = 200 << 20
	// largestIndex leaves room for MostFiles long names, and for what macOS adds to them.
	largestIndex = 4 << 20
)

// Bits of a zip entry's flags.
const (
	encryptedFlag = 1 << 0
	utf8Flag      = 1 << 11
)

// meteredReader refuses to give more than so many bytes, which bounds the index of a zip.
type meteredReader struct {
	*bytes.Reader
	limited bool
	left    int
}

var errLongIndex = errors.New("the index is too long")

func (m *meteredReader) ReadAt(buffer []byte, offset int64) (int, error) {
	if m.limited {
		m.left -= len(buffer)
		if m.left < 0 {
			return 0, errLongIndex
		}
	}
	return m.Reader.ReadAt(buffer, offset)
}

// unzip gives a zip's files under clean names, without unpacking any. Its error is a diag.Problem.
func unzip(file string, data []byte) (fs.FS, error) {
	if len(data) > LargestZip {
		return nil, tooLarge(file, LargestZip)
	}
	source := &meteredReader{Reader: bytes.NewReader(data), limited: true, left: largestIndex}
	reader, err := zip.NewReader(source, int64(len(data)))
	source.limited = false
	if errors.Is(err, errLongIndex) {
		return nil, tooManyFiles(file)
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, diag.New(file, 0, i18n.M("this is not a zip, or it is cut short"), i18n.M("download it or make it again"))
	}
	decodeNames(reader.File)
	var kept []*zip.File
	var unpacked uint64
	for _, entry := range reader.File {
		name := norm.NFC.String(files.Slashed(entry.Name))
		if path.IsAbs(name) || strings.Index(name, ":") == 1 || slices.Contains(strings.Split(name, "/"), "..") {
			return nil, diag.New(file, 0, i18n.M("%s in the zip leads outside the pack", diag.Quote(name)), i18n.M("make the zip again with `game pack`"))
		}
		entry.Name = path.Clean(name)
		if strings.HasSuffix(name, "/") || entry.Mode().IsDir() || slices.ContainsFunc(strings.Split(entry.Name, "/"), files.IsStray) {
			continue
		}
		if cause := unreadable(entry); !cause.IsZero() {
			return nil, diag.New(file, 0, cause, i18n.M("make the zip again with `game pack`"))
		}
		unpacked += min(entry.UncompressedSize64, LargestUnpacked+1)
		if unpacked > LargestUnpacked {
			return nil, tooLarge(file, LargestUnpacked)
		}
		kept = append(kept, entry)
		if len(kept) > MostFiles {
			return nil, tooManyFiles(file)
		}
	}
	if name, found := clash(kept); found {
		return nil, diag.New(file, 0, i18n.M("%s is in the zip twice", diag.Quote(name)), i18n.M("make the zip again with `game pack`"))
	}
	unwrap(kept)
	reader.File = kept // the reader builds its tree from these at the first Open
	return reader, nil
}

func unreadable(entry *zip.File) i18n.Message {
	switch name := diag.Quote(entry.Name); {
	case !entry.Mode().IsRegular():
		return i18n.M("%s in the zip is a link, not a file", name)
	case entry.Flags&encryptedFlag != 0:
		return i18n.M("%s in the zip needs a password", name)
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return i18n.M("%s in the zip is compressed in a way that the game cannot read", name)
	case strings.Count(entry.Name, "/") > 2*deepestFolder:
		return i18n.M("%s in the zip lies too many folders deep", name)
	}
	return i18n.Message{}
}

// decodeNames mends names that do not say they are UTF-8. macOS writes UTF-8 all the same,
// and Chinese Windows writes GBK. One short name may be valid as both, so all decide together.
func decodeNames(entries []*zip.File) {
	unmarked := slices.DeleteFunc(slices.Clone(entries), func(entry *zip.File) bool { return entry.Flags&utf8Flag != 0 })
	var all []byte
	for _, entry := range unmarked {
		all = append(append(all, entry.Name...), '\n')
	}
	decoder := textfile.Detect(all).NewDecoder()
	if looksMisread(string(all)) {
		decoder = textfile.Chinese.NewDecoder()
	}
	for _, entry := range unmarked {
		if name, err := decoder.String(entry.Name); err == nil {
			entry.Name = name
		}
	}
	for _, entry := range entries {
		entry.Name = strings.ToValidUTF8(entry.Name, "_")
	}
}

// looksMisread spots GBK that happens to be valid UTF-8. It then reads as two-byte characters
// only, among them phonetic signs and rare letters that no name has.
func looksMisread(names string) bool {
	isRare := func(r rune) bool {
		return r >= 0x180 && r < 0x218 || r >= 0x250 && r < 0x300 || r >= 0x370 && r < 0x386
	}
	return strings.ContainsFunc(names, isRare) && !strings.ContainsFunc(names, func(r rune) bool { return r >= 0x800 })
}

// clash finds a name that two files have, or a file and a folder.
func clash(entries []*zip.File) (string, bool) {
	isFile := map[string]bool{}
	for _, entry := range entries {
		if isFile[entry.Name] {
			return entry.Name, true
		}
		isFile[entry.Name] = true
	}
	for _, entry := range entries {
		for dir := path.Dir(entry.Name); dir != "."; dir = path.Dir(dir) {
			if isFile[dir] {
				return dir, true
			}
		}
	}
	return "", false
}

// unwrap drops the one folder around everything, which zipping a folder leaves.
func unwrap(entries []*zip.File) {
	if len(entries) == 0 {
		return
	}
	wrapper, _, _ := strings.Cut(entries[0].Name, "/")
	if wrapper == themesFolder || wrapper == pluginsFolder ||
		slices.ContainsFunc(entries, func(entry *zip.File) bool { return !strings.HasPrefix(entry.Name, wrapper+"/") }) {
		return
	}
	for _, entry := range entries {
		entry.Name = entry.Name[len(wrapper)+1:]
	}
}

func tooLarge(file string, limit int) diag.Problem {
	return diag.New(file, 0, i18n.M("the pack is larger than the limit of %d MB", limit>>20), i18n.M("split it into several packs"))
}
