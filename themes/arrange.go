package themes

import (
	"image"
	"slices"
	"strconv"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/sheet"
)

// arrangement is the keys `pictures` and `leave-out`, which order, crop and add to the stock:
// the pictures that a theme's sheet and folder give.
type arrangement struct {
	listed, leftOut []listing
	files           []files.Path
}

// listing is one item of either list.
type listing struct {
	node             *yamlfile.Node
	from, frames, ms *yamlfile.Node
	name             string
	crop             image.Rectangle // in per cent
}

// readArrangement names the files in the lists, so that the folder's survey finds no other use for them.
func (l *loader) readArrangement(values fields) (a arrangement) {
	a.listed, a.leftOut = l.readListings(values["pictures"]), l.readListings(values["leave-out"])
	for i, item := range slices.Concat(a.listed, a.leftOut) {
		// A picture that is left out may since have been deleted.
		if item.from == nil || !imagefile.IsImage(item.from.Text) || i >= len(a.listed) && !l.dir.Join(item.from.Text).IsFile() {
			continue
		}
		before := len(*l.problems)
		if p, found := l.namedFile(item.from); found {
			a.files = append(a.files, p)
		}
		// A picture that is missing costs only itself.
		for i := before; i < len(*l.problems); i++ {
			(*l.problems)[i].Severity = diag.Warning
		}
	}
	for _, item := range slices.Concat(a.listed, a.leftOut) {
		if item.frames != nil && item.frames.Kind != yamlfile.List {
			l.namedFile(item.frames)
		}
	}
	return a
}

func (l *loader) readListings(n *yamlfile.Node) (listings []listing) {
	switch {
	case n == nil:
		return nil
	case n.Kind == yamlfile.Scalar:
		return []listing{{node: n, from: n, crop: wholePicture}}
	case n.Kind == yamlfile.Map || len(n.Items) > mostPictures:
		l.doc.Expected(n, i18n.M("a list of up to %d cell numbers, names or files", mostPictures))
		return nil
	}
	for _, item := range n.Items {
		given := fields{"from": item}
		if item.Kind != yamlfile.Scalar {
			given = l.doc.Fields(item, keyNames(listingKeys)...)
		}
		own := listing{node: item, from: given["from"], frames: given["frames"], ms: given["ms"], crop: l.readCrop(given["crop"])}
		if given["name"] != nil {
			own.name, _ = l.doc.Text(given["name"])
		}
		if item.Kind == yamlfile.Map && own.from == nil && own.frames == nil {
			l.doc.Error(item, i18n.M("this picture has neither `from` nor `frames`"), i18n.M("give its cell's number, its name or its file as `from`"))
		}
		listings = append(listings, own)
	}
	return listings
}

// stock finds pictures by what the lists call them, and notes which have been asked for.
type stock struct {
	*loader
	pictures []picture
	byFile   map[string]picture
	asked    map[int]bool
}

func (s stock) find(n *yamlfile.Node) (picture, bool) {
	if imagefile.IsImage(n.Text) {
		p, found := s.byFile[foldPath(n.Text)]
		return p, found
	}
	index := slices.IndexFunc(s.pictures, func(p picture) bool { return p.source == n.Text })
	if number, isNumber := yamlfile.ParseInt(n.Text); index < 0 && isNumber && number <= len(s.pictures) {
		index = number - 1
	}
	if index < 0 {
		return picture{}, false
	}
	s.asked[index] = true
	return s.pictures[index], true
}

// take is find for a picture that should be there. A sheet that has lost one still gives the others.
func (s stock) take(n *yamlfile.Node) (picture, bool) {
	p, found := s.find(n)
	if n.Kind != yamlfile.Scalar {
		s.doc.Expected(n, i18n.M("a cell's number, a name or a file"))
	} else if !found && !imagefile.IsImage(n.Text) {
		var names []string
		for _, other := range s.pictures {
			names = append(names, other.source)
		}
		fix := i18n.M("use a number from 1 to %d, or remove it", len(s.pictures))
		if closest, alike := diag.Closest(n.Text, names); alike && !isNumber(n) {
			fix = i18n.M("did you mean %s?", diag.Quote(closest))
		}
		s.problems.Warn(s.doc.File, n.Line, i18n.M("there is no picture %s", diag.Quote(n.Text)), fix)
	}
	return p, found
}

// arrange puts the listed pictures first, and after them the rest of the stock that is not left out.
func (l *loader) arrange(a arrangement) {
	nameSources(l.theme.pictures)
	s := stock{l, l.theme.pictures, map[string]picture{}, map[int]bool{}}
	if len(a.files) > 0 {
		for _, p := range l.loosePictures(a.files, survey{}, sheet.Layout{}) {
			p.source = l.named[p.file()]
			s.byFile[foldPath(p.source)] = p
		}
	}
	var arranged []picture
	for _, item := range a.listed {
		if p, found := s.pictureOf(item); found {
			arranged = append(arranged, p)
		}
	}
	for _, item := range a.leftOut {
		if item.from != nil {
			if _, there := s.find(item.from); !there {
				continue
			}
		}
		if p, found := s.pictureOf(item); found {
			l.leftOut = append(l.leftOut, p)
		}
	}
	for i, p := range s.pictures {
		if !s.asked[i] {
			arranged = append(arranged, p)
		}
	}
	l.theme.pictures = arranged
	if len(arranged) > mostPictures {
		l.tooMany(l.theme.file, len(arranged))
	}
}

// nameSources gives each picture of a stock what the lists call it: its file, its name or its number.
func nameSources(pictures []picture) {
	uses := map[string]int{}
	for _, p := range pictures {
		uses[p.name]++
	}
	for i := range pictures {
		p := &pictures[i]
		if _, isNumber := yamlfile.ParseInt(p.name); p.source == "" && p.name != "" && uses[p.name] == 1 && !isNumber && !imagefile.IsImage(p.name) {
			p.source = p.name
		} else if p.source == "" {
			p.source = strconv.Itoa(i + 1)
		}
	}
}

func (s stock) pictureOf(item listing) (p picture, found bool) {
	if item.from != nil {
		p, found = s.take(item.from)
		if !found {
			return p, false
		}
	}
	if m := s.motionOf(item); len(m.frames) > 0 {
		if !found {
			p, found = m.picture(), true
			if item.frames.Kind != yamlfile.List {
				p.source = item.frames.Text
			}
		}
		p.motion = func() *motion { return m }
	}
	if !found {
		return p, false
	}
	p.item = item.node
	if item.name != "" {
		p.name = item.name
	}
	return s.cropped(p, item), true
}

func (s stock) motionOf(item listing) *motion {
	m := &motion{}
	switch {
	case item.frames == nil:
		return m
	case item.frames.Kind == yamlfile.List:
		for _, n := range item.frames.Items {
			if imagefile.IsImage(n.Text) {
				s.doc.Expected(n, i18n.M("a cell's number or name"))
			} else if frame, found := s.take(n); found {
				m.add(frame, 0)
			}
		}
	default:
		m = s.motionIn(item.frames)
	}
	if item.ms != nil {
		times := item.ms.Items
		if len(times) == 0 {
			times = []*yamlfile.Node{item.ms}
		}
		for i := range m.lasts {
			ms, _ := s.doc.Int(times[min(i, len(times)-1)], 1, 60_000)
			m.lasts[i] = time.Duration(max(ms, 1)) * time.Millisecond
		}
	}
	return m
}

// motionIn reads a GIF, or a row of frames that have the cell's proportions.
func (l *loader) motionIn(n *yamlfile.Node) *motion {
	m := &motion{}
	p, found := l.namedFile(n)
	if !found {
		return m
	}
	file := l.open(p)
	if file != nil && file.Animated() {
		m, _, err := gifMotion(file, sheet.Layout{})
		l.failed(p, err)
		return m
	}
	img, _ := l.decode(p)
	if img == nil {
		return m
	}
	size := img.Rect.Max
	row := sheet.Layout{Cell: image.Pt(max(size.Y*l.theme.cell.X/l.theme.cell.Y, 1), size.Y)}
	if !row.Divides(size) {
		l.doc.Error(n, i18n.M("%s is %s pixels, which is not a strip of frames of %s", diag.Quote(p.Base()), sizeText(size), sizeText(row.Cell)), i18n.M("put the frames side by side, in one row"))
		return m
	}
	for _, frame := range row.Cut(img) {
		m.add(plainPicture(p.String(), p.Saved(), frame, false), 0)
	}
	return m
}
