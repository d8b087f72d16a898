package levels

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
)

// The board of a level that gives no size.
const defaultWidth, defaultHeight = 16, 10

type layoutRow struct {
	line  int
	typed string
	text  string // typed, with full-width characters folded and no space at the end
	cells []string
}

var layoutSchema = keyform.Either(keyform.AnyText, keyform.ListOf(keyform.Either(textOrNumber, keyform.ListOf(textOrNumber, 0, 0)), 0, 0))

func (r *reader) readSize(n *yamlfile.Node) bool {
	width, height, ok := yamlfile.ParseSize(n.Text)
	switch {
	case !ok:
		r.Expected(n, i18n.M("columns x rows, such as 16x10"))
	case min(width, height) < 1 || max(width, height) > engine.MaxSide:
		r.Error(n, i18n.M("a board cannot be %dx%d", width, height), i18n.M("use from 1 to %d columns and rows", engine.MaxSide))
	default:
		r.width, r.height = width, height
		return true
	}
	return false
}

func (r *reader) readLayout(n *yamlfile.Node) bool {
	rows, ok := r.layoutRows(n)
	if !ok || !r.splitRows(n, rows) {
		return false
	}
	unknown := map[string][]engine.Point{}
	across, down := len(rows[0].cells), len(rows)
	if r.width != 0 && (r.width != across || r.height != down) {
		r.errorAt(i18n.M("size is %dx%d, but the layout is %dx%d", r.width, r.height, across, down), i18n.M("remove size: the layout sets it"), "size")
	}
	var terrain []engine.Terrain
	var tiles []engine.Tile
	r.level.rowLines = nil
	for y, row := range rows {
		r.level.rowLines = append(r.level.rowLines, row.line)
		for x, cell := range row.cells {
			ground, tile, known := r.parseCell(cell)
			if !known {
				unknown[cell] = append(unknown[cell], engine.Point{X: x + 1, Y: y + 1})
			}
			terrain, tiles = append(terrain, ground), append(tiles, tile)
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(unknown)) {
		r.unknownCell(cell, unknown[cell])
	}
	board := engine.NewBoard(across, down, terrain)
	for i, tile := range tiles {
		if tile.Picture != 0 {
			board.Put(engine.Point{X: 1 + i%across, Y: 1 + i/across}, tile)
		}
	}
	r.level.Recipe.Layout = board
	return len(unknown) == 0 && !r.unread["legend"]
}

// layoutRows finds the rows' text, in a block, a list or a quoted string.
func (r *reader) layoutRows(n *yamlfile.Node) (rows []layoutRow, ok bool) {
	useBlock := i18n.M("write `layout: |`, then the rows on their own lines, indented alike")
	switch {
	case n.Kind == yamlfile.List:
		for _, item := range n.Items {
			if item.Kind != yamlfile.Scalar || item.Folded || r.EndsInComment(item) {
				r.Error(item, i18n.M("YAML does not read this row as text"), useBlock)
				return nil, false
			}
			rows = append(rows, layoutRow{line: item.Line, typed: item.Text})
		}
	case n.Kind != yamlfile.Scalar || !n.Literal && !n.Quoted && (n.Folded || !r.FollowsItsKey(n) || r.EndsInComment(n)):
		r.Error(n, i18n.M("YAML does not keep the rows of this layout apart"), useBlock)
		return nil, false
	default:
		for i, text := range strings.Split(n.Text, "\n") {
			rows = append(rows, layoutRow{line: n.Line, typed: text})
			if n.Literal {
				rows[i].line += 1 + i
			}
		}
	}
	for i := range rows {
		rows[i].text = strings.TrimRightFunc(width.Fold.String(rows[i].typed), unicode.IsSpace)
	}
	for len(rows) > 0 && rows[0].text == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].text == "" {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 {
		r.Error(n, i18n.M("the layout has no rows"), useBlock)
	}
	return rows, len(rows) > 0
}

// isSpaced reports whether the rows are split at spaces, not into characters.
func isSpaced(rows []layoutRow) bool {
	return slices.ContainsFunc(rows, func(row layoutRow) bool {
		return strings.ContainsFunc(strings.TrimSpace(row.text), unicode.IsSpace)
	})
}

// splitRow gives no more than one cell past the limit.
func splitRow(text string, spaced bool) []string {
	if !spaced {
		return strings.SplitN(text, "", engine.MaxSide+1)
	}
	cells := strings.Fields(text)
	return cells[:min(len(cells), engine.MaxSide+1)]
}

// splitRows cuts the rows into cells, and reports whether they make a rectangle within the limit.
func (r *reader) splitRows(n *yamlfile.Node, rows []layoutRow) bool {
	spaced := isSpaced(rows)
	rowsOfLength, usual := map[int]int{}, 0
	for i := range rows {
		row := &rows[i]
		row.cells = splitRow(row.text, spaced)
		if len(row.cells) > engine.MaxSide || i >= engine.MaxSide {
			r.Error(n.OnLine(row.line), i18n.M("the layout is larger than the limit of %dx%d cells", engine.MaxSide, engine.MaxSide), i18n.M("make it smaller"))
			return false
		}
		if length := len(row.cells); length > 0 {
			rowsOfLength[length]++
			// Among equally common lengths the size decides, and then the first.
			if lead := rowsOfLength[length] - rowsOfLength[usual]; lead > 0 || lead == 0 && length == r.width {
				usual = length
			}
		}
	}
	// One stray space splits every row at spaces, and is the mistake, not the other rows.
	if spaced && usual == 1 {
		for _, row := range rows {
			if len(row.cells) > 1 {
				r.Error(n.OnLine(row.line), i18n.M("this row has spaces between cells, but other rows have none"), i18n.M(`put spaces between all the cells or none, with "." for cells outside the shape`))
			}
		}
		return false
	}
	fix := i18n.M(`make all rows the same length, with "." for cells outside the shape`)
	if spaced {
		fix = i18n.M(`put spaces between all the cells or none, and make all rows the same length`)
	}
	ok := true
	for i, row := range rows {
		if count := len(row.cells); count != usual {
			ok = false
			r.Error(n.OnLine(row.line), i18n.N(count, "row %d has %d cell, but other rows have %d", "row %d has %d cells, but other rows have %d", i+1, count, usual), fix)
		}
	}
	return ok
}

func (r *reader) parseCell(cell string) (ground engine.Terrain, tile engine.Tile, known bool) {
	switch cell {
	case "#":
		return engine.Wall, tile, true
	case ".":
		return engine.Gap, tile, true
	case "_":
		return engine.Floor, tile, true
	case "?":
		return engine.Floor, engine.Tile{Picture: engine.Undealt}, true
	}
	if isLetter(cell) {
		entry, found := r.level.Legend[cell[0]]
		if found {
			tile = engine.Tile{Picture: entry.Picture, Letter: cell[0]}
		}
		return engine.Floor, tile, found
	}
	if number, _ := yamlfile.ParseInt(cell); number >= 1 && number <= int(engine.MaxPicture) {
		return engine.Floor, engine.Tile{Picture: engine.Picture(number)}, true
	}
	return engine.Floor, tile, false
}

// unknownCell gives one message for all the places that have the same mistake.
func (r *reader) unknownCell(cell string, places []engine.Point) {
	fix := i18n.M("use ? for a dealt tile, a picture's number from 1, # for a wall, _ for an empty cell or . for a gap")
	if isLetter(cell) {
		if r.inDoubt("legend") {
			return
		}
		fix = i18n.M("add it to the legend, as in `legend: {%s: 1}`", cell)
		if plugin, special := bundledLetters()[cell]; special {
			fix = i18n.M("list the plugin %s under `rules`, or add it to the legend, as in `legend: {%s: 1}`", diag.Quote(plugin), cell)
		}
		for _, letter := range slices.Sorted(maps.Keys(r.level.Legend)) {
			if strings.EqualFold(string(letter), cell) {
				fix = i18n.M("did you mean %s?", diag.Quote(string(letter)))
			}
		}
	}
	first := places[0]
	cause := i18n.M("the cell at [%d, %d] cannot be %s", first.X, first.Y, diag.Quote(cell))
	if len(places) > 1 {
		cause = i18n.M("the cell at [%d, %d] and %d more cannot be %s", first.X, first.Y, len(places)-1, diag.Quote(cell))
	}
	problem := r.level.problemAt(cause, fix, places...)
	problem.Line = r.level.rowLines[first.Y-1]
	r.Problems.Add(problem)
}

func isLetter(text string) bool {
	return len(text) == 1 && text[0] < utf8.RuneSelf && unicode.IsLetter(rune(text[0]))
}

// completeBoard makes the full rectangle where there is no layout, and reports whether
// the board is known.
func (r *reader) completeBoard() bool {
	if r.fields["layout"] != nil {
		return !r.unread["layout"]
	}
	if r.inDoubt("size", "layout", "pairs") {
		return false
	}
	tiles := r.width * r.height
	switch {
	case r.width == 0 && r.level.Words != nil:
		r.width, r.height, tiles = r.boardForWords()
	case r.width == 0:
		r.width, r.height, tiles = defaultWidth, defaultHeight, defaultWidth*defaultHeight
	}
	// Any cells to spare become gaps, at both ends of the last row.
	terrain := make([]engine.Terrain, r.width*r.height)
	for i := range len(terrain) - tiles {
		terrain[[2]int{len(terrain) - 1 - i/2, len(terrain) - r.width + i/2}[i%2]] = engine.Gap
	}
	board := engine.NewBoard(r.width, r.height, terrain)
	for p := range board.Points() {
		if board.IsVacant(p) {
			board.Put(p, engine.Tile{Picture: engine.Undealt})
		}
	}
	r.level.Recipe.Layout = board
	return true
}
