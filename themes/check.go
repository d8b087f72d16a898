package themes

import (
	"image"
	"strconv"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
	"lianliankan/themes/internal/likeness"
	"lianliankan/themes/internal/pixels"
)

// Check finds what makes a loaded theme hard to play with: a wrong cut, blank pictures, pictures
// that are easily confused, sharper sheets that are out of date, and words of poor contrast. These
// are warnings. The only errors are damaged images that Load left undecoded.
func Check(t *Theme) diag.List {
	return t.check(func(c themeparts.Confusion, problems *diag.List) {
		problems.Warn(t.pictures[c.Second-1].file(), 0, c.Why, i18n.M("change the shape or the brightness of one of them"))
	})
}

func (t *Theme) check(confused func(themeparts.Confusion, *diag.List)) diag.List {
	problems := append(t.damage(), t.checkContrast()...)
	for _, judge := range t.doubts {
		problems.Add(judge()...)
	}
	view := func(img *image.RGBA) *likeness.View {
		return likeness.Of(pixels.Fit(img, likeness.Size, true), t.FaceColor())
	}
	empty := view(pixels.New(likeness.Size))
	views := make([]*likeness.View, t.Count()) // nil for a blank picture
	for i, p := range t.pictures {
		own := view(p.versions[0].pixels())
		switch {
		case p.blank:
			problems.Warn(p.file(), 0, i18n.M("picture %d is blank", i+1), i18n.M("draw it, close the gap, or lower the count"))
			continue
		case likeness.Compare(own, empty) <= likeness.Alike:
			problems.Warn(p.file(), 0, i18n.M("picture %d hardly shows on the tile", i+1), i18n.M("give it an outline, or change the tile's face colour"))
		}
		for _, sharper := range p.versions[1:] {
			if img := sharper.pixels(); img != nil && likeness.Redrawn(own, view(img)) {
				problems.Warn(sharper.file, 0, i18n.M("picture %d differs from the one in %s", i+1, diag.Quote(files.Disk(p.file()).Base())),
					i18n.M("export it again from the same drawing, or delete it"))
			}
		}
		views[i] = own
		if twin, verdict := closest(own, views[:i]); verdict != likeness.Distinct {
			confused(themeparts.Confusion{First: twin + 1, Second: i + 1, Why: confusion(verdict, t.pictureName(twin, p.file()), t.pictureName(i, p.file()))}, &problems)
		}
	}
	return problems
}

// damage decodes what Load did not.
func (t *Theme) damage() diag.List {
	var problems diag.List
	for _, decode := range t.deferred {
		if err := decode(); err != nil {
			problems.Add(diag.From(t.file, err))
		}
	}
	return problems
}

// closest finds the first of the views that is most like own.
func closest(own *likeness.View, others []*likeness.View) (index int, verdict likeness.Verdict) {
	verdict = likeness.Distinct
	for i, other := range others {
		if other == nil {
			continue
		}
		if v := likeness.Compare(own, other); v < verdict {
			index, verdict = i, v
		}
	}
	return index, verdict
}

// pictureName adds a picture's name, or its file if that is not the file being reported.
func (t *Theme) pictureName(index int, reported string) i18n.Message {
	if name := t.pictures[index].name; name != "" {
		return i18n.M("%d (%s)", index+1, diag.Quote(name))
	}
	if file := t.pictures[index].file(); file != reported {
		return i18n.M("%d (%s)", index+1, files.Disk(file).Base())
	}
	return i18n.Raw(strconv.Itoa(index + 1))
}

func confusion(verdict likeness.Verdict, first, second i18n.Message) i18n.Message {
	switch verdict {
	case likeness.Same:
		return i18n.M("pictures %s and %s are the same", first, second)
	case likeness.AlikeWithoutRed:
		return i18n.M("pictures %s and %s are easy to confuse with red-green colour blindness (protanopia)", first, second)
	case likeness.AlikeWithoutGreen:
		return i18n.M("pictures %s and %s are easy to confuse with red-green colour blindness (deuteranopia)", first, second)
	case likeness.AlikeWithoutBlue:
		return i18n.M("pictures %s and %s are easy to confuse with blue-yellow colour blindness (tritanopia)", first, second)
	}
	return i18n.M("pictures %s and %s are easy to confuse", first, second)
}
