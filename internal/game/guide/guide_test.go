package guide

import (
	"io/fs"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lianliankan/docs"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

var languages = []i18n.Language{i18n.English, i18n.Chinese}

func TestParse(t *testing.T) {
	const text = "# Title\n\n[中文](../zh/a.md)\n\nChoose **Play**,\nor `x`.\n\n## Steps\n\n1. One\n2. **Two**\n\n- 甲\n\n点一下，\n再点。\n\n" +
		"![A board](../images/en/a.png)\n\n```yaml a.yaml\nsize: 2x2\n\n# **c**\n```\n\nEnd.\n"
	want := Guide{Title: "Title", Blocks: []Block{
		{Text: "Choose Play, or x.", Marks: []Mark{{Start: 7, End: 11}, {Start: 16, End: 17, IsCode: true}}},
		{Kind: Heading, Text: "Steps"},
		{Kind: Item, Number: "1", Text: "One"},
		{Kind: Item, Number: "2", Text: "Two", Marks: []Mark{{End: 3}}},
		{Kind: Item, Text: "甲"},
		{Text: "点一下，再点。"},
		{Kind: Picture, Text: "A board", File: "images/en/a.png"},
		{Kind: Example, Text: "size: 2x2\n\n# **c**", File: "a.yaml"},
		{Text: "End."},
	}}
	for _, lineEnd := range []string{"\n", "\r\n"} {
		if got := parse(strings.ReplaceAll(text, "\n", lineEnd), "guides"); !reflect.DeepEqual(got, want) {
			t.Errorf("with %q, got %+v", lineEnd, got)
		}
	}
}

var (
	leftOver = regexp.MustCompile("[*`|\\[\\]]|^[#>\\s]|^$")
	linking  = regexp.MustCompile(`(?:^|[^!])\[[^\]]*\]\(`)
)

func TestTheGameShowsAllOfEveryGuide(t *testing.T) {
	if pages, _ := fs.Glob(docs.Guides, "*/*.md"); len(pages) != len(Topics)*len(languages) {
		t.Errorf("the topics are %q, and the guides %q", Topics, pages)
	}
	for _, topic := range Topics {
		for _, language := range languages {
			file := topic.file(language)
			text, _ := docs.Guides.ReadFile(file)
			paragraphs := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n\n")
			// The title is followed by the link to its twin, and the last paragraph leads to the reference.
			for _, paragraph := range paragraphs[2 : len(paragraphs)-1] {
				if linking.MatchString(paragraph) {
					t.Errorf("%s: the game leaves this out for its link: %s", file, paragraph)
				}
				if lines := strings.Split(paragraph, "\n"); itemStart.MatchString(paragraph) && slices.ContainsFunc(lines, func(line string) bool { return !itemStart.MatchString(line) }) {
					t.Errorf("%s: each item must be one line: %s", file, paragraph)
				}
			}
			for _, block := range topic.Read(language).Blocks {
				if block.Kind != Example && leftOver.MatchString(block.Text) {
					t.Errorf("%s: the game cannot show the Markdown of %q", file, block.Text)
				}
				if block.Kind != Picture {
					continue
				}
				picture, err := Screenshot(block.File)
				if err != nil || picture.Bounds().Size() != ScreenshotSize || path.Base(path.Dir(block.File)) != string(language) {
					t.Errorf("%s: %s is not a screenshot of the usual size in its language: %v", file, block.File, err)
				}
			}
		}
	}
}

// bundledNames has the names of packs and special tiles, each in English and Chinese.
func bundledNames() map[[2]string]bool {
	names, pair := map[[2]string]bool{}, regexp.MustCompile(`(?:title:|name =) \{ ?en(?::| =) "?([^",]+)"?, zh(?::| =) "?([^" }]+)`)
	texts := levels.BundledPlugins().List()
	for _, pack := range files.Top(levels.Bundled, "levels").List() {
		texts = append(texts, pack.Join("pack.yaml"))
	}
	for _, file := range texts {
		text, _ := file.ReadText() // a name that is missed fails the test
		for _, match := range pair.FindAllStringSubmatch(text, -1) {
			names[[2]string(match[1:])] = true
		}
	}
	return names
}

func labelsIn(block Block) (labels []string) {
	for _, mark := range block.Marks {
		if !mark.IsCode {
			labels = append(labels, block.Text[mark.Start:mark.End])
		}
	}
	return labels
}

// The catalogue has only messages that the game uses, so a label with a translation is a real one.
func TestEveryLabelIsTheGamesOwnInBothLanguages(t *testing.T) {
	names, count := bundledNames(), 0
	for _, topic := range Topics {
		english, chinese := topic.Read(i18n.English).Blocks, topic.Read(i18n.Chinese).Blocks
		if len(english) != len(chinese) {
			t.Fatalf("%s has %d blocks in English, and %d in Chinese", topic, len(english), len(chinese))
		}
		for i, block := range english {
			quoted := labelsIn(chinese[i])
			for _, label := range labelsIn(block) {
				count++
				at := slices.IndexFunc(quoted, func(twin string) bool {
					return names[[2]string{label, twin}] || twin != label && twin == i18n.M(label).In(i18n.Chinese)
				})
				if at < 0 {
					t.Errorf("%s: the game has no %q, or its Chinese is not among %q", topic, label, quoted)
					continue
				}
				quoted = slices.Delete(quoted, at, at+1)
			}
			if len(quoted) > 0 {
				t.Errorf("%s: %q have no twin in %q", topic, quoted, block.Text)
			}
		}
	}
	if count < 50 {
		t.Errorf("only %d labels were found", count)
	}
}
