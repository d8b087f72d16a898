// Package guide reads the guides in docs/, so that the game's Help and the manual are one text.
//
// It knows only the Markdown that they use, and a test holds them to that. A whole parser would be
// dead weight in a first visit to the site.
package guide

import (
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"lianliankan/docs"
	"lianliankan/internal/i18n"
)

// Topic is a guide, by the name of its file.
type Topic string

// The guides.
const (
	Playing Topic = "playing"
	Themes  Topic = "themes"
	Words   Topic = "words"
	Levels  Topic = "levels"
)

// Topics are in the order in which to read them.
var Topics = []Topic{Playing, Themes, Words, Levels}

// Guide is one topic in one language.
type Guide struct {
	Title  string
	Blocks []Block
}

// Kind is what a Block is.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Item
	Picture
	Example
)

// Block is a piece of a guide that starts on a new line.
type Block struct {
	Kind Kind
	// Text has no markup. A Picture's says what it shows.
	Text string
	// Marks are the parts of Text that stand out, in order.
	Marks []Mark
	// Number is that of an Item in a list of steps, and "" for a bullet.
	Number string
	// File is a Picture's path in docs/, or the name of an Example that is a whole file.
	File string
}

// Mark is a run of bytes in a Block's text: code, or else one of the game's labels.
type Mark struct {
	Start, End int
	IsCode     bool
}

// file is a guide's path in docs/.
func (t Topic) file(language i18n.Language) string {
	if language == i18n.Chinese {
		return "zh/" + string(t) + ".md"
	}
	return "guides/" + string(t) + ".md"
}

// Read gives a guide without its paragraphs of links, which lead to pages that the game does not have.
func (t Topic) Read(language i18n.Language) Guide {
	file := t.file(language)
	text, _ := docs.Guides.ReadFile(file) // every topic is embedded
	return parse(string(text), path.Dir(file))
}

var (
	itemStart   = regexp.MustCompile(`^(?:-|(\d+)\.) `)
	pictureLine = regexp.MustCompile(`^!\[(.*)\]\((.*)\)$`)
	markup      = regexp.MustCompile("\\*\\*(.+?)\\*\\*|`(.+?)`")
)

func parse(text, folder string) (g Guide) {
	// Git may have checked the files out with Windows' line ends.
	for i, part := range strings.Split(strings.ReplaceAll(text, "\r", ""), "\n```") {
		if i%2 == 1 {
			fence, code, _ := strings.Cut(part, "\n")
			_, name, _ := strings.Cut(fence, " ")
			g.Blocks = append(g.Blocks, Block{Kind: Example, Text: code, File: name})
			continue
		}
		for paragraph := range strings.SplitSeq(part, "\n\n") {
			g.add(strings.TrimSpace(paragraph), folder)
		}
	}
	return g
}

func (g *Guide) add(paragraph, folder string) {
	switch picture := pictureLine.FindStringSubmatch(paragraph); {
	case picture != nil:
		g.Blocks = append(g.Blocks, Block{Kind: Picture, Text: picture[1], File: path.Join(folder, picture[2])})
	case paragraph == "" || strings.Contains(paragraph, "]("):
	case strings.HasPrefix(paragraph, "# "):
		g.Title = paragraph[len("# "):]
	case strings.HasPrefix(paragraph, "## "):
		g.Blocks = append(g.Blocks, Block{Kind: Heading, Text: paragraph[len("## "):]})
	case itemStart.MatchString(paragraph):
		for line := range strings.SplitSeq(paragraph, "\n") {
			item := marked(itemStart.ReplaceAllString(line, ""))
			item.Kind = Item
			if start := itemStart.FindStringSubmatch(line); start != nil {
				item.Number = start[1]
			}
			g.Blocks = append(g.Blocks, item)
		}
	default:
		g.Blocks = append(g.Blocks, marked(joined(paragraph)))
	}
}

// joined makes one line of a paragraph. Chinese takes no space where its lines were broken.
func joined(paragraph string) (text string) {
	const firstWide = 0x2e80
	for line := range strings.SplitSeq(paragraph, "\n") {
		if last, _ := utf8.DecodeLastRuneInString(text); text != "" && last < firstWide {
			text += " "
		}
		text += line
	}
	return text
}

// marked takes the markup out of a line, and notes where it was.
func marked(line string) (b Block) {
	done := 0
	for _, at := range markup.FindAllStringIndex(line, -1) {
		b.Text += line[done:at[0]]
		inner := strings.Trim(line[at[0]:at[1]], line[at[0]:at[0]+1])
		b.Marks = append(b.Marks, Mark{Start: len(b.Text), End: len(b.Text) + len(inner), IsCode: line[at[0]] == '`'})
		b.Text, done = b.Text+inner, at[1]
	}
	b.Text += line[done:]
	return b
}
