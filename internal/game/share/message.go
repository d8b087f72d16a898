package share

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	// inserted is what mail and chat programs put into a link: line breaks with the marks of quoting and of
	// quoted-printable, unseen hints of where to break, and Markdown's backslashes. No link has any of it.
	inserted = regexp.MustCompile(`=?\r?\n[\s>|]*|[\s\p{Z}\p{Cf}\\>]|<wbr ?/?>|&shy;|&#8203;`)
	// escaped is a sign as a redirector writes it in its own address, perhaps more than once.
	escaped = regexp.MustCompile(`%(25)*[0-7][0-9A-Fa-f]`)
	// equals is what is left of the sign after a key, which a line break can take with it.
	equals = regexp.MustCompile(`^(=3D|=|)`)
	// These find a link's query, up to the sentence that goes on after it.
	levelQuery = regexp.MustCompile(`[?&]level=([\pL\pN_/.%+~-]+)`)
	seedQuery  = regexp.MustCompile(`[?&]seed=(?:3D)?(\d+)`)
	packQuery  = regexp.MustCompile(`[?&]pack=`)
)

// unwrap undoes what happens to a link on its way in a message.
func unwrap(message string) string {
	message = escaped.ReplaceAllStringFunc(inserted.ReplaceAllString(message, ""), func(code string) string {
		sign, _ := url.PathUnescape("%" + code[len(code)-2:]) // two hexadecimal digits
		return sign
	})
	return inserted.ReplaceAllString(strings.ReplaceAll(message, "&amp;", "&"), "")
}

// cutAtKey gives what stands before and after a fragment's key in a message. Of several it takes the first that is
// whole, since a mail may show a link shortened before it gives all of it.
func cutAtKey(message, key string) (before, after string, found bool) {
	const mostTried = 8
	parts := strings.SplitN(unwrap(message), "#"+strings.TrimSuffix(key, "="), mostTried+1)
	for i := 1; i < len(parts); i++ {
		sign := equals.FindString(parts[i])
		text := parts[i][len(sign):]
		if isWhole(text) {
			return parts[i-1], text, true
		}
		if !found && (sign != "" || strings.HasPrefix(text, version)) {
			before, after, found = parts[i-1], text, true
		}
	}
	return before, after, found
}

// ChallengeIn finds what follows the key of a challenge in a message.
func ChallengeIn(message string) (text string, found bool) {
	_, text, found = cutAtKey(message, challengeKey)
	return text, found
}

// LevelLink is what a link to a level says. Name is "" and Seed is nil where it gives none.
type LevelLink struct {
	Name string
	Seed *uint64
	// Text is what follows Key, if the link HoldsLevel.
	Text                  string
	HoldsLevel, NamesPack bool
}

// LevelLinkIn reads the link in a message.
func LevelLinkIn(message string) (link LevelLink) {
	var address string
	address, link.Text, link.HoldsLevel = cutAtKey(message, Key)
	if !link.HoldsLevel {
		address = unwrap(message)
	}
	if found := levelQuery.FindStringSubmatch(address); found != nil {
		link.Name, _ = url.QueryUnescape(strings.TrimRight(found[1], ".")) // what cannot be read names nothing
	}
	if found := seedQuery.FindStringSubmatch(address); found != nil {
		if seed, err := strconv.ParseUint(found[1], 10, 64); err == nil {
			link.Seed = &seed
		}
	}
	link.NamesPack = packQuery.MatchString(address)
	return link
}
