package yamlfile

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Doc is a parsed file. Its readers add to Problems, so one pass finds all of them.
type Doc struct {
	File     string
	Root     *Node // nil when the text cannot be parsed; an empty file is an empty map
	Problems diag.List
	lines    []string
}

// Parse reads text that textfile has decoded.
func Parse(file, text string) *Doc {
	doc := &Doc{File: file, lines: strings.Split(text, "\n")}
	doc.mendTypingSlips()
	documents, err := decodeAll(strings.Join(doc.lines, "\n"))
	if err != nil {
		doc.syntaxError(err)
		return doc
	}
	if len(documents) == 0 {
		doc.Root = &Node{Kind: Map, Line: 1}
		return doc
	}
	if len(documents) > 1 {
		doc.Problems.Error(file, documents[1].Line, i18n.M("a second document starts here, after `---`"), i18n.M("remove the `---`, or move the rest to a file of its own"))
	}
	converter := converter{doc: doc}
	if root := converter.convert(documents[0], "", 0); !converter.refused {
		doc.Root = root
	}
	return doc
}

// Error records a problem on a value's line.
func (d *Doc) Error(at *Node, cause, fix i18n.Message) {
	d.Problems.Error(cmp.Or(at.File, d.File), at.Line, cause, fix)
}

func (d *Doc) line(number int) string {
	if number < 1 || number > len(d.lines) {
		return ""
	}
	return d.lines[number-1]
}

// decodeAll gives the first two documents that are not blank.
func decodeAll(text string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); len(documents) < 2; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) == 1 && document.Content[0].Tag != "!!null" {
			documents = append(documents, document.Content[0])
		}
	}
	return documents, nil
}

var (
	wideColon   = regexp.MustCompile(`^( *(?:- +)?[A-Za-z][\w-]*) *：`)
	tightColon  = regexp.MustCompile(`^( *[A-Za-z][\w-]*):([^\s/\\])`)
	equalsSign  = regexp.MustCompile(`^([A-Za-z][\w-]*) *= *`)
	oddSpace    = regexp.MustCompile(`^( *[A-Za-z][\w-]*:)[\x{a0}\x{3000}]+`)
	indentation = regexp.MustCompile(`^[ \t\x{a0}\x{3000}]*`)
	opensBlock  = regexp.MustCompile(`[:-] +[|>][-+0-9]*\s*(#.*)?$`)
	plainIndent = strings.NewReplacer("\t", "  ", "\u00a0", " ", "\u3000", "  ")
)

// mendTypingSlips reports the slips for which YAML's own messages are cryptic, and mends
// them in memory so that the rest of the file can still be checked. Spaces that only
// look like spaces have one meaning, and pass without a word.
func (d *Doc) mendTypingSlips() {
	blockIndent := -1
	for i, line := range d.lines {
		report := func(cause, fix i18n.Message) { d.Problems.Error(d.File, i+1, cause, fix) }
		indent := indentation.FindString(line)
		rest := line[len(indent):]
		inBlock := blockIndent >= 0 && (len(indent) > blockIndent || rest == "")
		if strings.Contains(indent, "\t") && rest != "" && (inBlock || rest[0] != '#') {
			report(i18n.M("this line is indented with a tab"), i18n.M("indent with spaces"))
		}
		if rest == "" {
			indent = ""
		}
		line = plainIndent.Replace(indent) + rest
		if !inBlock {
			line = mendKey(oddSpace.ReplaceAllString(line, "$1 "), report)
			blockIndent = -1
			if !strings.HasPrefix(rest, "#") && opensBlock.MatchString(line) {
				blockIndent = len(indent)
			}
		}
		d.lines[i] = line
	}
}

func mendKey(line string, report func(cause, fix i18n.Message)) string {
	switch {
	case strings.HasPrefix(line, "```"):
		report(i18n.M("this line is a Markdown fence, not YAML"), i18n.M("remove it"))
		return "#" + line
	case wideColon.MatchString(line):
		report(i18n.M(`this "：" is a full-width colon`), i18n.M(`type ":" and a space`))
		return wideColon.ReplaceAllString(line, "$1: ")
	case tightColon.MatchString(line):
		report(i18n.M("there is no space after the colon"), i18n.M(`type ":" and a space`))
		return tightColon.ReplaceAllString(line, "$1: $2")
	case equalsSign.MatchString(line):
		report(i18n.M(`YAML does not use "="`), i18n.M(`type ":" and a space`))
		return equalsSign.ReplaceAllString(line, "$1: ")
	}
	return line
}

var (
	libraryPrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	// hashInBrackets finds the likes of {line: #ff0000}, where a comment swallows the closing bracket.
	hashInBrackets = regexp.MustCompile(`^[^#]*[\[{]([^#]*[:,] *)?#\w.*[\]}]`)
)

func (d *Doc) syntaxError(err error) {
	detail := libraryPrefix.ReplaceAllString(err.Error(), "")
	fix := i18n.M("write `key: value`, indent evenly with spaces, and put text with punctuation in quotes")
	line := d.lineOf(err)
	switch {
	case hashInBrackets.MatchString(d.line(line)):
		fix = i18n.M("put the value in quotes, because # starts a comment")
	case strings.Contains(detail, "mapping values"):
		fix = i18n.M(`put text that contains ": " in quotes, and start each key in the same column`)
	case strings.Contains(detail, "',' or"), strings.Contains(detail, "end of stream"), strings.Contains(detail, "node content"):
		fix = i18n.M("close the bracket or quote that opens here")
	case strings.Contains(detail, "anchor"), strings.Contains(detail, "cannot start"), strings.Contains(detail, "alphabetic"):
		fix = i18n.M("put the value in quotes")
	}
	d.Problems.Error(d.File, line, i18n.M("this is not valid YAML (%s)", detail), fix)
}

// lineOf finds where the text stops parsing. The library's own line is often that of
// the enclosing block, and sometimes missing; it serves only for files too long to search.
func (d *Doc) lineOf(err error) int {
	const searchBudget = 2 << 20
	spent := 0
	for count := len(d.lines) - 1; count >= 0 && spent < searchBudget; count-- {
		head := strings.Join(d.lines[:count], "\n")
		if _, err := decodeAll(head); err == nil {
			return count + 1
		}
		spent += len(head) + 1024
	}
	if match := libraryPrefix.FindStringSubmatch(err.Error()); match != nil {
		line, _ := strconv.Atoi(match[1])
		return max(line, 1)
	}
	return 1
}
