package themes

import (
	"image"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/atlas"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

// IsAtlas reports whether p is a file in which an art tool lists the pictures of a sheet. It reads the file.
func IsAtlas(p files.Path) bool {
	if !slices.Contains(atlas.Endings, p.Ext()) {
		return false
	}
	text, err := p.ReadText()
	return err == nil && atlas.Recognize(text)
}

// atlasFile is an atlas with the files of its images, by the names that it gives them.
type atlasFile struct {
	*atlas.Atlas
	path   files.Path
	images map[string]files.Path
}

// openAtlas finds an atlas's images; the only one is sheetFile, if that is given. Its error is a diag.Problem.
func openAtlas(p, sheetFile files.Path) (atlasFile, error) {
	a := atlasFile{path: p, images: map[string]files.Path{}}
	text, err := p.ReadText()
	if err == nil {
		a.Atlas, err = atlas.Parse(p.String(), text)
	}
	if err != nil {
		return a, err
	}
	names, beside := a.Images(), imagesIn(p.Dir())
	for _, name := range names {
		slashed := files.Slashed(name)
		// Packs are renamed and moved after they are exported, so the name is often out of date.
		twin := slices.IndexFunc(beside, func(other files.Path) bool { return strings.EqualFold(other.Stem(), p.Stem()) })
		moved := slices.IndexFunc(beside, func(other files.Path) bool { return strings.EqualFold(other.Base(), path.Base(slashed)) })
		switch named := p.Dir().Join(slashed); {
		case len(names) == 1 && !sheetFile.IsZero():
			a.images[name] = sheetFile
		case len(names) == 1 && twin >= 0:
			a.images[name] = beside[twin]
		case imagefile.IsImage(name) && named.IsFile():
			a.images[name] = named
		case moved >= 0:
			a.images[name] = beside[moved]
		default:
			return a, diag.New(p.String(), 0, i18n.M("the image %s of this atlas is missing", diag.Quote(name)), i18n.M("bring the image along with it, or name that %s", diag.Quote(p.Stem()+".png")))
		}
	}
	return a, nil
}

func (a atlasFile) uses(p files.Path) bool {
	for _, own := range a.images {
		if own.String() == p.String() {
			return true
		}
	}
	return false
}

// atlasPictures gives the pictures of an atlas that are not blank, or nil after reporting a problem.
func (l *loader) atlasPictures(a atlasFile, c cutting) []picture {
	if c.Key == nil && !c.NoKey {
		c.Key, _ = parseKey(a.Key)
	}
	var stored *image.RGBA
	images, room := map[string]*image.RGBA{}, imagefile.MostPixels
	for _, name := range a.Images() {
		own := c
		img := l.openSheet(a.images[name], &own)
		if img == nil {
			return nil
		}
		own.MaskSide = sheet.Nowhere
		stored, images[name] = img, own.Cleared(img)
	}
	var pictures []picture
	var areas []image.Rectangle
	for _, sprite := range a.Sprites {
		file, moving := a.images[sprite.Frames[0].Image], &motion{}
		for _, frame := range sprite.Frames {
			img := images[frame.Image]
			if !frame.Area.In(img.Rect) || max(frame.Size.X, frame.Size.Y) > largestCell {
				l.problems.Error(a.path.String(), 0, i18n.M("picture %d lies outside %s, which is %s pixels", len(pictures)+1, diag.Quote(a.images[frame.Image].Base()), sizeText(img.Rect.Max)),
					i18n.M("export the image and the atlas again, together"))
				return nil
			}
			cut := frame.Cut(img)
			room -= cut.Rect.Dx() * cut.Rect.Dy()
			if room < 0 {
				l.tooMany(a.path.String(), len(a.Sprites))
				return nil
			}
			moving.add(plainPicture(file.String(), file.Saved(), cut, false), frame.Lasts)
		}
		if p := moving.picture(); !pixels.Inked(p.versions[0].pixels()).Empty() {
			p.name = sprite.Name
			pictures, areas = append(pictures, p), append(areas, sprite.Frames[0].Area)
		}
	}
	if pictures == nil {
		l.problems.Error(a.path.String(), 0, i18n.M("every cell of %s is blank", diag.Quote(a.path.Base())), i18n.M("export the image and the atlas again, together"))
	}
	if names := a.Images(); len(names) == 1 {
		l.sheets = append(l.sheets, cutSheet{path: a.images[names[0]], atlas: a.path, mask: c.maskFile, img: stored, layout: c.Layout, areas: areas})
	}
	return evenOut(pictures)
}

// gatherAtlases gives the pictures of the atlases that were found, and takes their images out of the survey.
func (l *loader) gatherAtlases(found *survey, c cutting) (pictures []picture) {
	var read []atlasFile
	for _, p := range found.atlases {
		var only files.Path
		if !c.atlasFile.IsZero() && len(found.pictures) == 1 {
			only = found.pictures[0]
		}
		a, err := openAtlas(p, only)
		if l.failed(p, err) {
			continue
		}
		// Packs often give one sheet's atlas in several formats.
		if first := a.images[a.Images()[0]]; slices.ContainsFunc(read, func(other atlasFile) bool { return other.uses(first) }) {
			continue
		}
		own := l.atlasPictures(a, c)
		read, pictures = append(read, a), append(pictures, own...)
		l.decide(i18n.N(len(own), "the atlas %s gives %d picture (--atlas)", "the atlas %s gives %d pictures (--atlas)", diag.Quote(p.Base()), len(own)))
	}
	found.pictures = slices.DeleteFunc(slices.Clone(found.pictures), func(p files.Path) bool {
		return slices.ContainsFunc(read, func(a atlasFile) bool { return a.uses(p) })
	})
	return pictures
}

// atlasesFor finds the atlases that lie beside some images and describe one of them.
func atlasesFor(images []files.Path) (found []files.Path) {
	const mostLooks = 64
	seen := map[string]bool{}
	for _, img := range images {
		if seen[img.Dir().String()] {
			continue
		}
		seen[img.Dir().String()] = true
		beside := slices.DeleteFunc(img.Dir().List(), func(p files.Path) bool { return !slices.Contains(atlas.Endings, p.Ext()) })
		for i, p := range beside {
			twin := slices.ContainsFunc(images, func(other files.Path) bool { return withoutEnding(other) == withoutEnding(p) })
			if _, scale := splitScale(p.Stem()); scale > 1 && len(images) > 1 || !twin && i >= mostLooks || !IsAtlas(p) {
				continue
			}
			if a, err := openAtlas(p, files.Path{}); twin || err == nil && len(a.images) <= len(images) && slices.ContainsFunc(images, a.uses) {
				found = append(found, p)
			}
		}
	}
	return found
}
