package levels

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// Sketch is as much of a level as its own keys say, mistakes and all, for an editor to show.
// No hook is run for it.
type Sketch struct {
	// Root is nil where the text is not a level of a known format, and Problems says why.
	Root     *yamlfile.Node
	Problems diag.List
	// Level has the default for each key that is missing or refused. It is not for playing.
	Level *Level
	// Rows are the board's cells as a layout spells them. They may differ in length.
	Rows [][]string

	reader  *reader
	refused map[string]diag.Problem
	written []layoutRow
}

// NewSketch reads the text of a YAML level. For the letters of special tiles, it asks uses
// which plugins the level's keys name.
func NewSketch(path files.Path, text string, uses func(root *yamlfile.Node) []scripting.Use) *Sketch {
	r := newReader(path, Source{Main: path.Base(), Files: map[string]string{}})
	s := &Sketch{Level: r.level, reader: r, refused: map[string]diag.Problem{}}
	readable := r.parseYAML(text)
	if !readable {
		s.Problems = r.Problems
		return s
	}
	r.fields = r.Fields(r.Root, Keys()...)
	if r.Root.Kind == yamlfile.Map {
		s.Root = r.Root
	}
	s.Problems = r.Problems
	r.addSpecialTiles(uses(s.Root))
	for _, key := range readingOrder {
		if value := r.fields[key.name]; value != nil {
			r.Problems = nil
			r.readKey(key, value)
			if i := slices.IndexFunc(r.Problems, func(p diag.Problem) bool { return p.Severity == diag.Error }); i >= 0 {
				s.refused[key.name] = r.Problems[i]
			}
		}
	}
	if layout := r.fields["layout"]; layout != nil {
		s.readRows(layout)
	}
	if s.Rows == nil {
		delete(r.fields, "layout")
		clear(r.unread)
		r.completeBoard()
		s.Rows = LayoutRows(r.level.Recipe.Layout)
	}
	if r.level.Recipe.Layout != nil {
		r.deriveStars()
	}
	return s
}

func (s *Sketch) readRows(layout *yamlfile.Node) {
	rows, ok := s.reader.layoutRows(layout)
	if ok {
		s.written = rows
	} else if layout.Folded { // the rows lack their `|`, and YAML has joined them with spaces
		for text := range strings.FieldsSeq(layout.Text) {
			rows = append(rows, layoutRow{text: text})
		}
	}
	spaced := isSpaced(rows)
	for _, row := range rows[:min(len(rows), engine.MaxSide)] {
		cells := splitRow(row.text, spaced)
		s.Rows = append(s.Rows, cells[:min(len(cells), engine.MaxSide)])
	}
}

// Refusal gives the first error in a key's value, if it has one.
func (s *Sketch) Refusal(key string) (diag.Problem, bool) {
	problem, found := s.refused[key]
	return problem, found
}

// Legend is the value of `legend`, with the plugins' special tiles. It is never nil.
func (s *Sketch) Legend() *yamlfile.Node {
	return cmp.Or(s.reader.fields["legend"], &yamlfile.Node{Kind: yamlfile.Map})
}

// Cell says what a layout's cell stands for.
func (s *Sketch) Cell(cell string) (ground engine.Terrain, tile engine.Tile, known bool) {
	return s.reader.parseCell(cell)
}

// Layout writes a rectangle of cells as the value of `layout`, in the form that the file
// uses. Rows that have not changed keep their spelling.
func (s *Sketch) Layout(rows [][]string) *yamlfile.Node {
	widest, wasSpaced := 1, isSpaced(s.written)
	for _, row := range rows {
		for _, cell := range row {
			widest = max(widest, utf8.RuneCountInString(cell))
		}
	}
	spaced := len(rows[0]) > 1 && (wasSpaced || widest > 1)
	old := s.Root.Get("layout")
	lines := make([]string, len(rows))
	for y, row := range rows {
		lines[y] = joinRow(row, spaced, widest)
		if y < len(s.written) && spaced == wasSpaced && slices.Equal(splitRow(s.written[y].text, spaced), row) {
			lines[y] = s.written[y].typed
		}
	}
	switch {
	case s.written != nil && old.Kind == yamlfile.List:
		list := yamlfile.NewList()
		for y, line := range lines {
			item := &yamlfile.Node{Kind: yamlfile.Scalar, Text: line, Quoted: true}
			if y < len(old.Items) && old.Items[y].Text == line {
				item = old.Items[y]
			}
			list.Items = append(list.Items, item)
		}
		return list
	case s.written != nil && old.Literal:
		lines = slices.Insert(lines, 0, make([]string, s.written[0].line-old.Line-1)...)
	}
	return yamlfile.NewBlock(lines)
}

func joinRow(cells []string, spaced bool, widest int) string {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteString(cell)
		if spaced {
			row.WriteString(strings.Repeat(" ", 1+widest-utf8.RuneCountInString(cell)))
		}
	}
	return strings.TrimRight(row.String(), " ")
}

// LayoutRows spells a board's cells as a layout does.
func LayoutRows(board *engine.Board) [][]string {
	_, height := board.Size()
	rows := make([][]string, height)
	for p := range board.Points() {
		cell := [...]string{engine.Floor: "_", engine.Wall: "#", engine.Gap: "."}[board.Terrain(p)]
		switch tile := board.At(p); {
		case tile.Letter != 0:
			cell = string(tile.Letter)
		case tile.Picture == engine.Undealt:
			cell = "?"
		case tile.Picture != 0:
			cell = strconv.Itoa(int(tile.Picture))
		}
		rows[p.Y-1] = append(rows[p.Y-1], cell)
	}
	return rows
}
