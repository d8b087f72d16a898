package wordlist

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// The small xlsx libraries take a Japanese cell's furigana for its text, and unpack without limit.
// The large one would double the browser's download. A list needs only the cells' text.

// largestPart bounds each file inside a workbook, unpacked.
const largestPart = 64 << 20

var errTooLarge = errors.New("the workbook is too large")

type workbook struct {
	archive *zip.Reader
	sheets  []sheet
	strings []string
	// formats has the number format of each cell style.
	formats []string
}

type sheet struct{ name, file string }

// readWorkbook gives a sheet as text between tabs, with each row on the line of its number. With
// no sheet named, that is the first that holds a list.
func readWorkbook(file string, data []byte, wanted string) (Document, error) {
	book, err := openWorkbook(data)
	if err != nil {
		return Document{}, workbookProblem(file, err)
	}
	var names []string
	for _, s := range book.sheets {
		names = append(names, Tidy(s.name))
	}
	candidates := book.sheets
	if wanted != "" {
		index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, Tidy(wanted)) })
		if number, _ := strconv.Atoi(wanted); index < 0 && number >= 1 && number <= len(names) {
			index = number - 1
		}
		if index < 0 {
			return Document{}, diag.New(file, 0, i18n.M("there is no sheet called %s", diag.Quote(wanted)), i18n.M("use one of: %s", strings.Join(names, ", ")))
		}
		candidates = candidates[index : index+1]
	}
	const mostTried = 20
	var first Document
	for i, s := range candidates[:min(len(candidates), mostTried)] {
		text, err := book.text(s)
		if err != nil {
			return Document{}, workbookProblem(file, err)
		}
		document := Document{text, Tidy(s.name), names}
		if len(candidates) == 1 || Seems(text) {
			return document, nil
		}
		if i == 0 || strings.TrimSpace(first.Text) == "" {
			first = document
		}
	}
	return first, nil
}

func workbookProblem(file string, err error) error {
	if errors.Is(err, errTooLarge) {
		return diag.New(file, 0, i18n.M("the workbook holds too much for a word list"), i18n.M("copy the list into a workbook of its own"))
	}
	return diag.New(file, 0, i18n.M("this is not a workbook, or it is damaged"), i18n.M("save it as .xlsx or CSV, with no password"))
}

func openWorkbook(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	book, targets := &workbook{archive: archive}, map[string]string{}
	err = book.walk("xl/_rels/workbook.xml.rels", func(_ *xml.Decoder, e xml.StartElement) error {
		target, rooted := strings.CutPrefix(attribute(e, "Target"), "/")
		if !rooted {
			target = path.Join("xl", target)
		}
		targets[attribute(e, "Id")], targets[path.Base(attribute(e, "Type"))] = target, target
		return nil
	})
	err = errors.Join(err, book.walk("xl/workbook.xml", func(_ *xml.Decoder, e xml.StartElement) error {
		if state := attribute(e, "state"); e.Name.Local == "sheet" && (state == "" || state == "visible") {
			book.sheets = append(book.sheets, sheet{attribute(e, "name"), targets[attribute(e, "id")]})
		}
		return nil
	}))
	if name := targets["sharedStrings"]; name != "" {
		err = errors.Join(err, book.walk(name, book.takeString))
	}
	if name := targets["styles"]; name != "" {
		err = errors.Join(err, book.readFormats(name))
	}
	if err == nil && len(book.sheets) == 0 {
		err = fs.ErrNotExist
	}
	return book, err
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// walk visits each element of one of the workbook's files.
func (b *workbook) walk(name string, visit func(*xml.Decoder, xml.StartElement) error) error {
	index := slices.IndexFunc(b.archive.File, func(f *zip.File) bool { return strings.EqualFold(f.Name, name) })
	if index < 0 {
		return fs.ErrNotExist
	}
	// Package zip refuses a file that is longer than it claims.
	if b.archive.File[index].UncompressedSize64 > largestPart {
		return errTooLarge
	}
	file, err := b.archive.File[index].Open()
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	for {
		token, err := decoder.Token()
		if start, isStart := token.(xml.StartElement); isStart {
			err = visit(decoder, start)
		} else if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

var escapedCharacter = regexp.MustCompile(`_x[0-9A-F]{4}_`)

// content reads to the end of a cell or a shared string, and gives its text without formulas or furigana.
func content(decoder *xml.Decoder) (string, error) {
	var text strings.Builder
	for open := []string{""}; len(open) > 0; {
		token, err := decoder.Token()
		if err != nil {
			return "", err
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if in := open[len(open)-1]; (in == "t" || in == "v") && open[len(open)-2] != "rPh" {
				text.Write(token)
			}
		}
	}
	if !strings.Contains(text.String(), "_x") {
		return text.String(), nil
	}
	return escapedCharacter.ReplaceAllStringFunc(text.String(), func(escape string) string { return unescape("&#" + escape[1:6] + ";") }), nil
}

func (b *workbook) takeString(decoder *xml.Decoder, e xml.StartElement) error {
	if e.Name.Local != "si" {
		return nil
	}
	text, err := content(decoder)
	b.strings = append(b.strings, text)
	return err
}

func (b *workbook) readFormats(name string) error {
	codes := map[string]string{"9": "0%", "10": "0.00%", "14": "y", "15": "y", "16": "d", "17": "y", "20": "h", "21": "h", "22": "y", "31": "y", "58": "d"}
	inCellStyles := false
	return b.walk(name, func(_ *xml.Decoder, e xml.StartElement) error {
		switch e.Name.Local {
		case "numFmt":
			codes[attribute(e, "numFmtId")] = strings.ToLower(literalsInFormat.ReplaceAllString(attribute(e, "formatCode"), ""))
		case "cellXfs", "cellStyleXfs":
			inCellStyles = e.Name.Local == "cellXfs"
		case "xf":
			if inCellStyles {
				b.formats = append(b.formats, codes[attribute(e, "numFmtId")])
			}
		}
		return nil
	})
}

var literalsInFormat = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)

func (b *workbook) text(s sheet) (string, error) {
	var rows [][]string
	size := 0
	err := b.walk(s.file, func(decoder *xml.Decoder, e xml.StartElement) error {
		switch number, _ := strconv.Atoi(attribute(e, "r")); {
		case e.Name.Local == "row":
			// Rows that are only styled may go on to the sheet's end.
			rows = append(rows, make([][]string, max(min(number, mostLines)-len(rows), 1))...)
			return nil
		case e.Name.Local != "c" || len(rows) == 0:
			return nil
		}
		value, err := content(decoder)
		cells := &rows[len(rows)-1]
		at := max(columnOf(attribute(e, "r")), len(*cells))
		value = b.shown(value, attribute(e, "t"), attribute(e, "s"))
		if at < MostColumns && (value != "" || attribute(e, "r") == "") {
			size += len(value) + at + 1 - len(*cells)
			*cells = append(append(*cells, make([]string, at-len(*cells))...), value)
		}
		if size > Limit {
			return errTooLarge
		}
		return err
	})
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	return join(rows, "\t", "\n", Tidy), err
}

// columnOf counts from 0, so that it gives 2 for C7.
func columnOf(reference string) (column int) {
	for _, letter := range strings.TrimRight(reference, "0123456789") {
		column = min(26*column+int(letter-'A')+1, MostColumns+1)
	}
	return column - 1
}

// shown gives a cell's value much as a spreadsheet shows it.
func (b *workbook) shown(value, cellType, style string) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case cellType == "e":
		return ""
	case err != nil || cellType == "str" || cellType == "inlineStr":
		return value
	case cellType == "s" && number >= 0 && number < float64(len(b.strings)):
		return b.strings[int(number)]
	case cellType == "s":
		return ""
	case cellType == "b":
		return strings.ToUpper(strconv.FormatBool(number != 0))
	}
	format := ""
	if index, _ := strconv.Atoi(style); index >= 0 && index < len(b.formats) {
		format = b.formats[index]
	}
	const digits, secondsInDay = 15, 24 * 60 * 60
	date := time.Date(1899, 12, 30, 0, 0, int(number*secondsInDay+0.5), 0, time.UTC)
	switch {
	case strings.Contains(format, "%"):
		return strconv.FormatFloat(100*number, 'g', digits, 64) + "%"
	case strings.Contains(format, "y"):
		return date.Format(time.DateOnly)
	case strings.Contains(format, "d"):
		return date.Format("1/2")
	case strings.Contains(format, "h"):
		return date.Format("15:04")
	}
	return strconv.FormatFloat(number, 'g', digits, 64)
}
