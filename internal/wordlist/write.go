package wordlist

import "strings"

// CSV writes rows that any spreadsheet opens as text: with a byte order mark, and an apostrophe
// before each cell that would act as a formula. Read takes the apostrophe off again.
func CSV(rows [][]string) []byte { return []byte("\ufeff" + join(rows, ",", "\r\n", escapeFormula)) }

// TSV is CSV for the clipboard, from which spreadsheets take cells between tabs.
func TSV(rows [][]string) string { return join(rows, "\t", "\n", escapeFormula) }

func join(rows [][]string, separator, lineEnd string, prepare func(string) string) string {
	var text strings.Builder
	for _, cells := range rows {
		for i, cell := range cells {
			if i > 0 {
				text.WriteString(separator)
			}
			// Some spreadsheets part cells at semicolons, and would find a formula after one.
			cell = prepare(cell)
			if strings.ContainsAny(cell, separator+"\"\n;") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			text.WriteString(cell)
		}
		text.WriteString(lineEnd)
	}
	return text.String()
}

func startsFormula(cell string) bool {
	return strings.ContainsRune("=+-@＝＋－＠", firstRune(cell))
}

func escapeFormula(cell string) string {
	cell = Tidy(cell)
	if startsFormula(cell) {
		return "'" + cell
	}
	return cell
}

func unescapeFormula(cell string) string {
	if rest, found := strings.CutPrefix(cell, "'"); found && startsFormula(rest) && !strings.HasSuffix(rest, "'") {
		return rest
	}
	return cell
}
