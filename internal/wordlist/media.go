package wordlist

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/files"
)

// pictureEndings leaves out the formats that only some platforms read. The editor converts those.
var pictureEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"}

// SoundEndings are those of the files in which a word may be spoken.
var SoundEndings = []string{".mp3", ".ogg", ".oga", ".wav"}

func hasEnding(word string, endings []string) bool {
	ending := path.Ext(word)
	return len(ending) < len(word) && slices.Contains(endings, strings.ToLower(ending))
}

// IsPictureFile reports whether a word is the name of a picture's file.
func IsPictureFile(word string) bool { return hasEnding(word, pictureEndings) }

// ThemePicture gives the number in a word such as "theme:7", which stands for that picture of the theme.
func ThemePicture(word string) (int, bool) {
	digits, found := strings.CutPrefix(word, "theme:")
	number, err := strconv.Atoi(strings.TrimSpace(digits))
	return number, found && err == nil && number >= 1 && number <= 9999
}

// ThemeWord is the word that stands for one of the theme's pictures.
func ThemeWord(number int) string { return "theme:" + strconv.Itoa(number) }

// IsPicture reports whether a word stands for a picture of either kind.
func IsPicture(word string) bool {
	_, ofTheme := ThemePicture(word)
	return ofTheme || IsPictureFile(word)
}

// IsSoundFile reports whether a word is the name of a sound's file.
func IsSoundFile(word string) bool { return hasEnding(word, SoundEndings) }

// Beside gives the file that a list in the folder dir names, if it is there. A list from a stranger
// cannot reach out of its folder.
func Beside(dir files.Path, name string) (files.Path, bool) {
	name = path.Clean(files.Slashed(name))
	file := dir.Join(name)
	return file, fs.ValidPath(name) && file.IsFile()
}

// WordSide is the side that has the word: the first, unless that is a picture.
func (p Pair) WordSide() int {
	if IsPicture(p.Words[0]) {
		return 1
	}
	return 0
}

// SoundNames lists where a pair's word may be spoken: in the file that the list names, or in one
// named after the word.
func SoundNames(pair Pair) (names []string) {
	if IsSoundFile(pair.Sound) {
		names = append(names, pair.Sound)
	}
	for _, ending := range SoundEndings {
		names = append(names, pair.Words[pair.WordSide()]+ending)
	}
	return names
}

// SoundOf finds the file in which a pair's word is spoken.
func SoundOf(dir files.Path, pair Pair) (files.Path, bool) {
	for _, name := range SoundNames(pair) {
		if file, found := Beside(dir, name); found {
			return file, true
		}
	}
	return files.Path{}, false
}

// Media lists the pictures and sounds in the folder dir that the pairs use.
func Media(dir files.Path, pairs []Pair) (names []string) {
	// One listing spares a long list many thousands of looks at the disk.
	there := map[string]bool{}
	for _, file := range dir.List() {
		there[strings.ToLower(file.Base())] = true
	}
	for _, pair := range pairs {
		for _, name := range slices.Concat(pair.Words[:], SoundNames(pair)) {
			first, _, _ := strings.Cut(files.Slashed(strings.TrimPrefix(name, "./")), "/")
			if !there[strings.ToLower(first)] || !IsPictureFile(name) && !IsSoundFile(name) {
				continue
			}
			if _, found := Beside(dir, name); found {
				names = append(names, name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
