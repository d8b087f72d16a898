package content

import (
	"cmp"
	"reflect"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// Mine is the name of the pack that loose levels form.
const Mine = "mine"

// Pack is a folder or zip of levels, or a chapter of one.
type Pack struct {
	Name         string
	Title, Intro i18n.Message
	Icon         string
	// Picture, if any, stands for a chapter on its pack's map. PictureSaved tells its versions apart.
	Picture      files.Path
	PictureSaved int64
	// InOrder packs open each level and chapter only once the one before is won.
	InOrder bool
	// Levels are played before the chapters in Packs.
	Levels []Entry
	Packs  []*Pack
	// Problems are those of the pack itself, not of its levels or chapters.
	Problems diag.List

	path     files.Path
	manifest manifest
	// whole packs replace one of the same name in a later root; others are laid over it.
	whole bool
	// all is kept for a pack of a catalog, as menus ask for it in each frame.
	all []Entry
}

// All lists the levels of the pack and its chapters, in the order of play. The list is not to be changed.
func (p *Pack) All() []Entry {
	if p.all != nil {
		return p.all
	}
	var all []Entry
	for _, pack := range flatten(p) {
		all = append(all, pack.Levels...)
	}
	return all
}

// IsMap reports whether the pack is shown as a map: it holds only chapters, and each has a picture.
func (p *Pack) IsMap() bool {
	return len(p.Levels) == 0 && len(p.Packs) > 0 && !slices.ContainsFunc(p.Packs, func(chapter *Pack) bool { return chapter.Picture.IsZero() })
}

// AllProblems lists the problems of the pack and its chapters.
func (p *Pack) AllProblems() diag.List {
	var all diag.List
	for _, pack := range flatten(p) {
		all.Add(pack.Problems...)
	}
	return all
}

// flatten lists packs, each followed by its chapters.
func flatten(packs ...*Pack) []*Pack {
	var all []*Pack
	for _, pack := range packs {
		all = append(append(all, pack), flatten(pack.Packs...)...)
	}
	return all
}

// Catalog is what the roots held at one moment. A pack that cannot be opened is listed
// with its Problems and no levels.
type Catalog struct {
	Packs  []*Pack
	Themes []Entry

	// rank is the place, among the roots, of the one that each file came from.
	rank map[string]int
	// levels and places spare the menus a search in each frame.
	levels []Entry
	places map[string]place
}

// place is where a level stands: its innermost and outermost packs, and the levels after it in that.
type place struct {
	Entry
	pack, top *Pack
	later     []Entry
}

func (c *Catalog) index() {
	for _, pack := range flatten(c.Packs...) {
		pack.all = slices.Clip(pack.All())
	}
	c.levels = slices.Clip((&Pack{Packs: c.Packs}).All())
	c.places = make(map[string]place, len(c.levels))
	for _, top := range c.Packs {
		later := top.all
		for _, pack := range flatten(top) {
			for _, level := range pack.Levels {
				later = later[1:]
				if _, known := c.places[level.Name]; !known {
					c.places[level.Name] = place{level, pack, top, later}
				}
			}
		}
	}
}

// Levels lists every level, in the order of the menus. The list is not to be changed.
func (c *Catalog) Levels() []Entry { return c.levels }

// Level gives the level with exactly this name.
func (c *Catalog) Level(name string) (Entry, bool) {
	at, found := c.places[name]
	return at.Entry, found
}

// Next gives the level after this one, continuing into the next chapter but not into another pack.
func (c *Catalog) Next(levelName string) (Entry, bool) {
	if later := c.places[levelName].later; len(later) > 0 {
		return later[0], true
	}
	return Entry{}, false
}

// EndedBy gives the pack that is played in order up to this level, its last of several, or nil.
func (c *Catalog) EndedBy(levelName string) *Pack {
	if at, found := c.places[levelName]; found && len(at.later) == 0 && at.top.InOrder && len(at.top.all) > 1 {
		return at.top
	}
	return nil
}

// PackOf gives the innermost pack that holds a level, or nil.
func (c *Catalog) PackOf(levelName string) *Pack { return c.places[levelName].pack }

// Pack gives the pack or chapter with exactly this name, or nil.
func (c *Catalog) Pack(name string) *Pack { return packNamed(flatten(c.Packs...), name) }

func packNamed(packs []*Pack, name string) *Pack {
	if index := slices.IndexFunc(packs, func(pack *Pack) bool { return pack.Name == name }); index >= 0 {
		return packs[index]
	}
	return nil
}

func indexOf(entries []Entry, name string) int {
	return slices.IndexFunc(entries, func(entry Entry) bool { return entry.Name == name })
}

// addEntries appends those whose names are not taken.
func addEntries(entries []Entry, later ...Entry) []Entry {
	taken := make(map[string]bool, len(entries))
	for _, entry := range entries {
		taken[entry.Name] = true
	}
	for _, entry := range later {
		if !taken[entry.Name] {
			taken[entry.Name], entries = true, append(entries, entry)
		}
	}
	return entries
}

// addPack puts a pack from a later root under those already found.
func addPack(packs []*Pack, later *Pack) []*Pack {
	earlier := packNamed(packs, later.Name)
	if earlier == nil {
		return append(packs, later)
	}
	if !earlier.whole {
		earlier.Levels = addEntries(earlier.Levels, later.Levels...)
		for _, chapter := range later.Packs {
			earlier.Packs = addPack(earlier.Packs, chapter)
		}
		earlier.manifest, earlier.whole = later.manifest, later.whole
		earlier.Problems.Add(later.Problems...)
	}
	return packs
}

// arrange applies the manifests, once every root has had its say.
func arrange(packs []*Pack) {
	slices.SortStableFunc(packs, func(a, b *Pack) int {
		return cmp.Or(cmp.Compare(a.manifest.rank(), b.manifest.rank()), files.CompareNatural(a.Name, b.Name))
	})
	for _, pack := range packs {
		arrange(pack.Packs)
		slices.SortStableFunc(pack.Levels, func(a, b Entry) int { return files.CompareNatural(a.Name, b.Name) })
		pack.applyManifest()
	}
}

// Same reports whether two catalogs would show the same in the menus.
func (c *Catalog) Same(other *Catalog) bool {
	sameEntry := func(a, b Entry) bool { return a.Name == b.Name && a.Path.String() == b.Path.String() }
	return slices.EqualFunc(c.Themes, other.Themes, sameEntry) &&
		slices.EqualFunc(flatten(c.Packs...), flatten(other.Packs...), func(a, b *Pack) bool {
			return a.Name == b.Name && a.Icon == b.Icon && a.Picture.String() == b.Picture.String() && a.PictureSaved == b.PictureSaved &&
				a.InOrder == b.InOrder && a.Problems.String() == b.Problems.String() &&
				reflect.DeepEqual(a.Title, b.Title) && reflect.DeepEqual(a.Intro, b.Intro) && slices.EqualFunc(a.Levels, b.Levels, sameEntry)
		})
}
