package editor

import (
	"slices"
	"strconv"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

const kmahjonggMark = "kmahjongg-layout-v"

// kmahjongg reads the bottom layer, in which a tile is two half-cells across and two down.
func kmahjongg(file, text string) (Grid, diag.List) {
	rows, err := bottomLayer(file, contentRows(text))
	if err != nil {
		return Grid{}, diag.List{diag.From(file, err)}
	}
	half := func(x, y int) byte {
		if y < 0 || y >= len(rows) || x < 0 || x >= len(rows[y].text) {
			return '.'
		}
		return rows[y].text[x]
	}
	var corners []engine.Point
	for y, row := range rows {
		for x, quarter := range []byte(row.text) {
			if quarter == '.' {
				continue
			}
			i := strings.IndexByte("1243", quarter)
			left, top := x-i%2, y-i/2
			if i < 0 || string([]byte{half(left, top), half(left+1, top), half(left, top+1), half(left+1, top+1)}) != "1243" {
				return Grid{}, diag.List{diag.New(file, row.line, i18n.M("column %d is not a part of a whole tile", x+1), i18n.M(`write each tile as 12 over 43, and "." elsewhere`))}
			}
			if i == 0 && len(corners) > 0 && ((x-corners[0].X)%2 != 0 || (y-corners[0].Y)%2 != 0) {
				return Grid{}, diag.List{diag.New(file, row.line, i18n.M("the tile in column %d is offset by half a cell, and this game's tiles stand on a grid", x+1), i18n.M("line it up with the others, or choose another layout"))}
			} else if i == 0 {
				corners = append(corners, engine.Point{X: x, Y: y})
			}
		}
	}
	if len(corners) == 0 {
		return Grid{}, nil
	}
	box := enclosing(corners)
	across, down := box.Size()
	across, down = across/2+1, down/2+1
	if max(across, down) > engine.MaxSide {
		return Grid{}, diag.List{tooLarge(file, rows[0].line)}
	}
	shape := newGrid(across, down, Gap)
	for _, p := range corners {
		shape.set(engine.Point{X: 1 + (p.X-box.Min.X)/2, Y: 1 + (p.Y-box.Min.Y)/2}, Dealt)
	}
	return shape, nil
}

func bottomLayer(file string, rows []textRow) ([]textRow, error) {
	if len(rows) == 0 || !slices.Contains([]string{kmahjonggMark + "1.0", kmahjonggMark + "1.1"}, rows[0].text) {
		return nil, diag.New(file, 1, i18n.M("this is not a KMahjongg layout of a known version"), i18n.M("start it with kmahjongg-layout-v1.0 or kmahjongg-layout-v1.1"))
	}
	size, last := map[byte]int{'w': 32, 'h': 16}, rows[len(rows)-1].line
	for rows = rows[1:]; len(rows) > 0 && strings.IndexByte("whd", rows[0].text[0]) >= 0; rows = rows[1:] {
		value, err := strconv.Atoi(strings.TrimSpace(rows[0].text[1:]))
		size[rows[0].text[0]] = value
		if err != nil || value < 1 {
			return nil, diag.New(file, rows[0].line, i18n.M("%s is not a size", diag.Quote(rows[0].text)), i18n.M("write %s", "w32, h16, d5"))
		}
	}
	if len(rows) < size['h'] {
		return nil, diag.New(file, last, i18n.M("the bottom layer has %d of its %d rows", len(rows), size['h']), i18n.M("add the rest, or correct the h line"))
	}
	for _, row := range rows[:size['h']] {
		if len(row.text) != size['w'] {
			return nil, diag.New(file, row.line, i18n.M("this row has %d characters, but the layout is %d wide", len(row.text), size['w']), i18n.M("make all rows the same length"))
		}
	}
	return rows[:size['h']], nil
}

// enclosing is the smallest rectangle around one point or more.
func enclosing(points []engine.Point) Rect {
	box := Rect{points[0], points[0]}
	for _, p := range points {
		box = Rect{Span(box.Min, p).Min, Span(box.Max, p).Max}
	}
	return box
}
