package levels

import (
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
)

// IsWordList reports whether a file's name shows it to be a word list. Load takes one as a level.
func IsWordList(path files.Path) bool { return wordlist.IsList(path) }

// isBareList tells a list from a level that Notepad has saved as level.yaml.txt.
func isBareList(path files.Path, text string) bool {
	if path.Ext() != ".txt" {
		return IsWordList(path)
	}
	known, others, hasBoard := 0, 0, false
	for line := range strings.Lines(text) {
		key, _, isEntry := strings.Cut(line, ":")
		key = strings.ToLower(key)
		switch {
		case isEntry && slices.Contains(Keys(), key):
			known++
			hasBoard = hasBoard || slices.Contains([]string{"pictures", "layout", "pairs"}, key)
		case !strings.ContainsAny(line[:1], " #-\n"):
			others++
		}
	}
	return !hasBoard || others > known
}

// bareListDoc is the level that a bare list stands for, which has no key but `pairs`.
func bareListDoc(path files.Path) *yamlfile.Doc {
	name := &yamlfile.Node{Kind: yamlfile.Scalar, Key: "pairs", Text: path.Base()}
	return &yamlfile.Doc{File: path.String(), Root: (&yamlfile.Node{}).With("pairs", name)}
}

func (r *reader) readHeader(n *yamlfile.Node) bool {
	hasHeader, ok := r.Bool(n)
	if ok && hasHeader {
		r.table.Header = wordlist.HasHeader
	} else if ok {
		r.table.Header = wordlist.NoHeader
	}
	r.warnUnlessTable(n)
	return ok
}

func (r *reader) readSheet(n *yamlfile.Node) (ok bool) {
	r.table.Sheet, ok = r.Text(n)
	r.warnUnlessTable(n)
	return ok
}

func (r *reader) warnUnlessTable(n *yamlfile.Node) {
	if pairs := r.fields["pairs"]; (pairs == nil || pairs.Kind == yamlfile.List) && !r.inDoubt("pairs") {
		r.Problems.Warn(r.File, n.Line, i18n.M("%s does nothing unless pairs names a file", n.Key), i18n.M("remove it"))
	}
}

func (r *reader) readColumns(n *yamlfile.Node) bool {
	if len(n.Items) != 2 {
		r.Error(n, i18n.M("columns needs a list of two column numbers"), i18n.M("write %s", "[1, 2]"))
		return false
	}
	first, firstOK := r.Int(n.Items[0], 1, wordlist.MostColumns)
	second, secondOK := r.Int(n.Items[1], 1, wordlist.MostColumns)
	if !firstOK || !secondOK {
		return false
	}
	if first == second {
		r.Error(n, i18n.M("columns names column %d twice", first), i18n.M("write %s", "[1, 2]"))
		return false
	}
	r.table.Columns = [2]int{first, second}
	r.warnUnlessTable(n)
	return true
}

// readWordFile reads the list that a value names. The level's Source keeps it as text, even if it
// is a workbook's sheet.
func (r *reader) readWordFile(n *yamlfile.Node, lesson *wordlist.Lesson) {
	path := r.level.Path.Dir().Join(n.Text)
	if !IsWordList(path) {
		r.Expected(n, i18n.M("a list such as [[cat, 猫], [dog, 狗]], or the name of a CSV file"))
		return
	}
	text, found := r.level.Source.Files[n.Text]
	document, err := wordlist.Document{Text: text}, error(nil)
	if !found && r.sealed {
		_, err = r.readFile(n.Text, path)
	} else if !found {
		document, err = wordlist.Open(path, r.table.Sheet)
	}
	if err != nil {
		r.fileError(n, err)
		return
	}
	r.level.Source.Files[n.Text] = document.Text
	list, problems := document.Read(path.String(), r.table)
	r.Problems.Add(problems...)
	lesson.Pairs, lesson.Skipped, lesson.Notes = list.Pairs, list.Skipped, list.Notes
	lesson.File, lesson.OnlyRounds = n.Text, len(document.Text) > textfile.Limit
}

// fileError blames the line that names a file, unless the problem has a line in that file.
func (r *reader) fileError(n *yamlfile.Node, err error) {
	problem := diag.From(n.Text, err)
	if problem.Line > 0 || r.level.bare {
		r.Problems.Add(problem)
	} else {
		r.Error(n, i18n.M("%s: %s", diag.Quote(n.Text), problem.Cause), problem.Fix)
	}
}
