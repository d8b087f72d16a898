//go:build !js

package speech

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func TestAWordGoesToTheSynthesizerAsText(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in is for espeak-ng")
	}
	folder := t.TempDir()
	heard := filepath.Join(folder, "heard")
	script := "#!/bin/sh\n{ echo \"$@\"; /bin/cat; } > '" + heard + ".new' && /bin/mv '" + heard + ".new' '" + heard + "'"
	if err := os.WriteFile(filepath.Join(folder, "espeak-ng"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	Say("-w $(cat) [kæt]", "en-GB", 0.5)
	var got []byte
	for deadline := time.Now().Add(20 * time.Second); got == nil && time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		got, _ = os.ReadFile(heard)
	}
	if string(got) != "--stdin -b 1 -a 50 -v en-gb\n-w $" {
		t.Errorf("%q", got)
	}
}

func TestTheVoiceIsOfTheLanguageOrNone(t *testing.T) {
	const listing = "Bad News   en_US  # a\nDaniel   en_GB  # b\nSamantha   en_US  # c\nSinji   zh_HK  # d\nTingting (Chinese (China mainland)) zh_CN  # e\n"
	for language, want := range map[string]string{"en": "Samantha", "en-GB": "Daniel", "zh": "Tingting (Chinese (China mainland))", "zh-HK": "Sinji", "fr": ""} {
		if got := bestMacVoice(listing, language); got != want {
			t.Errorf("%s: %q", language, got)
		}
	}
}
