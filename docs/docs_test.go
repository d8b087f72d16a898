package docs

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	top      = os.DirFS("..")
	fenced   = regexp.MustCompile("(?ms)^```.*?^```$")
	code     = regexp.MustCompile("`[^`\n]*`")
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)|src="([^"]+)"`)
	heading  = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInIDs = regexp.MustCompile(`[^\p{L}\p{N} _-]`)
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(top, name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func glob(patterns ...string) (names []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(top, pattern) // the patterns are well formed
		names = append(names, found...)
	}
	return names
}

// linksOn gives where a page's links and images lead, from the top of the repository.
func linksOn(t *testing.T, page string) (targets []string) {
	prose := code.ReplaceAllString(fenced.ReplaceAllString(read(t, page), ""), "")
	for _, match := range link.FindAllStringSubmatch(prose, -1) {
		switch target := match[1] + match[2]; {
		case strings.Contains(target, "://"):
		case strings.HasPrefix(target, "#"):
			targets = append(targets, page+target)
		default:
			targets = append(targets, path.Join(path.Dir(page), target))
		}
	}
	return targets
}

func anchorsOn(t *testing.T, page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(read(t, page), ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInIDs.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkLeadsSomewhereAndEveryFileIsLinked(t *testing.T) {
	linked := map[string]bool{}
	for _, page := range glob("README*.md", "docs/*.md", "docs/*/*.md") {
		for _, target := range linksOn(t, page) {
			file, anchor, _ := strings.Cut(target, "#")
			linked[file] = linked[file] || file != page
			if _, err := fs.Stat(top, file); err != nil {
				t.Errorf("%s links to %s, which is not there", page, file)
			} else if anchor != "" && !slices.Contains(anchorsOn(t, file), anchor) {
				t.Errorf("%s links to %s, which has no heading %q", page, file, anchor)
			}
		}
	}
	for _, file := range glob("docs/*.md", "docs/*/*.*", "docs/images/*/*") {
		if !linked[file] {
			t.Errorf("nothing links to %s", file)
		}
	}
}

var (
	landmark = regexp.MustCompile("(?m)^(?:#+ |\\d+\\. |- |\\||!\\[|```.*)")
	quoted   = regexp.MustCompile(`"[^"\n]*"|(?m)^name: .*| +# .*`)
	inEither = strings.NewReplacer("/guides/", "/", "/zh/", "/", "/en/", "/", "-en.", ".", "-zh.", ".", ".zh-CN", "")
)

// shapeOf is what must be the same in a page's translation: its parts in order, its examples but
// for their words, and where its links lead.
func shapeOf(t *testing.T, page string) []string {
	text := read(t, page)
	shape := landmark.FindAllString(text, -1)
	for _, example := range fenced.FindAllString(text, -1) {
		shape = append(shape, quoted.ReplaceAllString(example, ""))
	}
	for _, target := range linksOn(t, page) {
		shape = append(shape, inEither.Replace(target))
	}
	return shape
}

func TestTwinsHaveOneShape(t *testing.T) {
	twins := map[string]string{"README.md": "README.zh-CN.md"}
	for _, page := range glob("docs/guides/*", "docs/zh/*") {
		twins["docs/guides/"+filepath.Base(page)] = "docs/zh/" + filepath.Base(page)
	}
	for english, chinese := range twins {
		a, b := shapeOf(t, english), shapeOf(t, chinese)
		if !slices.Equal(a, b) {
			t.Errorf("%s and %s differ:\n%q\n%q", english, chinese, a, b)
		}
	}
}

func TestScreenshotsAreSmall(t *testing.T) {
	const limit = 100_000
	for _, file := range glob("docs/images/*.png", "docs/images/*/*.png") {
		if size := len(read(t, file)); size > limit {
			t.Errorf("%s has %d bytes, over %d", file, size, limit)
		}
	}
}
