package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"lianliankan/internal/game/content"
)

const site = "https://example.org/game/"

func fragmentOf(t *testing.T, level Level) string {
	t.Helper()
	link, fits := level.Link(site, nil)
	if !fits {
		t.Fatalf("%s makes a link of %d characters", level.Main, len(link))
	}
	return strings.TrimPrefix(link, site+"#"+Key)
}

func TestEveryBundledLevelTravelsInALink(t *testing.T) {
	sender := content.Open(content.Options{})
	for _, entry := range sender.Scan(nil).Levels() {
		tree, main, err := sender.PortableLevel(entry)
		if err != nil {
			t.Fatal(err)
		}
		if _, fits := (Level{tree, main}).Link(site, nil); !fits && len(tree) > 2 {
			continue // it has pictures of its own
		}
		// As it arrives at the end of a sentence.
		level, err := Decode(fragmentOf(t, Level{tree, main}) + ").")
		if err != nil {
			t.Fatalf("%s: %v", entry.Name, err)
		}
		receiver := content.Open(content.Options{})
		mounted, err := level.Mount(receiver)
		if err != nil {
			t.Fatalf("%s: %v", entry.Name, err)
		}
		sent, _ := sender.LoadLevel(entry, nil)
		if got, problems := receiver.LoadLevel(mounted, nil); got == nil || got.Fingerprint() != sent.Fingerprint() {
			t.Errorf("%s arrives changed: %v", entry.Name, problems)
		}
	}
}

func TestADamagedLinkNeverGivesAnotherLevel(t *testing.T) {
	level := Level{content.Tree{"a.yaml": []byte("name: 城堡\npairs: a.csv\n"), "a.csv": []byte("cat,猫\ndog,狗\n")}, "a.yaml"}
	whole := fragmentOf(t, level)
	for at := range whole {
		for _, damaged := range []string{whole[:at], whole[:at] + whole[at+1:], whole[:at] + "A" + whole[at+1:]} {
			if got, err := Decode(damaged); err == nil && fmt.Sprint(got) != fmt.Sprint(level) {
				t.Errorf("%s gives %v", damaged, got)
			}
		}
	}
	if _, err := Decode("2" + whole[1:]); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("a later format gives %v", err)
	}
}

func TestALinkIsHeldToLimits(t *testing.T) {
	noise := make([]byte, LongestLink)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, fits := (Level{content.Tree{"a.yaml": noise}, "a.yaml"}).Link(site, nil); fits {
		t.Error("a link past the limit was made")
	}
	var bomb bytes.Buffer
	writer := zlib.NewWriter(&bomb)
	_, _ = writer.Write(make([]byte, 20<<20))
	_ = writer.Close()
	if _, err := Decode(version + base64.RawURLEncoding.EncodeToString(bomb.Bytes())); err == nil || !strings.Contains(err.Error(), "more than a link may") {
		t.Errorf("20 MB give %v", err)
	}
	for main, want := range map[string]string{"../a.yaml": "leads outside the pack", "notes.md": "holds no level"} {
		level, err := Decode(fragmentOf(t, Level{content.Tree{main: []byte("size: 2x2\n")}, main}))
		if err == nil {
			_, err = level.Mount(content.Open(content.Options{}))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", main, err)
		}
	}
}

func TestSitesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		" example.org/game ": site, site + "?level=x#play=1": site, "http://10.0.0.5:8000": "http://10.0.0.5:8000/", site + "index.html": site + "index.html",
		"": "", "javascript://alert(1)": "", "my site": "",
	} {
		if got, err := Site(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}
