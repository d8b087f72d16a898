package editor

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
)

// ImportOptions tune an import. The zero value suits any source.
type ImportOptions struct {
	// Width and Height are the most cells that a picture's silhouette takes: 18 and 12 if 0.
	Width, Height int
}

// Import gives the text of a level, ready to play, with the shape that readShape finds.
// The text is "" if any problem is an error.
func Import(source files.Path, options ImportOptions) (string, diag.List) {
	shape, problems := readShape(source, options)
	if problems.HasErrors() {
		return "", problems
	}
	if shape.count(Dealt)%2 == 1 {
		spare := spareTile(shape)
		shape = shape.with(Gap, spare)
		problems.Warn(source.String(), 0, i18n.M("the shape has an odd number of tiles, so the one at [%d, %d] is left out", spare.X, spare.Y), i18n.Message{})
	}
	name := files.Disk(source.Stem() + ".yaml")
	v, err := newVersion(newLocation(name, nil), "").with("name", yamlfile.NewText(source.Stem()))
	if err == nil {
		v, err = v.withPicturesFor(shape.count(Dealt))
	}
	if err == nil {
		v, err = v.withGrid(shape)
	}
	if err == nil && !v.isSet("size") && !v.isSet("layout") {
		v, err = v.withLayout(shape)
	}
	if err != nil {
		return "", append(problems, diag.From(source.String(), err))
	}
	return v.text, problems
}

// withPicturesFor chooses the pictures for an even number of tiles, with `spread` where
// only a dull few divide them.
func (v *version) withPicturesFor(dealt int) (*version, error) {
	const plenty = 24
	count, root := levels.UsualPictures(dealt), v.sketch.Root
	if wanted := min(dealt/6, plenty); 2*count < wanted {
		return v.withRoot(root.With("pictures", number(wanted)).With("spread", yamlfile.NewValue("true")))
	}
	return v.withRoot(root.With("pictures", number(count)))
}

// readShape reads a text grid of 0s and 1s, the bottom layer of a KMahjongg layout, or a
// picture's silhouette, as dealt tiles among gaps.
func readShape(source files.Path, options ImportOptions) (Grid, diag.List) {
	var shape Grid
	var problems diag.List
	file := source.String()
	if imagefile.IsImage(source.Base()) {
		shape, problems = silhouette(source, cmp.Or(options.Width, 18), cmp.Or(options.Height, 12))
	} else if text, err := source.ReadText(); err != nil {
		problems.Add(diag.From(file, err))
	} else if strings.HasPrefix(strings.TrimSpace(text), kmahjonggMark) || source.Ext() == ".layout" {
		shape, problems = kmahjongg(file, text)
	} else {
		shape, problems = binaryGrid(file, text)
	}
	if !problems.HasErrors() && shape.count(Dealt) < 2 {
		problems.Error(file, 0, i18n.M("the shape has fewer than two tiles"), i18n.M("use a grid with 1 for each tile, or a picture that stands out from its background"))
	}
	if problems.HasErrors() {
		return Grid{}, problems
	}
	return shape, problems
}

// Import makes a file's shape the board, as one step.
func (d *Document) Import(source files.Path, options ImportOptions) diag.List {
	shape, problems := readShape(source, options)
	if !problems.HasErrors() {
		if err := d.setGrid(shape); err != nil {
			problems.Add(diag.From(d.Path().String(), err))
		}
	}
	return problems
}

type textRow struct {
	line int
	text string
}

// contentRows leaves out blank lines and comments.
func contentRows(text string) (rows []textRow) {
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(width.Fold.String(line), "#")
		line = strings.TrimSpace(line)
		if line != "" {
			rows = append(rows, textRow{i + 1, line})
		}
	}
	return rows
}

var (
	// gridSeparators are those of spreadsheets, and of arrays copied from a program.
	gridSeparators = regexp.MustCompile(`[\s,;|"'\[\]{}()]+`)
	blankCell      = regexp.MustCompile(`[01]"?([,;] *[,;]|\t\t).*[01]|^[,;].*[01]`)
	longNumber     = regexp.MustCompile(`[01]{2}`)
)

func binaryGrid(file, text string) (Grid, diag.List) {
	var problems diag.List
	var rows [][]string
	for _, row := range contentRows(text) {
		digits := gridSeparators.ReplaceAllString(row.text, "")
		wrong := strings.Trim(digits, "01")
		switch {
		case digits == "":
			continue
		case wrong != "":
			problems.Error(file, row.line, i18n.M("%s cannot stand in a grid of 0s and 1s", diag.Quote(string([]rune(wrong)[0]))), i18n.M("write 1 for a tile and 0 for none"))
		case blankCell.MatchString(row.text), strings.ContainsAny(strings.Trim(row.text, ",;"), ",;") && longNumber.MatchString(row.text):
			problems.Error(file, row.line, i18n.M("this row has a cell that is not one 0 or 1"), i18n.M("write 1 for a tile and 0 for none"))
		case len(digits) > engine.MaxSide || len(rows) == engine.MaxSide:
			return Grid{}, append(problems, tooLarge(file, row.line))
		case len(rows) > 0 && len(digits) != len(rows[0]):
			problems.Error(file, row.line, i18n.M("this row has %d cells, but the first has %d", len(digits), len(rows[0])), i18n.M("make all rows the same length"))
		default:
			rows = append(rows, strings.Split(strings.NewReplacer("1", string(Dealt), "0", string(Gap)).Replace(digits), ""))
		}
	}
	return gridOf(rows), problems
}

func tooLarge(file string, line int) diag.Problem {
	return diag.New(file, line, i18n.M("the layout is larger than the limit of %dx%d cells", engine.MaxSide, engine.MaxSide), i18n.M("make it smaller"))
}
