package themes

import (
	"image"
	"maps"
	"slices"

	"lianliankan/internal/files"
	"lianliankan/internal/themeparts"
	"lianliankan/themes/internal/sheet"
)

// Sort tells the game's studio what some files are, as Convert would take them. A lone image that
// may be a sheet counts as one if keen, and otherwise only if it plainly is.
func Sort(paths []files.Path, keen bool) themeparts.Intake {
	l := newImporter(files.Path{})
	given := l.sortSources(paths)
	found := given.survey(cutting{}, ImportOptions{})
	intake := themeparts.Intake{Marks: given.marks, Sounds: given.sounds, Unused: slices.Concat(given.unused, found.unused)}
	if len(found.backgrounds) > 0 {
		intake.Background, intake.Unused = found.backgrounds[0], append(intake.Unused, found.backgrounds[1:]...)
	}
	for _, p := range found.atlases {
		if a, err := openAtlas(p, files.Path{}); !l.leaveOut(p, err) && (len(intake.Sheets) == 0 || slices.ContainsFunc(found.pictures, a.uses)) {
			found.pictures = slices.DeleteFunc(found.pictures, a.uses)
			if pictures := l.atlasPictures(a, cutting{}); pictures != nil {
				intake.Sheets = append(intake.Sheets, l.newAtlas(a, pictures))
			}
		}
	}
	keen = keen && len(found.pictures) == 1 && len(intake.Sheets) == 0
	for _, p := range found.pictures {
		if cut, isSheet := l.newSheet(p, found, keen); isSheet {
			intake.Sheets = append(intake.Sheets, cut)
		} else {
			intake.Pictures = append(intake.Pictures, p)
		}
	}
	intake.Problems = *l.problems
	return intake
}

func (l importer) newAtlas(a atlasFile, pictures []picture) themeparts.NewSheet {
	l.theme.smooth = !arePixelArt(pictures)
	made := themeparts.NewSheet{Cut: themeparts.Cut{Atlas: a.path.Base()}, Files: append(slices.Collect(maps.Values(a.images)), a.path), Pictures: l.theme.describe(pictures)}
	made.Crisp = !l.theme.smooth
	if len(a.images) == 1 {
		made.Cut.Sheet = made.Files[0].Base()
	}
	return made
}

func (l importer) newSheet(p files.Path, found survey, keen bool) (made themeparts.NewSheet, isSheet bool) {
	if len(found.pictures) > mostSheets || !keen && !mayBeSheet(p) {
		return made, false
	}
	// A file that cannot be read is reported when it is taken as a picture.
	trial := newLoader(files.Path{}, &Theme{})
	c := cutting{}.withMaskOf(p, found)
	img := trial.openSheet(p, &c)
	if img == nil {
		return made, false
	}
	said := c.Hints
	layout, doubt := sheet.Guess(img, said)
	switch known := layout.Cell != (image.Point{}) && layout.Fits(img); {
	case !keen && (!known || !isPlainlySheet(img, layout, said, doubt)):
		return made, false
	case !known:
		layout, made.Doubt = layout.WithCell(plausibleCell(img.Rect.Max)), nothingShows(img.Rect.Max)
	case doubt.Fault != sheet.NoFault:
		made.Doubt = doubtText(p, doubt)
	}
	c.Layout = layout
	pictures := slices.DeleteFunc(trial.cut(p, img, c), func(p picture) bool { return p.blank })
	made.Crisp = arePixelArt(pictures)
	trial.theme.smooth = !made.Crisp
	made.Cut, made.Pictures = cutSheet{path: p, mask: c.maskFile, layout: layout}.cut(files.Path.Base), trial.theme.describe(pictures)
	made.Files = []files.Path{p}
	if !c.maskFile.IsZero() {
		made.Files = append(made.Files, c.maskFile)
	}
	return made, true
}
