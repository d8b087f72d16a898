package themes

import (
	"image"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/skin"
	"lianliankan/internal/yamlfile"
)

const manifestName = "theme.yaml"

// manifestNames includes what Notepad makes of the name.
var manifestNames = []string{manifestName, "theme.yml", "theme.yaml.txt"}

func isManifestName(name string) bool { return slices.Contains(manifestNames, strings.ToLower(name)) }

func isManifest(p files.Path) bool { return isManifestName(p.Base()) }

func manifestIn(dir files.Path) (files.Path, bool) {
	if !dir.IsDir() {
		return files.Path{}, false
	}
	entries := dir.List()
	index := slices.IndexFunc(entries, isManifest)
	if index < 0 {
		return files.Path{}, false
	}
	return entries[index], true
}

// IsTheme reports, without reading any file, whether p is a folder with a manifest,
// pictures, marks or sounds, a manifest, or a single sheet.
func IsTheme(p files.Path) bool {
	if p.IsDir() {
		return slices.ContainsFunc(p.List(), func(entry files.Path) bool {
			return isManifest(entry) || imagefile.IsImage(entry.Base()) || isExtrasFolder(entry)
		})
	}
	return p.IsFile() && (isManifest(p) || imagefile.IsImage(p.Base()))
}

// Load reads a theme and all its files. The theme is nil if any problem is an error.
// Where p is not on disk, damage inside a sharper sheet, a background or a mark is left
// for Check to find.
func Load(p files.Path) (*Theme, diag.List) { return LoadAmong(p, nil) }

// LoadAmong is Load for a theme that may take its pictures from one that find knows.
func LoadAmong(p files.Path, find Finder) (*Theme, diag.List) {
	return loadPath(p, loadOptions{find: find}).finish()
}

func (l *loader) finish() (*Theme, diag.List) {
	if l.problems.HasErrors() {
		return nil, l.problems.Sorted()
	}
	for name, mark := range defaultLook().marks {
		if l.theme.marks[name] == nil {
			l.theme.marks[name] = mark
		}
	}
	l.theme.completeColors()
	return l.theme, l.problems.Sorted()
}

func loadPath(p files.Path, options loadOptions) *loader {
	l := newLoader(p, defaultLook())
	l.loadOptions = options
	l.load(p)
	return l
}

func (l *loader) load(p files.Path) {
	switch manifest, found := manifestIn(p); {
	case found:
		l.loadManifest(manifest)
	case p.IsDir():
		l.readExtras()
		l.readPictures(nil)
	case imagefile.IsImage(p.Base()) && p.IsFile():
		l.loadLoneSheet(p)
	default:
		l.loadManifest(p)
	}
}

// defaultLook is the default theme without its pictures.
var defaultLook = sync.OnceValue(func() *Theme {
	dir := files.Top(Bundled, "themes").Join(Default)
	l := newLoader(dir, &Theme{})
	l.readLook(l.parse(dir.Join(manifestName)))
	return l.theme
})

// loader fills in one theme.
type loader struct {
	theme    *Theme
	dir      files.Path
	doc      *yamlfile.Doc
	problems *diag.List
	named    map[string]string // the files that the manifest names, with their paths from dir
	crop     bool
	decided  []i18n.Message // the guesses that were made
	// unsure is set once a sheet has been met whose cut only the user can settle.
	unsure   bool
	sheets   []cutSheet
	leftOut  []picture
	borrowed bool
	depth    int // of themes that take their pictures from another
	loadOptions
}

// loadOptions are what Load, Open and Glance differ in.
type loadOptions struct {
	find Finder
	// postpones leaves large photos unread, and keeps their small copies in the folder cache.
	postpones bool
	cache     string
	// glancing leaves every image but the plain sheet undecoded.
	glancing bool
}

func newLoader(dir files.Path, base *Theme) *loader {
	doc := &yamlfile.Doc{File: dir.String()}
	return &loader{dir: dir, doc: doc, problems: &doc.Problems, named: map[string]string{}, theme: &Theme{
		Name: i18n.Raw(dir.Base()), Colors: base.Colors, tile: base.tile, background: base.background,
		file: dir.String(), cell: defaultCell, smooth: true, skin: skin.Default,
		marks: map[string]func() *image.RGBA{}, sounds: map[string]Sound{},
	}}
}

func (l *loader) failed(p files.Path, err error) bool {
	if err != nil {
		l.problems.Add(diag.From(p.String(), err))
	}
	return err != nil
}

// leaveOut is failed for a file that the theme can do without.
func (l *loader) leaveOut(p files.Path, err error) bool {
	if err != nil {
		problem := diag.From(p.String(), err)
		l.problems.Warn(problem.File, problem.Line, i18n.M("%s, so it is left out", problem.Cause), problem.Fix)
	}
	return err != nil
}

// open gives nil after reporting a problem.
func (l *loader) open(p files.Path) *imagefile.File {
	file, err := imagefile.Open(p)
	l.failed(p, err)
	return file
}

// decode gives nil after reporting a problem.
func (l *loader) decode(p files.Path) (img *image.RGBA, lossy bool) {
	file := l.open(p)
	if file == nil {
		return nil, false
	}
	decoded, err := file.Decode()
	if l.failed(p, err) {
		return nil, false
	}
	return imagefile.RGBA(decoded), file.Lossy
}

// intact has the sums of the files that have decoded well. It grows by a few bytes a save.
var intact sync.Map

// verify decodes a file on disk at once, as it may be half saved. Others wait, so that the
// game starts quickly, and so do those that a reload finds unchanged.
func (l *loader) verify(p files.Path, file *imagefile.File, decode func() error) {
	if _, onDisk := p.OnDisk(); !onDisk || l.glancing {
		l.theme.deferred = append(l.theme.deferred, decode)
		return
	}
	sum := file.Sum()
	if _, known := intact.Load(sum); !known && !l.failed(p, decode()) {
		intact.Store(sum, true)
	}
}

// loadLoneSheet reads a sheet with the mask and background that are named after it.
func (l *loader) loadLoneSheet(p files.Path) {
	l.dir, l.theme.Name = p.Dir(), i18n.Raw(p.Stem())
	found := surveySources([]files.Path{p})
	found.atlases = atlasesFor(found.pictures)
	l.gather(found, cutting{})
	l.guessSmooth()
	nameSources(l.theme.pictures)
	l.takeBackground(found)
}
