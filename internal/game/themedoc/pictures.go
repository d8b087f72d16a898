package themedoc

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"path"
	"slices"
	"strconv"

	"lianliankan/internal/imagefile"
	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
)

// picturesFolder has the pictures that the studio adds, where none is taken for a sheet or a background.
const picturesFolder = "pictures"

// Pictures is a theme's pictures in an Edit. Their places count from 0. A place that does not exist
// leaves the lists as they are, since a screen may still show pictures that the theme no longer has.
type Pictures struct {
	edit           *Edit
	cell           image.Point
	shown, leftOut []*yamlfile.Node
	missed         bool
}

func (p *Pictures) has(list []*yamlfile.Node, place int) bool {
	p.missed = p.missed || place < 0 || place >= len(list)
	return !p.missed
}

// Pictures changes the pictures of the theme, whose parts must be those of the document as it is.
func (e *Edit) Pictures(parts themeparts.Parts, change func(*Pictures)) {
	p := &Pictures{edit: e, cell: parts.Cell, shown: itemsOf(parts.Pictures), leftOut: itemsOf(parts.LeftOut)}
	if parts.Borrowed && e.root.Get("pictures-from") == nil { // those only stand in for pictures of its own
		p.shown, p.leftOut = nil, nil
	}
	if len(parts.Pictures) == 0 { // the theme does not load, which must not cost it its lists
		p.shown, p.leftOut = e.items("pictures"), e.items("leave-out")
	}
	before := slices.Concat(p.shown, p.leftOut)
	change(p)
	if p.missed {
		return
	}
	e.Set("pictures", listOf(withoutPlainTail(p.shown)))
	e.Set("leave-out", listOf(p.leftOut))
	for _, item := range before {
		if source := sourceOf(item); path.Dir(source) == picturesFolder && !mentions(e.root, source) {
			e.retire(source)
		}
	}
}

func (e *Edit) items(key string) []*yamlfile.Node {
	if list := e.root.Get(key); list != nil {
		return slices.Clone(list.Items)
	}
	return nil
}

func itemsOf(pictures []*themeparts.Picture) []*yamlfile.Node {
	items := make([]*yamlfile.Node, len(pictures))
	for i, p := range pictures {
		if _, err := strconv.Atoi(p.Source); p.Item != nil {
			items[i] = p.Item
		} else if err == nil {
			items[i] = yamlfile.NewValue(p.Source)
		} else {
			items[i] = yamlfile.NewText(p.Source)
		}
	}
	return items
}

func sourceOf(item *yamlfile.Node) string {
	if item.Kind == yamlfile.Map {
		return textOf(item.Get("from"))
	}
	return item.Text
}

func listOf(items []*yamlfile.Node) *yamlfile.Node {
	if len(items) == 0 {
		return nil
	}
	return yamlfile.NewList(items...)
}

// withoutPlainTail leaves out the last cells where they are in the sheet's order, as they then follow unlisted.
func withoutPlainTail(items []*yamlfile.Node) []*yamlfile.Node {
	end, next := len(items), math.MaxInt
	for ; end > 0; end-- {
		n, isNumber := yamlfile.ParseInt(items[end-1].Text)
		if !isNumber || n >= next || slices.ContainsFunc(items[:end-1], func(item *yamlfile.Node) bool { return mentions(item, items[end-1].Text) }) {
			break
		}
		next = n
	}
	return items[:end]
}

// store gives the item of a new file. A photo is cropped to fill its tile.
func (p *Pictures) store(file File) *yamlfile.Node {
	item := yamlfile.NewText(p.edit.add(path.Join(picturesFolder, file.Name), file.Data))
	photo, err := jpeg.DecodeConfig(bytes.NewReader(file.Data))
	if err != nil || p.cell == (image.Point{}) {
		return item
	}
	across, down := photo.Height*p.cell.X, photo.Width*p.cell.Y
	size := image.Pt(max(min((100*across+down/2)/down, 100), 1), max(min((100*down+across/2)/across, 100), 1))
	if size == image.Pt(100, 100) {
		return item
	}
	return withCrop(item, image.Rectangle{Max: size}.Add(image.Pt(100, 100).Sub(size).Div(2)))
}

// Add puts pictures after the last.
func (p *Pictures) Add(added ...File) {
	for _, file := range added {
		p.shown = append(p.shown, p.store(file))
	}
}

// Replace puts a file in a picture's place. A picture that the studio did not add is left out, and can be put back.
func (p *Pictures) Replace(place int, file File) {
	if !p.has(p.shown, place) {
		return
	}
	if old := p.shown[place]; path.Dir(sourceOf(old)) != picturesFolder {
		p.leftOut = append(p.leftOut, old)
	}
	p.shown[place] = p.store(file)
}

// Move takes a picture to another place.
func (p *Pictures) Move(from, to int) {
	if !p.has(p.shown, from) || !p.has(p.shown, to) {
		return
	}
	item := p.shown[from]
	p.shown = slices.Insert(slices.Delete(p.shown, from, from+1), to, item)
}

// LeaveOut stops a picture from being dealt, and keeps it. The only one stays.
func (p *Pictures) LeaveOut(place int) {
	if !p.has(p.shown, place) || !p.has(p.shown, 1) {
		return
	}
	p.leftOut = append(p.leftOut, p.shown[place])
	p.shown = slices.Delete(p.shown, place, place+1)
}

// PutBack makes a picture that was left out the last.
func (p *Pictures) PutBack(place int) {
	if !p.has(p.leftOut, place) {
		return
	}
	p.shown = append(p.shown, p.leftOut[place])
	p.leftOut = slices.Delete(p.leftOut, place, place+1)
}

// Crop shows only an area of a picture, in per cent. An empty one takes the crop away.
func (p *Pictures) Crop(place int, area image.Rectangle) {
	if p.has(p.shown, place) {
		p.shown[place] = withCrop(p.shown[place], area)
	}
}

func withCrop(item *yamlfile.Node, area image.Rectangle) *yamlfile.Node {
	if item.Kind != yamlfile.Map {
		item = (*yamlfile.Node)(nil).With("from", item)
	}
	item = item.With("crop", areaNode(area))
	if len(item.Entries) == 1 && item.Get("from") != nil {
		return item.Get("from")
	}
	return item
}

// areaNode writes [left, top, width, height], or gives nil for an empty area.
func areaNode(area image.Rectangle) *yamlfile.Node {
	if area.Empty() {
		return nil
	}
	var numbers []*yamlfile.Node
	for _, n := range []int{area.Min.X, area.Min.Y, area.Dx(), area.Dy()} {
		numbers = append(numbers, yamlfile.NewValue(strconv.Itoa(n)))
	}
	return yamlfile.NewList(numbers...)
}

// Borrow takes the pictures of another theme, or of none if name is "". The studio's added pictures stay.
func (e *Edit) Borrow(name string) {
	e.forgetCells()
	e.Set("pictures-from", nil)
	if name != "" {
		e.Set("pictures-from", yamlfile.NewText(name))
	}
}

// forgetCells takes the cells out of the lists, for when their numbers come to mean others.
func (e *Edit) forgetCells() {
	for _, key := range []string{"pictures", "leave-out"} {
		e.Set(key, listOf(slices.DeleteFunc(e.items(key), func(item *yamlfile.Node) bool { return !imagefile.IsImage(sourceOf(item)) })))
	}
	e.Set("count", nil)
}
