package share

import (
	"mime/quotedprintable"
	"net/url"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record/recordtest"
)

// sent gives a link as mail and chat programs hand it on.
func sent(link string) map[string]string {
	broken := func(width int, between string) string {
		var lines []string
		for line := range slices.Chunk([]byte(link), width) {
			lines = append(lines, string(line))
		}
		return strings.Join(lines, between)
	}
	var printable strings.Builder
	writer := quotedprintable.NewWriter(&printable)
	_, _ = writer.Write([]byte(link))
	_ = writer.Close()
	redirected := "https://safe.example.com/?url=" + url.QueryEscape(link) + "&data=05%7C02"
	return map[string]string{
		"in a sentence": "Look: (" + link + "). See you!", "in Chinese": "来比一比：【" + link + "】。", "in angle brackets": "<" + link + ">",
		"wrapped": broken(72, "\r\n"), "wrapped after the key": broken(strings.LastIndex(link, "=")+1, "\n"), "flowed": broken(72, " \r\n"),
		"quoted twice": "> > " + broken(68, "\n> > "), "quoted on one line": "> " + broken(68, " > "), "quoted-printable": printable.String(),
		"with unseen breaks": broken(20, "\u200b"), "with soft hyphens": broken(20, "\u00ad"), "with a mark of direction": "\u202a" + broken(90, "\u200e"),
		"in HTML":     `<p>` + strings.ReplaceAll(broken(30, "<wbr>"), "&", "&amp;") + "</p>",
		"in Markdown": "[" + link[:len(link)-9] + "…](" + strings.NewReplacer("_", `\_`, "-", `\-`).Replace(link) + ")",
		"redirected":  redirected, "redirected twice": "https://chat.example.net/go?to=" + url.QueryEscape(redirected),
		"tracked": link + "?utm_source=chat&from=singlemessage", "without its last signs": strings.TrimRight(link, "-_"),
	}
}

func TestLinksOpenAsMailAndChatHandThemOn(t *testing.T) {
	player, seed := recordtest.Deal(t, recordtest.Small, 1).After(12), uint64(42)
	link, _ := Challenge{Game: player.Game()}.Link(site)
	for name, message := range sent(link) {
		t.Run(name, func(t *testing.T) { wantSameGame(t, player, message) })
	}
	link, _ = Level{content.Tree{"a.yaml": []byte(recordtest.Varied)}, "a.yaml"}.Link(site, &seed)
	for name, message := range sent(link) {
		found := LevelLinkIn(message)
		if level, err := Decode(found.Text); err != nil || string(level.Files["a.yaml"]) != recordtest.Varied || found.Seed == nil || *found.Seed != seed {
			t.Errorf("%s gives %+v: %v", name, found, err)
		}
	}
	for _, message := range []string{site + "?level=classic/hard&seed=42.", "(" + site + "?seed=42&amp;level=classic%2Fhard)", sent(LinkByName(site, "classic/hard", &seed))["redirected"]} {
		if found := LevelLinkIn(message); found.HoldsLevel || found.Name != "classic/hard" || found.Seed == nil || *found.Seed != seed {
			t.Errorf("%s gives %+v", message, found)
		}
	}
}

func TestNoLinkEndsInASignThatChatWouldDrop(t *testing.T) {
	padded := 0
	for length := range 300 {
		text, _ := pack([][]byte{[]byte(strings.Repeat("tile ", length))})
		if strings.HasSuffix(text, "-AA") || strings.HasSuffix(text, "_AA") {
			padded++
		}
		if !isWhole(strings.TrimRight(text, "-_")) {
			t.Errorf("%s does not outlast it", text)
		}
	}
	if padded == 0 {
		t.Error("no link would have ended in one")
	}
}

func TestAChallengesFileIsKnownUnderTheNamesThatItIsSavedBy(t *testing.T) {
	for name, want := range map[string]bool{
		"a.challenge": true, "A.CHALLENGE": true, "a (1).challenge": true, "a.challenge.txt": true, "a.challenge.1": true, "a.challenge (2).txt": true,
		"challenge.txt": false, "a.challenge.yaml": false, "a.challenge/b.txt": false,
	} {
		if IsChallengeFile(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
