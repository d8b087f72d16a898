package content

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/assets"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
)

const (
	newestFormat = 1
	lastPosition = 9999
)

var (
	unlockNames = []string{"all", "in-order"}
	// manifestNames includes what Notepad makes of the name.
	manifestNames = []string{"pack.yaml", "pack.yml", "pack.yaml.txt"}
)

// ManifestKeys lists the keys of pack.yaml.
func ManifestKeys() []string {
	return []string{"format", "title", "intro", "icon", "picture", "position", "levels", "unlock"}
}

// manifest is a pack.yaml. The zero value is that of a pack with none.
type manifest struct {
	file         string
	title, intro i18n.Message
	icon         string
	picture      files.Path
	pictureSaved int64
	position     int
	order        []*yamlfile.Node
	inOrder      bool
}

// rank puts packs with no position after those with one.
func (m manifest) rank() int { return cmp.Or(m.position, lastPosition+1) }

func isManifest(p files.Path) bool { return slices.Contains(manifestNames, strings.ToLower(p.Base())) }

func hasManifest(dir files.Path) bool { return slices.ContainsFunc(dir.List(), isManifest) }

// readManifest keeps all that it can understand, so that a slip does not hide a pack's levels.
func readManifest(p files.Path) (manifest, diag.List) {
	m := manifest{file: p.String()}
	text, err := p.ReadText()
	if err != nil {
		return m, diag.List{diag.From(m.file, err)}
	}
	doc := yamlfile.Parse(m.file, text)
	if doc.Root == nil {
		return m, doc.Problems
	}
	for _, entry := range doc.Root.Entries {
		if yamlfile.Word(entry.Key) == "format" && !doc.Format(entry.Value, newestFormat) {
			return m, doc.Problems
		}
	}
	fields := doc.Fields(doc.Root, ManifestKeys()...)
	if n := fields["title"]; n != nil {
		m.title = i18n.Variants(doc.Translations(n))
	}
	if n := fields["intro"]; n != nil {
		m.intro = i18n.Variants(doc.Translations(n))
	}
	if n := fields["icon"]; n != nil {
		icons := assets.IconNames()
		if index, known := doc.Choice(n, icons...); known {
			m.icon = icons[index]
		}
	}
	if n := fields["picture"]; n != nil {
		m.readPicture(doc, n, p.Dir())
	}
	if n := fields["position"]; n != nil {
		m.position, _ = doc.Int(n, 1, lastPosition)
	}
	if n := fields["unlock"]; n != nil {
		index, _ := doc.Choice(n, unlockNames...)
		m.inOrder = index == 1
	}
	if n := fields["levels"]; n != nil {
		if n.Kind != yamlfile.List {
			doc.Expected(n, i18n.M("a list of names, such as [first, second]"))
		}
		for _, item := range n.Items {
			if _, ok := doc.Text(item); ok {
				m.order = append(m.order, item)
			}
		}
	}
	return m, doc.Problems.Sorted()
}

func (m *manifest) readPicture(doc *yamlfile.Doc, n *yamlfile.Node, dir files.Path) {
	name, ok := doc.Text(n)
	if !ok {
		return
	}
	picture := dir.Join(name)
	if _, err := imagefile.Open(picture); err != nil {
		doc.Error(n, i18n.M("the picture %s cannot be read", diag.Quote(name)), i18n.M("name a PNG or JPEG file that lies beside this one"))
		return
	}
	m.picture, m.pictureSaved = picture.Traced(nil), picture.Saved().UnixNano()
}

// applyManifest puts the levels and chapters that the manifest lists first, in its order.
func (p *Pack) applyManifest() {
	m := p.manifest
	p.Title, p.Intro, p.Icon, p.InOrder = m.title, m.intro, m.icon, m.inOrder
	p.Picture, p.PictureSaved = m.picture, m.pictureSaved
	if p.Title.String() == "" {
		p.Title = i18n.Raw(path.Base(p.Name))
	}
	var known []string
	for _, level := range p.Levels {
		known = append(known, path.Base(level.Name))
	}
	for _, chapter := range p.Packs {
		known = append(known, path.Base(chapter.Name))
	}
	places := map[string]int{}
	for place, item := range m.order {
		index := listedAs(known, item.Text)
		switch {
		case index < 0:
			p.Problems.Error(m.file, item.Line, i18n.M("the pack has no level called %s", diag.Quote(item.Text)), diag.Suggest(item.Text, known))
		case places[known[index]] != 0:
			p.Problems.Warn(m.file, item.Line, i18n.M("%s is listed twice", diag.Quote(item.Text)), i18n.M("keep one of the two"))
		default:
			places[known[index]] = place - len(m.order)
		}
	}
	slices.SortStableFunc(p.Levels, func(a, b Entry) int { return places[path.Base(a.Name)] - places[path.Base(b.Name)] })
	slices.SortStableFunc(p.Packs, func(a, b *Pack) int { return places[path.Base(a.Name)] - places[path.Base(b.Name)] })
}

// listedAs finds a name that may be typed as a file's, and in another case.
func listedAs(known []string, typed string) int {
	if index := slices.Index(known, typed); index >= 0 {
		return index
	}
	file := files.Disk(files.Slashed(typed))
	return slices.IndexFunc(known, func(name string) bool {
		return strings.EqualFold(name, file.Base()) || slices.Contains(levelEndings, file.Ext()) && strings.EqualFold(name, file.Stem())
	})
}
