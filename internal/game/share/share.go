// Package share puts a level, with its script and its list, or a challenge into a link's fragment, which a
// browser sends to no server. docs/sharing.md describes the format.
package share

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
)

const (
	// Key starts the fragment of a link that holds a level.
	Key = "play="
	// LongestLink is the most characters that a link is made with: messengers cut longer ones.
	LongestLink = 8000

	// longestRead leaves a later release room.
	longestRead = 100_000
)

// Level is a level's files. Main names its own among them.
type Level struct {
	Files content.Tree
	Main  string
}

// Site checks the address of a site of the game, and gives it as links start. Its error is a diag.Problem.
func Site(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	site, err := url.Parse(typed)
	if err != nil || site.Scheme != "https" && site.Scheme != "http" || site.Hostname() == "" || site.User != nil {
		return "", diag.New("", 0, i18n.M("this is not the address of a site"), i18n.M("write it as https://example.org/game/"))
	}
	site.RawQuery, site.ForceQuery, site.Fragment = "", false, ""
	if !strings.HasSuffix(site.Path, "/") && !strings.HasSuffix(site.Path, ".html") {
		site = site.JoinPath("/")
	}
	return site.String(), nil
}

func withQuery(site string, query url.Values, seed *uint64) string {
	if seed != nil {
		query.Set("seed", strconv.FormatUint(*seed, 10))
	}
	if len(query) == 0 {
		return site
	}
	return site + "?" + strings.ReplaceAll(query.Encode(), "%2F", "/")
}

// LinkByName links to a level that every site has. A nil seed is any deal.
func LinkByName(site, name string, seed *uint64) string {
	return withQuery(site, url.Values{"level": {name}}, seed)
}

// Link gives a link that holds the level, or false if it would be too long.
func (l Level) Link(site string, seed *uint64) (string, bool) {
	fields := [][]byte{[]byte(l.Main)}
	for _, name := range l.Files.Names() {
		fields = append(fields, []byte(name), l.Files[name])
	}
	text, fits := pack(fields)
	link := withQuery(site, url.Values{}, seed) + "#" + Key + text
	return link, fits && len(link) <= LongestLink
}

// Decode reads what follows Key. Its error is a diag.Problem.
func Decode(text string) (Level, error) {
	damaged := diag.New("", 0, i18n.M("the link is cut short or damaged"), i18n.M("copy the whole of it, or ask for the level as a file"))
	tooLarge := diag.New("", 0, i18n.M("the link holds more than a link may"), i18n.M("ask for the level as a file"))
	fields, err := unpack(text, longestRead, damaged, tooLarge)
	if err != nil {
		return Level{}, err
	}
	if len(fields)%2 == 0 {
		return Level{}, damaged
	}
	level := Level{Files: content.Tree{}, Main: string(fields[0])}
	for i := 1; i < len(fields); i += 2 {
		level.Files[string(fields[i])] = fields[i+1]
	}
	if level.Files[level.Main] == nil {
		return Level{}, damaged
	}
	return level, nil
}

const manifest = "title: {en: Shared with you, zh: 分享给你的}\nicon: globe\n"

// Mount adds the level to a library until the game closes, and writes nothing. It goes in as a
// zip, and so meets every check that a pack does. The same level gets the same name each time,
// by which its unfinished game is found again. Its error is a diag.Problem.
func (l Level) Mount(library *content.Library) (content.Entry, error) {
	tree := content.Tree{}
	tree.Add("", l.Files)
	tree["pack.yaml"] = []byte(manifest)
	data, err := tree.Zip()
	if err != nil {
		return content.Entry{}, diag.From("", err)
	}
	sum := sha256.New()
	for _, name := range tree.Names() {
		fmt.Fprintf(sum, "%q %q\n", name, tree[name])
	}
	file := fmt.Sprintf("shared-%x.zip", sum.Sum(nil)[:4])
	name, problems := library.AddZip(file, data)
	if problems.HasErrors() {
		return content.Entry{}, problems[0]
	}
	if pack := library.Scan(nil).Pack(name); pack != nil {
		for _, entry := range pack.All() {
			if entry.Path.String() == file+"/"+l.Main {
				return entry, nil
			}
		}
	}
	return content.Entry{}, diag.New("", 0, i18n.M("the link holds no level"), i18n.M("ask for the level as a file"))
}
