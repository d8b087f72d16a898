package main

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"game": main})
}

func TestCommands(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Vars = append(env.Vars, "CHECKOUT="+checkout, "HOME="+home, "APPDATA="+home, "LANG=en_US.UTF-8", "DISPLAY=")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "await": await, "utf16": saveAsUTF16, "jsonlines": jsonLines},
	})
}

// status N ARGS runs the game, and wants that exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec("game", args[1:]...); err != nil {
		exit, isExit := errors.AsType[*exec.ExitError](err)
		if !isExit {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the status is %d", got)
	}
}

// await FILE TEXT waits for a file to have the text.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		data, _ := os.ReadFile(ts.MkAbs(args[0]))
		if strings.Contains(string(data), args[1]) {
			return
		}
		if time.Since(began) > 30*time.Second {
			ts.Fatalf("it has only %q", data)
		}
	}
}

// saveAsUTF16 FILE saves a file again as PowerShell's > does.
func saveAsUTF16(ts *testscript.TestScript, _ bool, args []string) {
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n"))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}

// jsonLines wants standard output to be one JSON object a line.
func jsonLines(ts *testscript.TestScript, _ bool, _ []string) {
	for line := range strings.SplitSeq(strings.TrimSuffix(ts.ReadFile("stdout"), "\n"), "\n") {
		ts.Check(json.Unmarshal([]byte(line), new(map[string]json.RawMessage)))
	}
}
