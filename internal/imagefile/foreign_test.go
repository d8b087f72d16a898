//go:build !js

package imagefile

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"lianliankan/internal/files"
)

const drawing = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="10" height="10" fill="red"/></svg>`

func needProgram(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil && os.Getenv("LIANLIANKAN_TEST_ALL") == "1" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

func TestSVGIsRenderedLarge(t *testing.T) {
	needProgram(t, "rsvg-convert")
	img := RGBA(mustRead(t, inMemory([]byte(drawing))))
	if img.Rect.Dx() != svgSide || img.RGBAAt(10, 10) != red || img.RGBAAt(svgSide-10, 10).A != 0 {
		t.Errorf("%v, from %v to %v", img.Rect, img.RGBAAt(10, 10), img.RGBAAt(svgSide-10, 10))
	}
	if _, err := Open(inMemory([]byte(drawing[:100]))); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("half a drawing: %v", err)
	}
}

func TestHEICIsRead(t *testing.T) {
	needProgram(t, "heif-convert")
	img := RGBA(mustRead(t, files.Disk("testdata/foreign/red.heic")))
	if c := img.RGBAAt(30, 30); img.Rect.Dx() != 64 || c.R < 240 || c.G > 16 {
		t.Errorf("%v of %v", img.Rect, c)
	}
}

func TestWithNoDecoderTheWayOutIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for data, want := range map[string]string{drawing + " ": "install rsvg-convert", "\x00\x00\x00\x18ftypheic\x00\x00": "cannot read HEIC images; save it as JPEG"} {
		if _, err := Open(inMemory([]byte(data))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
