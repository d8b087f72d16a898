package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
)

func (c *cli) wordsCommand() *cobra.Command {
	var options wordlist.Options
	var columns string
	var header bool
	command := c.command("words FILE", i18n.M("print the pairs that a word list gives"), 1, 1, func(command *cobra.Command, args []string) error {
		var ok bool
		options.Columns, ok = parseColumns(columns)
		if !ok && command.Flags().Changed("columns") {
			return badValue("--columns", columns, i18n.M("two different columns, such as 1,3 or A,C"))
		}
		if command.Flags().Changed("header") {
			options.Header = map[bool]wordlist.Header{true: wordlist.HasHeader, false: wordlist.NoHeader}[header]
		}
		list, problems := c.readWords(args[0], options)
		if problems.HasErrors() {
			return c.settle(problems)
		}
		c.printPairs(list.Pairs)
		for _, note := range list.Notes {
			c.tell(note)
		}
		return c.settle(problems)
	})
	command.Flags().StringVar(&columns, "columns", "", c.text(i18n.M("take the words from the columns `A,B`, by number or letter")))
	command.Flags().StringVar(&options.Sheet, "sheet", "", c.text(i18n.M("read this `SHEET` of a workbook, by name or number")))
	command.Flags().BoolVar(&header, "header", false, c.text(i18n.M("skip the first row; --header=false keeps it")))
	return command
}

// parseColumns takes numbers, or letters as a spreadsheet has them.
func parseColumns(text string) (columns [2]int, ok bool) {
	first, second, _ := strings.Cut(strings.ToUpper(strings.ReplaceAll(text, "，", ",")), ",")
	for i, name := range []string{strings.TrimSpace(first), strings.TrimSpace(second)} {
		columns[i], _ = strconv.Atoi(name)
		if len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z' {
			columns[i] = int(name[0]-'A') + 1
		}
	}
	if min(columns[0], columns[1]) < 1 || max(columns[0], columns[1]) > wordlist.MostColumns || columns[0] == columns[1] {
		return [2]int{}, false
	}
	return columns, true
}

// readWords takes a list's file, or a level that has a list.
func (c *cli) readWords(name string, options wordlist.Options) (*wordlist.List, diag.List) {
	file := files.Disk(name)
	if ending := file.Ext(); file.IsFile() && !isYAML(name) && ending != ".lua" || wordlist.IsList(file) {
		document, err := wordlist.Open(file, options.Sheet)
		if err != nil {
			return nil, diag.List{diag.From(name, err)}
		}
		return document.Read(file.String(), options)
	}
	level, problems := c.findAndLoad(name)
	switch {
	case level == nil:
		return nil, problems
	case level.Lesson == nil:
		return nil, diag.List{diag.New(name, 0, i18n.M("this level has no word list"), i18n.M("name a list's file, or a level with `pairs`"))}
	case options != wordlist.Options{}:
		return nil, diag.List{diag.New(name, 0, i18n.M("a level chooses its own columns, sheet and header"), i18n.M("name the list's file to try others"))}
	}
	return &wordlist.List{Pairs: level.Lesson.Pairs, Notes: level.Lesson.Notes}, problems
}

// printPairs prints a list that reads back as the same pairs.
func (c *cli) printPairs(pairs []wordlist.Pair) {
	section := ""
	for _, pair := range pairs {
		if pair.Section != section {
			section = pair.Section
			c.say(i18n.Raw("# " + section))
		}
		c.say(i18n.Raw(pair.Words[0] + "\t" + pair.Words[1]))
		c.emit(struct {
			Line    int       `json:"line"`
			Pair    [2]string `json:"pair"`
			Section string    `json:"section,omitempty"`
		}{pair.Line, pair.Words, pair.Section})
	}
}
