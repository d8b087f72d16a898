package sandbox

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

var update = flag.Bool("update", false, "rewrite testdata/*.out with what lua5.1 prints")

// output runs a script in the sandbox. Its print has no limit on lines.
func output(t *testing.T, file, source string) string {
	t.Helper()
	chunk, err := Compile(file, "local print = ...; "+source)
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	env := &Env{Budget: 10 * DefaultBudget, Print: func(_ string, _ int, text string) { printed.WriteString(text + "\n") }}
	unlimited := Func(func(l *lua.LState) int {
		machineOf(l).prints = 0
		return machineOf(l).print()
	})
	if _, err := NewWorld().Call(env, &lua.LFunction{Proto: chunk.proto, Env: chunk.newGlobals()}, unlimited); err != nil {
		t.Errorf("%v", err)
	}
	return printed.String()
}

func needRealLua(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		if os.Getenv("LIANLIANKAN_TEST_ALL") == "1" {
			t.Fatal("CI must have lua5.1")
		}
		t.Skip("lua5.1 is not installed")
	}
}

func realOutput(t *testing.T, folder, file string) string {
	t.Helper()
	command := exec.Command("lua5.1", file)
	command.Dir = folder
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1 %s: %v\n%s", file, err, printed[max(len(printed)-500, 0):])
	}
	return string(printed)
}

func sameLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("got %d lines, want %d", len(gotLines), len(wantLines))
	}
	wrong := 0
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("output line %d:\n got %q\nwant %q", i+1, gotLines[i], wantLines[i])
			wrong++
			if wrong == 8 {
				return
			}
		}
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func eachScript(t *testing.T, check func(t *testing.T, script, expected string)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.lua")
	if len(paths) == 0 {
		t.Fatal("no scripts in testdata")
	}
	for _, path := range paths {
		script := filepath.Base(path)
		t.Run(script, func(t *testing.T) { check(t, script, strings.TrimSuffix(script, ".lua")+".out") })
	}
}

func TestExpectedOutputIsLua51s(t *testing.T) {
	needRealLua(t)
	eachScript(t, func(t *testing.T, script, expected string) {
		printed := realOutput(t, "testdata", script)
		if *update {
			if err := os.WriteFile(filepath.Join("testdata", expected), []byte(printed), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		sameLines(t, read(t, expected), printed)
	})
}

func TestCorpus(t *testing.T) {
	eachScript(t, func(t *testing.T, script, expected string) {
		sameLines(t, output(t, script, read(t, script)), read(t, expected))
	})
}
