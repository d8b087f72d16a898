package listdoc

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
)

// A level cannot have half a pair, so such a row is kept as a comment.
const unfinishedMark = "  # unfinished: "

var unfinishedLine = regexp.MustCompile(`(?m)^` + unfinishedMark + `.*\n?`)

// unpairedIn gives what a level's text has besides pairs: unfinished rows, and for each heading a
// Pair with only its section, since a section may have no finished pair yet.
func unpairedIn(text string) (rows []wordlist.Pair) {
	for i, line := range strings.Split(text, "\n") {
		row := wordlist.Pair{Line: i + 1}
		if words, found := strings.CutPrefix(line, unfinishedMark); found && json.Unmarshal([]byte(words), &row.Words) == nil {
			rows = append(rows, row)
		}
	}
	if pairs := yamlfile.Parse("", text).Root.Get("pairs"); pairs != nil {
		for _, item := range pairs.Items {
			if name := item.Get("section"); name != nil {
				rows = append(rows, wordlist.Pair{Line: item.Line, Section: wordlist.Tidy(name.Text)})
			}
		}
	}
	return rows
}

// Item is the row as one of a level's `pairs`, or nil if it is unfinished.
func (r Row) Item() *yamlfile.Node {
	switch {
	case r.IsSection:
		return new(yamlfile.Node).With("section", yamlfile.NewText(r.Words[0]))
	case !r.isPair():
		return nil
	}
	item := yamlfile.NewList(yamlfile.NewText(r.Words[0]), yamlfile.NewText(r.Words[1]))
	if wordlist.IsSoundFile(r.Sound) {
		item.Items = append(item.Items, yamlfile.NewText(r.Sound))
	}
	return item
}

// PairsText writes rows as a level's `pairs`.
func PairsText(rows []Row) string {
	var text strings.Builder
	text.WriteString("pairs:\n")
	for _, row := range rows {
		if item := row.Item(); item != nil {
			fmt.Fprintf(&text, "  - %s\n", item.Inline())
		} else if row.Words != [2]string{} {
			words, _ := json.Marshal(row.Words) // text always encodes
			fmt.Fprintf(&text, "%s%s\n", unfinishedMark, words)
		}
	}
	return text.String()
}

// CSV is the list for a spreadsheet. It reads back as the same rows.
func (d *Document) CSV() []byte {
	table, section := [][]string{{"Word", "Meaning", "Section", "Sound"}}, ""
	for _, row := range d.Rows {
		if row.IsSection {
			section = row.Words[0]
		} else if row.Words != [2]string{} {
			table = append(table, []string{row.Words[0], row.Words[1], section, row.Sound})
		}
	}
	return wordlist.CSV(table)
}

// otherKeys is the level's text without its list, and with the name, voice and theme as edited.
func (d *Document) otherKeys() string {
	text := unfinishedLine.ReplaceAllString(d.file.text, "")
	if text == "" {
		text = "name: " + yamlfile.NewText(d.Name).Inline() + "\n"
	}
	root := yamlfile.Parse("", text).Root
	for _, key := range []string{"pairs", "header", "columns", "sheet"} {
		root = root.With(key, nil)
	}
	name := yamlfile.NewText(d.Name)
	if old := root.Get("name"); old != nil && old.Kind == yamlfile.Map {
		name = old.With(string(d.file.language), name)
	}
	if d.Name != d.saved.Name || root.Get("name") == nil {
		root = root.With("name", name)
	}
	for _, key := range [][3]string{{"voice", d.saved.Voice, d.Voice}, {"theme", d.saved.Theme, d.Theme}} {
		switch name, before, now := key[0], key[1], key[2]; {
		case now == "" && before != "":
			root = root.With(name, nil)
		case now != before:
			root = root.With(name, yamlfile.NewText(now))
		}
	}
	patched, err := yamlfile.Patch("", text, root)
	if err != nil || strings.HasPrefix(strings.TrimSpace(text), "{") { // the pairs must be able to follow as lines
		patched = ""
		for _, entry := range root.Entries {
			patched += entry.Key + ": " + entry.Value.Inline() + "\n"
		}
	}
	return strings.TrimRight(patched, "\n") + "\n"
}
