package editing

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"lianliankan/editor"
)

func TestFileStemSuitsEverySystem(t *testing.T) {
	for name, want := range map[string]string{
		"Ice Palace": "ice-palace", "  冰宫 2！": "冰宫-2", "../../etc/x": "etc-x", `a:b*c?"`: "a-b-c", "???": "level", "": "level",
		"CON": "con-level", "Pack": "pack-level", strings.Repeat("长", 300): strings.Repeat("长", 48),
	} {
		if got := FileStem(name, "level"); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestStepsPassThroughAKeysWord(t *testing.T) {
	turns, count := editor.Field{Max: 4, Word: "free"}, editor.Field{Min: 1, Max: 9999}
	for _, c := range []struct {
		field editor.Field
		value string
		by    int
		want  string
	}{
		{turns, "2", 1, "3"}, {turns, "4", 1, "free"}, {turns, "0", -1, "free"}, {turns, "free", -1, "4"}, {turns, "free", 1, "0"},
		{count, "1", -1, "1"}, {count, "9999", 1, "9999"}, {count, "", 1, "1"}, {count, "1.1", 1, "2.1"},
	} {
		if got := (Control{Field: c.field, Value: c.value}).stepped(c.by); got != c.want {
			t.Errorf("%q stepped by %d is %q, want %q", c.value, c.by, got, c.want)
		}
	}
}

func TestOpenTextNeverRunsAScript(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this stands in for xdg-open")
	}
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	write := func(name, text string, mode os.FileMode) string {
		name = filepath.Join(folder, name)
		if err := os.WriteFile(name, []byte(text), mode); err != nil {
			t.Fatal(err)
		}
		return name
	}
	script := write("-my rules.lua", "return {}", 0o644)
	if err := OpenText(script); err == nil || !strings.Contains(err.Error(), "no text editor could be started") {
		t.Errorf("with no xdg-open: %v", err)
	}
	opened := filepath.Join(folder, "opened")
	write("xdg-open", "#!/bin/sh\necho \"$1\" >> '"+opened+"'\n", 0o755)
	link := filepath.Join(folder, "link.lua")
	if err := os.Symlink(write("a.desktop", "", 0o644), link); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{link, write("program.lua", "", 0o755)} {
		if err := OpenText(name); err == nil || !strings.Contains(err.Error(), "as a program") {
			t.Errorf("%s: %v", name, err)
		}
	}
	err := OpenText(script)
	if got, _ := os.ReadFile(opened); err != nil || string(got) != script+"\n" {
		t.Errorf("opened %q, %v", got, err)
	}
}
