// Package share puts a level, with its script and its list, into a link's fragment, which a
// browser sends to no server. docs/sharing.md describes the format.
package share

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/content"
)

const (
	// Key starts the fragment of a link that holds a level.
	Key = "play="
	// LongestLink is the most characters that a link is made with: messengers cut longer ones.
	LongestLink = 8000

	version = "1"
	// longestRead leaves a later release room, and mostBytes bounds what a link unpacks to.
	longestRead = 100_000
	mostBytes   = 2 << 20
)

// Level is a level's files. Main names its own among them.
type Level struct {
	Files content.Tree
	Main  string
}

// Site checks the address of a site of the game, and gives it as links start. Its error is a diag.Problem.
func Site(typed string) (string, error) {
	if typed = strings.TrimSpace(typed); !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	site, err := url.Parse(typed)
	if err != nil || site.Scheme != "https" && site.Scheme != "http" || site.Hostname() == "" || site.User != nil {
		return "", diag.New("", 0, i18n.M("this is not the address of a site"), i18n.M("write it as https://example.org/game/"))
	}
	if site.RawQuery, site.ForceQuery, site.Fragment = "", false, ""; !strings.HasSuffix(site.Path, "/") && !strings.HasSuffix(site.Path, ".html") {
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
	field := func(to, data []byte) []byte { return append(binary.AppendUvarint(to, uint64(len(data))), data...) }
	plain := field(nil, []byte(l.Main))
	for _, name := range l.Files.Names() {
		if plain = field(field(plain, []byte(name)), l.Files[name]); len(plain) > mostBytes {
			return "", false
		}
	}
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes all
	_, _ = writer.Write(plain)
	_ = writer.Close()
	link := withQuery(site, url.Values{}, seed) + "#" + Key + version + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	return link, len(link) <= LongestLink
}

// Decode reads what follows Key. Its error is a diag.Problem.
func Decode(text string) (Level, error) {
	damaged := diag.New("", 0, i18n.M("the link is cut short or damaged"), i18n.M("copy the whole of it, or ask for the level as a file"))
	tooLarge := diag.New("", 0, i18n.M("the link holds more than a link may"), i18n.M("ask for the level as a file"))
	if len(text) > longestRead {
		return Level{}, tooLarge
	}
	// Messengers and people add full stops, brackets and tracking to the end.
	if end := strings.IndexFunc(text, func(r rune) bool { return !isBase64(r) }); end >= 0 {
		text = text[:end]
	}
	body, known := strings.CutPrefix(text, version)
	if !known && text != "" && text[0] > version[0] && text[0] <= '9' {
		return Level{}, diag.New("", 0, i18n.M("the link was made by a newer version of the game"), i18n.M("reload the page, or update the game"))
	}
	packed, _ := base64.RawURLEncoding.DecodeString(body) // what is missing shows when it is unpacked
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil || !known {
		return Level{}, damaged
	}
	plain, err := io.ReadAll(io.LimitReader(reader, mostBytes+1))
	if len(plain) > mostBytes {
		return Level{}, tooLarge
	}
	fields, whole := split(plain)
	if err != nil || !whole || len(fields)%2 == 0 {
		return Level{}, damaged
	}
	if len(fields)/2 >= content.MostFiles {
		return Level{}, tooLarge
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

func isBase64(r rune) bool {
	return r == '-' || r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func split(plain []byte) (fields [][]byte, whole bool) {
	for len(plain) > 0 && len(fields) <= 2*content.MostFiles {
		length, size := binary.Uvarint(plain)
		if size <= 0 || length > uint64(len(plain)-size) {
			return nil, false
		}
		fields, plain = append(fields, plain[size:size+int(length)]), plain[size+int(length):]
	}
	return fields, true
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
