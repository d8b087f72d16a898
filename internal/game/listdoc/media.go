package listdoc

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/wordlist"
)

// Pictures and sounds are copied beside the level as they are added, so that the sample board and
// a draft find them before the list is saved.

// Folder is where the list is saved, or will be.
func (d *Document) Folder() files.Path { return d.file.folder }

func (d *Document) lacksPicture(word string) bool {
	if !wordlist.IsPictureFile(word) {
		return false
	}
	_, found := wordlist.Beside(d.Folder(), word)
	return !found
}

// SetPictureFile makes one side of a row a copy of a picture.
func (d *Document) SetPictureFile(index, side int, file files.Path) error {
	name, err := d.copyPicture(file)
	if err == nil {
		d.SetWord(index, side, name)
	}
	return err
}

// AddMedia gives each picture to the rows that name it, or else pairs it with its file's name. A
// sound goes to the rows that name it, or whose word it is named after.
func (d *Document) AddMedia(media []files.Path) error {
	rows := slices.Clone(d.Rows)
	for _, file := range media {
		if wordlist.IsSoundFile(file.Base()) {
			if err := d.addSound(rows, file); err != nil {
				return err
			}
			continue
		}
		name, err := d.copyPicture(file)
		if err != nil {
			return err
		}
		named := false
		for i := range rows {
			if side := slices.Index(rows[i].Words[:], file.Base()); side >= 0 {
				rows[i].Words[side], named = name, true
			}
		}
		if !named {
			rows = append(rows, Row{Words: [2]string{wordlist.Tidy(strings.ReplaceAll(file.Stem(), "_", " ")), name}})
		}
	}
	d.setRows(rows)
	d.revision++ // a picture that was missing has come, even if no row has changed
	return nil
}

func (d *Document) addSound(rows []Row, file files.Path) error {
	isFor := func(row Row) bool {
		return row.Sound == file.Base() || !row.IsSection && strings.EqualFold(row.Words[0], file.Stem())
	}
	if !slices.ContainsFunc(rows, isFor) {
		return diag.New(file.String(), 0, i18n.M("no word of the list has this name"), i18n.M("name a sound after its word, as in cat.mp3"))
	}
	name, err := d.copySound(file)
	for i := range rows {
		if isFor(rows[i]) {
			rows[i].Sound = name
		}
	}
	return err
}

func (d *Document) copySound(file files.Path) (string, error) {
	data, err := file.Read(wordlist.Limit)
	if err != nil {
		return "", err
	}
	return d.keep(file.Base(), data)
}

// copyPicture reduces a camera's picture to what a tile needs, so that the list stays light to share.
func (d *Document) copyPicture(source files.Path) (string, error) {
	const enough = 256 // pixels
	file, err := imagefile.Open(source)
	if err != nil {
		return "", err
	}
	factor := max(min(file.Size.X, file.Size.Y)/enough, 1)
	picture, err := file.DecodeReduced(factor)
	if err != nil {
		return "", err
	}
	if factor == 1 && wordlist.IsPictureFile(source.Base()) {
		return d.keep(source.Base(), file.Data)
	}
	ending, data := encode(picture)
	return d.keep(source.Stem()+ending, data)
}

func encode(picture image.Image) (ending string, data []byte) {
	var encoded bytes.Buffer
	// Writing to memory does not fail.
	if imagefile.RGBA(picture).Opaque() {
		_ = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 85})
		return ".jpg", encoded.Bytes()
	}
	_ = png.Encode(&encoded, picture)
	return ".png", encoded.Bytes()
}

// keep writes a file beside the level, under a name that fits a tile and that no different file has.
func (d *Document) keep(wanted string, data []byte) (string, error) {
	const longestStem = 40
	if err := d.file.needsFolder(); err != nil {
		return "", err
	}
	ending := path.Ext(wanted)
	runes := []rune(wordlist.Tidy(strings.TrimLeft(strings.TrimSuffix(wanted, ending), ".~#")))
	isSame := func(target files.Path) bool {
		there, err := target.Read(int64(len(data)))
		return err == nil && bytes.Equal(there, data)
	}
	name := files.FreeStem(string(runes[:min(len(runes), longestStem)]), func(stem string) bool {
		target := d.Folder().Join(stem + ending)
		return stem == "" || files.Exists(target.String()) && !isSame(target)
	}) + ending
	if target := d.Folder().Join(name); !files.Exists(target.String()) {
		return name, files.WriteAtomic(target.String(), data)
	}
	return name, nil
}

// carryMedia copies the pictures and sounds of pairs from another folder, and renames them in pairs.
func (d *Document) carryMedia(from files.Path, pairs []wordlist.Pair) error {
	if from.Absolute() == d.Folder().Absolute() {
		return nil
	}
	copies := map[string]string{}
	for _, name := range wordlist.Media(from, pairs) {
		file, _ := wordlist.Beside(from, name)
		var err error
		if wordlist.IsPictureFile(name) {
			copies[name], err = d.copyPicture(file)
		} else {
			copies[name], err = d.copySound(file)
		}
		if err != nil {
			return err
		}
	}
	for i, pair := range pairs {
		for _, name := range slices.Backward(wordlist.SoundNames(pair)) {
			if copies[name] != "" {
				pairs[i].Sound = copies[name]
			}
		}
		for side, word := range pair.Words {
			if copies[word] != "" {
				pairs[i].Words[side] = copies[word]
			}
		}
	}
	return nil
}
