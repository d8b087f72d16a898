package themes

import (
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
)

// sources are the files that were handed to an import, sorted by their use.
type sources struct {
	images, atlases, marks, sounds []files.Path
	unused                         []files.Path
}

// IsPart reports whether p is something that Import takes along with pictures: an image, an
// atlas, a sound, or a folder of marks or sounds.
func IsPart(p files.Path) bool {
	if p.IsDir() {
		return isExtrasFolder(p)
	}
	return imagefile.IsImage(p.Base()) || isSoundFile(p) || IsAtlas(p)
}

func isExtrasFolder(p files.Path) bool {
	return slices.Contains([]string{extrasFolder, soundsFolder}, strings.ToLower(p.Base())) && p.IsDir()
}

// sortSources opens the folders among the paths. Files come in natural order, because systems
// hand over dropped files in any.
func (l importer) sortSources(paths []files.Path) (s sources) {
	for _, p := range paths {
		switch {
		case p.IsDir():
			s.addFolder(p, len(paths) > 1, 0)
		case !p.IsFile():
			l.problems.Error(p.String(), 0, i18n.M("there is no such file"), p.SuggestSibling())
		case IsPart(p):
			s.addFile(p)
		case !files.IsStray(p.Base()):
			l.skip(p)
		}
	}
	for _, list := range []*[]files.Path{&s.images, &s.atlases} {
		slices.SortFunc(*list, func(a, b files.Path) int { return files.CompareNatural(a.String(), b.String()) })
		*list = slices.CompactFunc(*list, func(a, b files.Path) bool { return a.String() == b.String() })
	}
	s.images, s.marks = withoutOriginals(s.images), withoutOriginals(s.marks)
	return s
}

// addFolder looks one folder deeper if dir has no images of its own, as after unzipping.
func (s *sources) addFolder(dir files.Path, mayBeExtras bool, depth int) {
	listed := dir.List()
	isExtras := mayBeExtras && isExtrasFolder(dir)
	goesDeeper := depth == 0 && !slices.ContainsFunc(listed, func(p files.Path) bool { return imagefile.IsImage(p.Base()) })
	for _, p := range listed {
		switch {
		case isExtras && imagefile.IsImage(p.Base()):
			s.marks = append(s.marks, p)
		case p.IsFile():
			s.addFile(p)
		case !isExtras && (isExtrasFolder(p) || goesDeeper):
			s.addFolder(p, true, depth+1)
		default:
			s.unused = append(s.unused, p)
		}
	}
}

func (s *sources) addFile(p files.Path) {
	switch {
	case imagefile.IsImage(p.Base()):
		s.images = append(s.images, p)
	case isSoundFile(p):
		s.sounds = append(s.sounds, p)
	case IsAtlas(p):
		s.atlases = append(s.atlases, p)
	default:
		s.unused = append(s.unused, p)
	}
}

// unreadableEndings are of images that people have, and that no platform decodes for the game.
var unreadableEndings = []string{".tif", ".tiff", ".psd", ".ase", ".aseprite", ".dng", ".jxl"}

// skipUnreadable names the pictures among some files that the game cannot read and has no copy of.
func (l *loader) skipUnreadable(listed []files.Path) (skipped []files.Path) {
	for _, entry := range listed {
		if slices.Contains(unreadableEndings, entry.Ext()) && !slices.ContainsFunc(imagesIn(entry.Dir()), func(p files.Path) bool { return p.Stem() == entry.Stem() }) {
			l.skip(entry)
			skipped = append(skipped, entry)
		}
	}
	return skipped
}

func (l *loader) skip(p files.Path) {
	l.problems.Warn(p.String(), 0, i18n.M("this file is left out, because the game cannot read its kind"), i18n.M("save it as PNG, JPEG, GIF, WebP or BMP"))
}

// nameUnused tells of the files that the theme goes without, and that no warning has named.
func (l importer) nameUnused(unused []files.Path) {
	const mostNamed = 20
	var names []string
	for _, p := range unused {
		if !slices.ContainsFunc(*l.problems, func(problem diag.Problem) bool { return problem.File == p.String() }) {
			names = append(names, diag.Quote(p.Base()))
		}
	}
	if more := len(names) - mostNamed; more > 0 {
		l.decide(i18n.M("left out, as a theme has no use for them: %s and %d more", strings.Join(names[:mostNamed], ", "), more))
	} else if len(names) > 0 {
		l.decide(i18n.M("left out, as a theme has no use for them: %s", strings.Join(names, ", ")))
	}
}

// takeExtras gives the files of the marks and sounds that can be read.
func (l importer) takeExtras(s sources) map[string][]byte {
	made := map[string][]byte{}
	for _, p := range s.marks {
		file, err := imagefile.Open(p)
		if err == nil {
			_, err = decodeSmall(file)
		}
		if !l.leaveOut(p, err) {
			made[extrasFolder+"/"+p.Stem()+file.Ending()] = file.Data
		}
	}
	marks := len(made)
	for _, p := range s.sounds {
		if l.takeSound(p) {
			made[soundsFolder+"/"+p.Base()] = l.theme.sounds[yamlfile.Word(p.Stem())].Data
		}
	}
	if len(made) > 0 {
		l.decide(i18n.M("marks kept: %d; sounds kept: %d", marks, len(made)-marks))
	}
	return made
}
