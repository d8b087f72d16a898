package themes

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/sheet"
)

// ImportOptions holds the flags of `game theme import` as they were typed. What is left
// empty is guessed.
type ImportOptions struct {
	Cell       string // 40x40, 40, or gaps
	Count      int
	Mask       string // a file on disk, right, below or none
	MaskOpaque string // white or black
	Key        string // a colour, or none
	Background string // a file on disk, or none
	Name       string // by default, that of the folder written
	Force      bool   // whether files may be overwritten
	Margin     string // 2, or 2x4
	Spacing    string // the same
	Atlas      string // a file on disk, or none
	Smooth     string // true or false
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
	c.Gaps = yamlfile.Word(o.Cell) == byGaps
	if o.Cell != "" && !c.Gaps {
		c.Cell, ok = parseCell(o.Cell)
		require(ok, "--cell", o.Cell, wantedCell())
	}
	if o.Margin != "" {
		c.Margin, c.HasMargin = parseGutter(o.Margin)
		require(c.HasMargin, "--margin", o.Margin, wantedGutter())
	}
	if o.Spacing != "" {
		c.Spacing, c.HasSpacing = parseGutter(o.Spacing)
		require(c.HasSpacing, "--spacing", o.Spacing, wantedGutter())
	}
	c.noAtlas = yamlfile.Word(o.Atlas) == "none"
	if o.Atlas != "" && !c.noAtlas {
		c.atlasFile = files.Disk(o.Atlas)
	}
	require(slices.Contains([]string{"", "true", "false"}, o.Smooth), "--smooth", o.Smooth, i18n.M("one of: %s", "true, false"))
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
	c.NoKey = yamlfile.Word(o.Key) == "none"
	if o.Key != "" && !c.NoKey {
		c.Key, ok = parseKey(o.Key)
		require(ok, "--key", o.Key, wantedColor())
	}
	return c, problems
}

// Converted is a theme that has been made from an artist's files, and not yet written.
type Converted struct {
	// Files are by their paths in the theme's folder. They are nil if any problem is an error.
	Files    map[string][]byte
	Decided  []i18n.Message
	Problems diag.List
	// Unsure is set where the user has to say how a sheet is cut.
	Unsure bool
}

// Convert makes a theme, which is called name unless the options say otherwise, from sheets,
// atlases, masks, backgrounds, pictures, marks, sounds and folders of them. A source that has a
// manifest is copied as it is. A file that cannot be read is left out, and named.
func Convert(sources []files.Path, name string, opt ImportOptions) Converted {
	c, problems := opt.cutting()
	if problems.HasErrors() {
		return Converted{Problems: problems}
	}
	l := newImporter(files.Disk(name))
	var made map[string][]byte
	if finished, found := finishedTheme(sources); found {
		made = l.copyTheme(finished, opt)
	} else {
		made = l.convert(sources, c, opt)
	}
	if l.problems.HasErrors() {
		return Converted{Problems: *l.problems, Unsure: l.unsure}
	}
	return Converted{Files: made, Decided: l.decided, Problems: *l.problems}
}

// Import writes what Convert makes into the folder dir, and says what it decided.
// Nothing is written after an error, or if a file is in the way and Force is not set.
func Import(sources []files.Path, dir string, opt ImportOptions) (decided []i18n.Message, problems diag.List) {
	converted := Convert(sources, dir, opt)
	l := newImporter(files.Disk(dir))
	l.problems.Add(converted.Problems...)
	if converted.Files != nil {
		l.write(converted.Files, opt.Force)
	}
	if l.problems.HasErrors() {
		return nil, *l.problems
	}
	return converted.Decided, *l.problems
}

// importer makes a theme's files out of an artist's, which it reads as a loader does.
type importer struct{ *loader }

func newImporter(dir files.Path) importer { return importer{newLoader(dir, &Theme{})} }

// convert gives the files of a theme made from sources.
func (l importer) convert(paths []files.Path, c cutting, opt ImportOptions) map[string][]byte {
	given := l.sortSources(paths)
	if l.problems.HasErrors() {
		return nil
	}
	if len(paths) > 0 {
		l.theme.file = paths[0].String()
	}
	found, made := given.survey(c, opt), l.takeExtras(given)
	l.theme.cell = cmp.Or(c.Cell, defaultCell)
	if skipped := l.skipUnreadable(given.unused); len(found.pictures)+len(found.atlases)+len(skipped) > 0 || len(made) == 0 {
		l.gather(found, c)
	}
	l.importBackground(found, opt.Background != "")
	if l.problems.HasErrors() {
		return nil
	}
	if c.count == 0 {
		l.dropBlanks()
	}
	l.theme.smooth = opt.Smooth != "false"
	if opt.Smooth == "" && arePixelArt(l.theme.pictures) {
		l.theme.smooth = false
		l.decide(i18n.M("the pictures are pixel art, and stay crisp (--smooth)"))
	}
	l.nameUnused(slices.Concat(given.unused, found.unused, found.backgrounds[min(1, len(found.backgrounds)):]))
	maps.Copy(made, l.export(cmp.Or(strings.TrimSpace(opt.Name), l.dir.Base())))
	return made
}

// survey sorts the images by their names, and as the flags say.
func (s sources) survey(c cutting, opt ImportOptions) survey {
	chosen := files.Disk(opt.Background)
	found := surveySources(slices.DeleteFunc(s.images, func(p files.Path) bool {
		return p.String() == chosen.String() || p.String() == c.maskFile.String()
	}))
	if yamlfile.Word(opt.Background) == "none" {
		found.backgrounds = nil
	} else if opt.Background != "" {
		found.backgrounds = []files.Path{chosen}
	}
	switch {
	case !c.atlasFile.IsZero():
		found.atlases = []files.Path{c.atlasFile}
	case c.noAtlas || c.isCutByHand() && len(found.pictures) > 0:
		found.unused = append(found.unused, s.atlases...)
	case len(s.atlases) > 0:
		found.atlases = slices.DeleteFunc(s.atlases, func(p files.Path) bool { _, scale := splitScale(p.Stem()); return scale > 1 && len(s.atlases) > 1 })
	default:
		found.atlases = atlasesFor(found.pictures)
	}
	return found
}

// importBackground goes without a damaged background, unless the user asked for it.
func (l importer) importBackground(found survey, asked bool) {
	if len(found.backgrounds) == 0 {
		return
	}
	p := found.backgrounds[0]
	file, err := imagefile.Open(p)
	if err == nil {
		_, err = decodeSmall(file)
	}
	if asked && l.failed(p, err) || l.leaveOut(p, err) {
		return
	}
	l.useBackground(p)
	l.decide(i18n.M("the background is %s (--background)", diag.Quote(p.Base())))
}

func (l importer) dropBlanks() {
	drawn := slices.DeleteFunc(slices.Clone(l.theme.pictures), func(p picture) bool { return p.blank })
	if dropped := len(l.theme.pictures) - len(drawn); dropped > 0 && len(drawn) > 0 {
		l.theme.pictures = drawn
		l.decide(i18n.N(dropped, "%d blank picture is left out (--count)", "%d blank pictures are left out (--count)", dropped))
	}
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
