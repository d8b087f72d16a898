package levels

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/internal/files"
)

// The list was written by the first release. Add a line when a level is released; change none.
func TestReleasedLevelsKeepTheirFingerprints(t *testing.T) {
	list, err := os.ReadFile("testdata/fingerprints.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		want, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		level, problems := Load(files.Top(Bundled, "bundled").Join(name), nil)
		if level == nil {
			t.Errorf("%s: %v", name, problems)
		} else if got := level.Fingerprint(); got != want {
			t.Errorf("%s has the fingerprint %s, not %s, so its players lose their stars", name, got, want)
		}
	}
}

func fingerprintWith(t *testing.T, line string) string {
	t.Helper()
	level, problems := Parse(files.Top(fstest.MapFS{}, "").Join("a.yaml"), "size: 4x4\npictures: 4\n"+line, nil)
	if level == nil {
		t.Fatalf("%s: %v", line, problems)
	}
	return level.Fingerprint()
}

func TestEachKeyBearsOnTheFingerprintAsItSays(t *testing.T) {
	plain := fingerprintWith(t, "")
	for _, key := range keys {
		if key.unset == "" {
			continue
		}
		if key.show != nil && key.show(defaultLevel()) != key.unset {
			t.Errorf("%s has the default %q, but reads it as %q", key.name, key.unset, key.show(defaultLevel()))
		}
		if fingerprintWith(t, key.name+": "+key.unset) != plain {
			t.Errorf("spelling out the default of %s changes the fingerprint", key.name)
		}
		for _, other := range otherValues(key) {
			if changed := fingerprintWith(t, key.name+": "+other) != plain; changed == (key.effect == notHashed) {
				t.Errorf("with %s: %s, the fingerprint's having changed is %v", key.name, other, changed)
			}
		}
	}
}

// otherValues gives values of a key that are not its default.
func otherValues(k key) (others []string) {
	values := append([]string{k.Word}, k.Choices...)
	for _, part := range k.parts {
		values = append(values, "{"+part.name+": 1}")
	}
	if k.Word != "" {
		values = append(values, "4")
	}
	if k.Schema.Type == "boolean" {
		values = append(values, "true", "false")
	}
	for _, value := range values {
		if value != "" && value != k.unset {
			others = append(others, value)
		}
	}
	return others
}

func TestANewKeyIsHashedOnlyOffItsDefault(t *testing.T) {
	added := []key{{name: "new", value: onOff(func(l *Level) *bool { return &l.Guided })}}
	for guided, want := range map[bool]string{false: "", true: "new \"true\"\n"} {
		var written strings.Builder
		(&Level{Guided: guided}).writeChangedKeys(&written, added)
		if written.String() != want {
			t.Errorf("set to %v, the key writes %q", guided, written.String())
		}
	}
}
