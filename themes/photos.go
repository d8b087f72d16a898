package themes

import (
	"image"
	"path/filepath"
	"slices"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/photos"
	"lianliankan/themes/internal/sheet"
)

// Open is LoadAmong for a game that is to start at once. In a theme of many large files, each is
// read when it is first shown, and a small copy of it is kept in the folder cache, unless that is "".
// Picture waits for such a file; Prepare does not.
func Open(p files.Path, find Finder, cache string) (*Theme, diag.List) {
	return loadPath(p, loadOptions{find: find, postpones: true, cache: cache}).finish()
}

// Glance is Open for a small preview. It decodes no sharper sheet, background or mark until it is
// used, and so may miss damage in them.
func Glance(p files.Path, find Finder, cache string) (*Theme, diag.List) {
	return loadPath(p, loadOptions{find: find, postpones: true, cache: cache, glancing: true}).finish()
}

// postponed gives a picture that has not been read yet, if its file is worth the wait.
func (l *loader) postponed(p files.Path, found survey, layout sheet.Layout) (picture, bool) {
	const leastBytes = 100 << 10
	_, masked := found.masks[family(p)]
	_, sharper := found.sharper[withoutEnding(p)]
	if masked || sharper || layout.Key != nil || p.Ext() == ".gif" || imagefile.IsForeign(p.Base()) {
		return picture{}, false
	}
	size, saved := p.Postpone()
	if size < leastBytes || saved.IsZero() {
		return picture{}, false
	}
	file, cache := p.Traced(nil), l.cache
	if cache != "" {
		cache = filepath.Join(cache, "photos")
	}
	photo := photos.Find(photos.Key{Path: p.Absolute(), Size: size, Saved: saved.UnixNano()}, cache, func() (*image.RGBA, error) {
		return decodePart(file, wholePicture)
	})
	index := len(l.theme.photos)
	standIn := sync.OnceValue(func() *image.RGBA { return standInPicture(index) })
	l.theme.photos = append(l.theme.photos, photo)
	return l.filling(picture{photo: photo, versions: []version{{p.String(), image.Pt(largestKept, largestKept), saved, func() *image.RGBA {
		if img := photo.Pixels(); img != nil {
			return img
		}
		return standIn()
	}}}}), true
}

// standInPicture keeps a board playable whose photo turns out to be damaged.
func standInPicture(index int) *image.RGBA {
	usual, _ := Load(files.Top(Bundled, "themes").Join(Default))
	return usual.pictures[index%usual.Count()].fit(image.Pt(160, 160), true)
}

// Prepare has pictures read in the background, and gives how many of them are still to come.
// The last to be asked for come first.
func (t *Theme) Prepare(pictures ...int) (missing int) {
	for _, n := range pictures {
		if n >= 1 && n <= len(t.pictures) && t.pictures[n-1].photo != nil && !t.pictures[n-1].photo.Request() {
			missing++
		}
	}
	return missing
}

// Unreadable warns of the files that Open postponed, and that have since turned out to be damaged.
func (t *Theme) Unreadable() (problems diag.List) {
	for _, photo := range t.photos {
		if err := photo.Err(); err != nil {
			problem := diag.From(t.file, err)
			problems.Warn(problem.File, 0, i18n.M("%s, so another picture stands in for it", problem.Cause), problem.Fix)
		}
	}
	return problems
}

// FillCache makes small copies of all postponed files while there is nothing more pressing to
// read, until it is called for another theme.
func (t *Theme) FillCache() { photos.FillCache(slices.Clone(t.photos)) }

// StopCaching ends what FillCache began, and waits for the copy that is being written.
func StopCaching() { photos.StopCaching() }
