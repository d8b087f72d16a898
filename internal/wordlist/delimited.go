package wordlist

import (
	"strings"
)

// row is a line of the file in cells, or several lines where a quoted cell runs on.
type row struct {
	line, span int
	cells      []string
	// afterGap is set below an empty row, and broken where a quote is left open.
	afterGap, broken bool
}

func filled(cells []string) (words []string) {
	for _, cell := range cells {
		cell = strings.TrimSpace(cell)
		if cell != "" {
			words = append(words, cell)
		}
	}
	return words
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// rowsOf calls split at each line that no earlier row has taken, and leaves out empty rows.
func rowsOf(lines []line, split func(rest []line) row) (rows []row) {
	gap := false
	for len(lines) > 0 {
		next := split(lines)
		next.line, next.span, next.afterGap = lines[0].number, max(next.span, 1), gap
		gap = len(filled(next.cells)) == 0
		if !gap {
			rows = append(rows, next)
		}
		lines = lines[next.span:]
	}
	return rows
}

// delimited splits as CSV does. Unlike encoding/csv, it lets one stray quote spoil only its own row.
func delimited(separator string) func([]line) []row {
	return func(lines []line) []row {
		return rowsOf(lines, func(rest []line) row {
			if strings.Contains(rest[0].text, `"`) {
				return quotedRow(rest, separator)
			}
			return row{cells: strings.SplitN(rest[0].text, separator, MostColumns+1)}
		})
	}
}

func quotedRow(lines []line, separator string) row {
	made, text := row{span: 1}, lines[0].text
	for more := true; more && len(made.cells) <= MostColumns; {
		var cell string
		if opened, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
			content, after, extra, closed := closeQuote(opened, lines[made.span:])
			after = strings.TrimLeft(after, " ")
			if closed && (after == "" || strings.HasPrefix(after, separator)) {
				made.cells, made.span = append(made.cells, content), made.span+extra
				text, more = strings.CutPrefix(after, separator)
				continue
			}
			// Lists parted by tabs are seldom quoted, so there a quote is only a character.
			made.broken = made.broken || separator != "\t" && !strings.Contains(opened, `"`)
		}
		cell, text, more = strings.Cut(text, separator)
		made.cells = append(made.cells, cell)
	}
	return made
}

// closeQuote reads up to the quote that ends a cell, through so many extra lines.
func closeQuote(text string, following []line) (content, after string, extra int, closed bool) {
	const mostLinesInCell = 40
	var cell strings.Builder
	for {
		before, rest, found := strings.Cut(text, `"`)
		cell.WriteString(before)
		switch {
		case found && strings.HasPrefix(rest, `"`):
			cell.WriteByte('"')
			text = rest[1:]
		case found:
			return cell.String(), rest, extra, true
		case extra == min(len(following), mostLinesInCell):
			return "", "", 0, false
		default:
			cell.WriteByte('\n')
			text = following[extra].text
			extra++
		}
	}
}
