package themes

import (
	"image"
	"image/color"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/themeparts"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

// Inspect is Open for the game's studio, which also needs to know what the theme is made of.
func Inspect(p files.Path, find Finder, cache string) (*Theme, themeparts.Parts, diag.List) {
	l := loadPath(p, loadOptions{find: find, postpones: true, cache: cache})
	theme, problems := l.finish()
	t := l.theme
	parts := themeparts.Parts{Pictures: t.describe(t.pictures), LeftOut: t.describe(l.leftOut), Borrowed: l.borrowed, Cell: t.cell, Smooth: t.smooth}
	if len(l.sheets) == 1 {
		parts.Sheet = l.sheets[0].describe(func(p files.Path) string { name, _ := nameWithin(l.dir, p.String()); return name })
	}
	if len(t.background.versions) > 0 {
		if name, own := nameWithin(l.dir, t.background.versions[0].Name); own && l.dir.Join(name).IsFile() {
			parts.Background = name
		}
	}
	if theme != nil {
		parts.Colors = t.colorsByKey()
		parts.Examine = func() (confusions []themeparts.Confusion, others diag.List) {
			others = t.check(func(c themeparts.Confusion, _ *diag.List) { confusions = append(confusions, c) })
			return confusions, others
		}
	}
	return theme, parts, problems
}

func (t *Theme) colorsByKey() map[string]color.NRGBA {
	colors := map[string]color.NRGBA{}
	for i, c := range []color.NRGBA{t.tile.Face, t.tile.Side, t.tile.Outline, t.tile.Hover, t.tile.Selected, t.tile.Hinted} {
		colors["tile."+tileKeys[i].name] = c
	}
	for _, role := range colorRoles {
		colors["colors."+role.name] = *role.in(&t.Colors)
	}
	if stops := t.background.gradient; len(stops) > 0 {
		colors["background.top"], colors["background.bottom"] = stops[0], stops[len(stops)-1]
	}
	return colors
}

func (t *Theme) describe(pictures []picture) []*themeparts.Picture {
	described := make([]*themeparts.Picture, len(pictures))
	for i, p := range pictures {
		whole := p
		if p.uncropped != nil {
			whole = *p.uncropped
		}
		described[i] = &themeparts.Picture{Source: p.source, Name: p.name, Item: p.item,
			Measure: func() (image.Point, image.Rectangle) {
				size := whole.versions[0].pixels().Rect.Max
				if p.crop.Empty() {
					return size, inPercent(pixels.Within(p.versions[0].pixels().Rect.Max, size), size)
				}
				return size, p.crop
			},
			Shown: func(box image.Point) image.Image { return p.fit(box, t.smooth) },
			Whole: func(box image.Point) image.Image { return whole.fit(box, t.smooth) }}
	}
	return described
}

// describe tells of the sheet with its files under the names that nameOf gives.
func (s cutSheet) describe(nameOf func(files.Path) string) *themeparts.Sheet {
	return &themeparts.Sheet{Cut: s.cut(nameOf), Image: s.img, Areas: s.areas, Guess: func() themeparts.Cut {
		guessed := s
		guessed.atlas, guessed.boxes = files.Path{}, nil
		guessed.layout, _ = sheet.Guess(s.img, sheet.Hints{Layout: sheet.Layout{Mask: s.layout.Mask, Lossy: s.layout.Lossy}})
		if guessed.layout.Cell == (image.Point{}) {
			guessed.layout = guessed.layout.WithCell(plausibleCell(s.img.Rect.Max))
		}
		return guessed.cut(nameOf)
	}}
}

func (s cutSheet) cut(nameOf func(files.Path) string) themeparts.Cut {
	l := s.layout
	cut := themeparts.Cut{Sheet: nameOf(s.path), Gaps: l.ByGaps(), Boxes: s.boxes, Cell: l.Cell, Margin: l.Margin, Spacing: l.Spacing, KeepInside: l.AroundOnly}
	if !s.atlas.IsZero() {
		cut.Atlas = nameOf(s.atlas)
	}
	for name, side := range sideNames {
		if l.MaskSide == side {
			cut.Mask = name
		}
	}
	if !s.mask.IsZero() {
		cut.Mask = nameOf(s.mask)
	}
	if l.Opaque != sheet.Unknown && cut.Mask != "" {
		cut.MaskOpaque = polarityNames[l.Opaque-sheet.White]
	}
	if l.Key != nil {
		cut.Key = colorText(*l.Key)
	}
	return cut
}
