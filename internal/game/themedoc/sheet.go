package themedoc

import (
	"fmt"
	"image"
	"path"
	"slices"

	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
)

// cutValues gives the manifest's values for a cut, in the order in which they are written. Those that are "" are left out.
func cutValues(cut themeparts.Cut) [][2]string {
	var cell, margin, spacing, inside string
	switch {
	case cut.Atlas != "":
	case cut.Gaps:
		cell = "gaps"
	case cut.Cell != image.Point{}:
		cell = fmt.Sprintf("%dx%d", cut.Cell.X, cut.Cell.Y)
		if cut.Margin != (image.Point{}) {
			margin = themeparts.PairText(cut.Margin)
		}
		if cut.Spacing != (image.Point{}) {
			spacing = themeparts.PairText(cut.Spacing)
		}
	}
	if cut.KeepInside && cut.Key != "" {
		inside = "false"
	}
	return [][2]string{{"sheet", cut.Sheet}, {"atlas", cut.Atlas}, {"cell", cell}, {"margin", margin}, {"spacing", spacing},
		{"mask", cut.Mask}, {"mask-opaque", cut.MaskOpaque}, {"key", cut.Key}, {"key-inside", inside}}
}

// SetCut changes how the sheet is cut from how it was. With other cells, their order and crops are forgotten.
func (e *Edit) SetCut(before, after themeparts.Cut) {
	old := cutValues(before)
	for i, value := range cutValues(after) {
		if key := value[0]; value != old[i] || e.root.Get(key) == nil {
			e.SetWord(key, value[1])
		}
	}
	if !after.Gaps || after.Atlas != "" {
		after.Boxes = nil
	}
	reboxed := !slices.Equal(before.Boxes, after.Boxes)
	if reboxed {
		var items []*yamlfile.Node
		for _, box := range after.Boxes {
			items = append(items, areaNode(box))
		}
		e.Set("boxes", listOf(items))
	}
	if reboxed || before.Cell != after.Cell || before.Gaps != after.Gaps || before.Atlas != after.Atlas || before.Sheet != after.Sheet {
		e.forgetCells()
	}
}

// SetMask gives the sheet a mask of its own size.
func (e *Edit) SetMask(cut themeparts.Cut, mask File) {
	e.SetCut(cut, cut)
	e.SetFile("mask", mask)
	e.Set("mask-opaque", nil)
}

// RemoveSheet takes the sheet away, with its mask and its atlas.
func (e *Edit) RemoveSheet(cut themeparts.Cut) {
	e.SetCut(cut, cut)
	for _, value := range cutValues(cut) {
		e.Clear(value[0])
	}
	e.Set("boxes", nil)
	e.forgetCells()
}

// UnmakeSheet takes the sheet for one picture.
func (e *Edit) UnmakeSheet(parts themeparts.Parts) {
	if parts.Sheet == nil {
		return
	}
	cut := parts.Sheet.Cut
	whole := File{path.Base(cut.Sheet), e.content(cut.Sheet)}
	e.RemoveSheet(cut)
	p := &Pictures{edit: e, shown: e.items("pictures")}
	p.Add(whole)
	e.Set("pictures", listOf(p.shown))
	e.Set("smooth", nil)
}

// setSheet gives the theme a sheet, whose cut names its files. The theme must have none.
func (e *Edit) setSheet(cut themeparts.Cut, own []File, crisp bool) {
	e.Borrow("")
	// The files keep their names, so that the artist's next export replaces them.
	for _, file := range own {
		e.retire(file.Name)
	}
	for _, file := range own {
		if e.folder().Join(file.Name).IsFile() {
			free := e.freeName(file.Name)
			for _, name := range []*string{&cut.Sheet, &cut.Atlas, &cut.Mask} {
				if *name == file.Name {
					*name = free
				}
			}
			file.Name = free
		}
		e.write(file.Name, file.Data)
	}
	e.SetCut(themeparts.Cut{}, cut)
	e.Set("smooth", nil)
	if crisp {
		e.SetWord("smooth", "false")
	}
}

// Imply tells the document what its folder was guessed to mean. If it has no manifest, the first
// edit writes those guesses down, as less is guessed once there is one.
func (d *Document) Imply(parts themeparts.Parts) {
	if d.content(d.manifest) != nil {
		return
	}
	e := &Edit{root: &yamlfile.Node{Kind: yamlfile.Map}}
	e.SetWord("format", "1")
	switch {
	case parts.Sheet != nil && len(parts.Pictures) <= len(parts.Sheet.Areas):
		e.SetCut(themeparts.Cut{}, parts.Sheet.Cut)
	case !parts.Smooth && parts.Sheet == nil:
		e.SetWord("cell", themeparts.PairText(parts.Cell))
	}
	if !parts.Smooth && !parts.Borrowed {
		e.SetWord("smooth", "false")
	}
	d.implied, d.parsed.revision = e.root, 0
}
