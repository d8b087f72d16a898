package themes

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/internal/base/yamlfile"
	"lianliankan/themes/internal/sheet"
)

// ImportOptions holds the flags of `game theme import` as they were typed. What is left
// empty is guessed.
type ImportOptions struct {
	Cell       string // 40x40, or 40
	Count      int
	Mask       string // a file on disk, right, below or none
	MaskOpaque string // white or black
	Key        string // a colour, or none
	Background string // a file on disk, or none
	Name       string // by default, that of the folder written
	Force      bool   // whether files may be overwritten
}

// Validate reports options that are wrong whatever the sources are. Import does so too.
func (o ImportOptions) Validate() diag.List {
	_, problems := o.cutting()
	return problems
}

func (o ImportOptions) cutting() (c cutting, problems diag.List) {
	require := func(ok bool, flag, typed string, wanted i18n.Message) {
		if !ok {
			problems.Error("", 0, i18n.M("%s cannot be %s", flag, diag.Quote(typed)), i18n.M("write %s", wanted))
		}
	}
	var ok bool
	if o.Cell != "" {
		c.Cell, ok = parseCell(o.Cell)
		require(ok, "--cell", o.Cell, wantedCell())
	}
	c.count = o.Count
	require(o.Count >= 0 && o.Count <= mostPictures, "--count", strconv.Itoa(o.Count), i18n.M("a whole number from %d to %d", 1, mostPictures))
	if o.Mask != "" && !c.setMask(o.Mask) {
		c.maskFile = files.Disk(o.Mask)
	}
	if o.MaskOpaque != "" {
		index := slices.Index(polarityNames, yamlfile.Word(o.MaskOpaque))
		c.Opaque = sheet.White + sheet.Polarity(index)
		require(index >= 0, "--mask-opaque", o.MaskOpaque, i18n.M("one of: %s", strings.Join(polarityNames, ", ")))
	}
	if c.NoKey = yamlfile.Word(o.Key) == "none"; o.Key != "" && !c.NoKey {
		c.Key, ok = parseKey(o.Key)
		require(ok, "--key", o.Key, wantedColor())
	}
	return c, problems
}

// Import writes a theme into the folder dir from sheets, masks, backgrounds, pictures and
// folders of them, and says what it decided. A source that has a manifest is copied as it is.
// Nothing is written if a source is at fault, or if a file is in the way and Force is not set.
func Import(sources []files.Path, dir string, opt ImportOptions) (decided []i18n.Message, problems diag.List) {
	c, problems := opt.cutting()
	if problems.HasErrors() {
		return nil, problems
	}
	l := newLoader(files.Disk(dir), &Theme{})
	var made map[string][]byte
	if finished, found := finishedTheme(sources); found {
		made = l.copyTheme(finished, opt)
	} else {
		made = l.convert(sources, c, opt)
	}
	if !l.problems.HasErrors() {
		l.write(made, opt.Force)
	}
	if l.problems.HasErrors() {
		return nil, *l.problems
	}
	return l.decided, *l.problems
}

// convert gives the files of a theme made from sources.
func (l *loader) convert(sources []files.Path, c cutting, opt ImportOptions) map[string][]byte {
	images := l.imagesOf(sources)
	if l.problems.HasErrors() {
		return nil
	}
	if len(sources) > 0 {
		l.theme.file = sources[0].String()
	}
	chosen := files.Disk(opt.Background)
	found := surveySources(slices.DeleteFunc(images, func(p files.Path) bool {
		return p.String() == chosen.String() || p.String() == c.maskFile.String()
	}))
	if yamlfile.Word(opt.Background) == "none" {
		found.backgrounds = nil
	} else if opt.Background != "" {
		found.backgrounds = []files.Path{chosen}
	}
	l.theme.cell = cmp.Or(c.Cell, defaultCell)
	l.gather(found, c)
	l.takeBackground(found)
	if l.problems.HasErrors() {
		return nil
	}
	if len(found.backgrounds) > 0 {
		l.decide(i18n.M("the background is %s (--background)", diag.Quote(found.backgrounds[0].Base())))
	}
	if c.count == 0 {
		l.dropBlanks()
	}
	return l.export(cmp.Or(strings.TrimSpace(opt.Name), l.dir.Base()))
}

func (l *loader) dropBlanks() {
	drawn := slices.DeleteFunc(slices.Clone(l.theme.pictures), func(p picture) bool { return p.blank })
	if dropped := len(l.theme.pictures) - len(drawn); dropped > 0 && len(drawn) > 0 {
		l.theme.pictures = drawn
		l.decide(i18n.N(dropped, "%d blank picture is left out (--count)", "%d blank pictures are left out (--count)", dropped))
	}
}

// imagesOf opens the folders among sources. Files come in natural order, because systems
// hand over dropped files in any.
func (l *loader) imagesOf(sources []files.Path) []files.Path {
	var images []files.Path
	for _, p := range sources {
		switch {
		case p.IsDir():
			images = append(images, imagesUnder(p)...)
			l.skipUnreadable(p)
		case !p.IsFile():
			l.problems.Error(p.String(), 0, i18n.M("there is no such file"), p.SuggestSibling())
		case imagefile.IsImage(p.Base()):
			images = append(images, p)
		case !files.IsStray(p.Base()):
			l.skip(p)
		}
	}
	slices.SortFunc(images, func(a, b files.Path) int { return files.CompareNatural(a.String(), b.String()) })
	return slices.CompactFunc(images, func(a, b files.Path) bool { return a.String() == b.String() })
}

// skipUnreadable names the pictures in a folder that the game cannot read and has no copy of.
func (l *loader) skipUnreadable(dir files.Path) {
	readable := imagesIn(dir)
	for _, entry := range dir.List() {
		if slices.Contains([]string{".heic", ".heif", ".avif", ".tif", ".tiff", ".svg"}, entry.Ext()) &&
			!slices.ContainsFunc(readable, func(p files.Path) bool { return p.Stem() == entry.Stem() }) {
			l.skip(entry)
		}
	}
}

func (l *loader) skip(p files.Path) {
	l.problems.Warn(p.String(), 0, i18n.M("this file is left out, because the game cannot read its kind"), i18n.M("save it as PNG, JPEG, GIF, WebP or BMP"))
}

// imagesUnder looks one folder deeper if dir has no images of its own, as after unzipping.
func imagesUnder(dir files.Path) []files.Path {
	images := imagesIn(dir)
	if len(images) == 0 {
		for _, inner := range dir.List() {
			images = append(images, imagesIn(inner)...)
		}
	}
	return images
}

// sharpestScale is the smallest of 1, 2 and 4 at which no picture loses detail, or else 4.
func (t *Theme) sharpestScale() int {
	scale := 1
	for _, p := range t.pictures {
		size := p.versions[len(p.versions)-1].size
		for scale < 4 && !(image.Rectangle{Max: size}).In(image.Rectangle{Max: t.cell.Mul(scale)}) {
			scale *= 2
		}
	}
	return scale
}
