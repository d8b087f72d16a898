package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestLicencesCoverWhatIsLinked(t *testing.T) {
	r := must(newRelease("test"))(t)
	desktop := string(must(build{r, "./cmd/game", "windows", "arm64"}.licences())(t))
	for _, want := range []string{"The Lianliankan authors", "Go/LICENSE", "Bigelow & Holmes", "Baekmuk", "SIL OPEN FONT LICENSE", "harfbuzz/LICENSE", "/mousetrap@", "/gopher-lua@"} {
		if !strings.Contains(desktop, want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if web := string(must(build{r, "./cmd/game/web", "js", "wasm"}.licences())(t)); strings.Contains(web, "cobra") || strings.Contains(web, "chromedp") {
		t.Error("the browser's game links what it does not need")
	}
	empty := t.TempDir()
	if _, err := licenceFiles(empty, empty); err == nil {
		t.Error("a module with no licence was accepted")
	}
}

// It is the only test that builds a target, so that a change which outgrows the limit fails here.
func TestTheSiteIsSmallEnough(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the game")
	}
	out := t.TempDir()
	if err := run(out, "test", []string{webTarget}); err != nil {
		t.Fatal(err)
	}
	archive := file{name: "lianliankan-test-web.zip"}
	archive.data = must(os.ReadFile(filepath.Join(out, archive.name)))(t)
	if sums := must(os.ReadFile(filepath.Join(out, sumsFile)))(t); !bytes.Equal(sums, checksums([]file{archive}).data) {
		t.Errorf("the checksums are not those of the archive:\n%s", sums)
	}
	if checkSize("the site", largestFirstVisit, largestFirstVisit) == nil {
		t.Error("a site at the limit was accepted")
	}
}

func TestMistakesAreRefusedBeforeBuilding(t *testing.T) {
	out := filepath.Join(t.TempDir(), "dist")
	for want, err := range map[string]error{"no target": run(out, "v1", []string{"linux"}), "file's name": run(out, "../v1", nil)} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheMacBundleKeepsItsModeAndLink(t *testing.T) {
	archive := must(pack("top", macFiles([]byte("code"), []byte("icon"), blanks{Version: "v1.2.0-3-gabc"}), false))(t)
	reader := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive.data)))(t))
	headers, texts := map[string]*tar.Header{}, ""
	for header, err := reader.Next(); err == nil; header, err = reader.Next() {
		headers[header.Name] = header
		texts += string(must(io.ReadAll(reader))(t))
	}
	if game := headers["top/"+headers["top/lianliankan"].Linkname]; game == nil || game.Mode != 0o755 {
		t.Errorf("the link leads to %+v", game)
	}
	for _, want := range []string{"<string>1.2.0</string>", "icns\x00\x00\x00\x14ic08\x00\x00\x00\x0cicon"} {
		if !strings.Contains(texts, want) {
			t.Errorf("the bundle lacks %q", want)
		}
	}
}

func TestInstallingOnLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the script is for Linux")
	}
	unpacked, home := t.TempDir(), filepath.Join(t.TempDir(), "小 明 100%")
	if err := writeFiles(unpacked, linuxFiles([]byte("code"), []byte("icon"), blanks{})); err != nil {
		t.Fatal(err)
	}
	install := exec.Command("sh", filepath.Join(unpacked, "install.sh"))
	install.Env = append(os.Environ(), "HOME="+home, "XDG_DATA_HOME=")
	var written string
	for _, path := range strings.Split(must(output(install))(t), "\n") {
		written += string(must(os.ReadFile(path))(t))
	}
	if want := `Exec="` + home + `%/.local/bin/lianliankan"` + "\nicon"; !strings.HasPrefix(written, "code[Desktop Entry]") || !strings.HasSuffix(written, want) {
		t.Errorf("the three files hold:\n%s", written)
	}
}
