package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// game runs a command in a folder, and gives all that it printed.
func game(t *testing.T, dir string, args ...string) (output string, fine bool) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "game", append(args, "--data", "data", "--lang", "en")...)
	command.Dir, command.Env = dir, append(os.Environ(), "DISPLAY=")
	out, err := command.CombinedOutput()
	return string(out), err == nil
}

// folderWith writes files under a new folder.
func folderWith(t *testing.T, inner string, texts map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range texts {
		name = filepath.Join(dir, inner, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

var (
	fence     = regexp.MustCompile("(?ms)^```(lua|yaml|csv|txt|text)(?: (\\S+))?\n(.*?)^```")
	levelKey  = regexp.MustCompile(`(?m)^(size|layout|pairs):`)
	levelHook = regexp.MustCompile(`(?s)level = function.*level\.(size|layout)`)
)

// examplesOn gives a page's files by name: those whose fence has one, and the levels that have none.
func examplesOn(t *testing.T, page string) map[string]string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	examples := map[string]string{}
	for i, block := range fence.FindAllStringSubmatch(string(text), -1) {
		switch language, name, body := block[1], block[2], block[3]; {
		case name != "":
			examples[name] = body
		case language == "yaml" && levelKey.MatchString(body):
			examples[fmt.Sprintf("example%d.yaml", i+1)] = body
		case language == "csv":
			examples["words.csv"] = body
		}
	}
	return examples
}

func isLevelExample(name, text string) bool {
	return strings.HasSuffix(name, ".yaml") && levelKey.MatchString(text) || strings.HasSuffix(name, ".lua") && levelHook.MatchString(text)
}

// mistakesIn gives broken copies of an example.
func mistakesIn(name, text string) (copies []string) {
	switch {
	case strings.HasSuffix(name, ".yaml"):
		return []string{text + "gravty: down\n"}
	case !strings.HasSuffix(name, ".lua"):
		return nil
	}
	copies = append(copies, text+"end\n")
	for _, slip := range [][2]string{{"api = 1", "api = 1, on_mtach = print"}, {"level.pictures", "level.picturse"}, {`"10x6", 10`, `"10x6", 7`}} {
		if strings.Contains(text, slip[0]) {
			copies = append(copies, strings.Replace(text, slip[0], slip[1], 1))
		}
	}
	return copies
}

func TestTheManualsExamplesPassAndTheirMistakesDoNot(t *testing.T) {
	var pages []string
	for _, pattern := range []string{"README*.md", "docs/*.md", "docs/*/*.md"} {
		found, _ := filepath.Glob(filepath.Join("../..", pattern)) // the patterns are well formed
		pages = append(pages, found...)
	}
	count := 0
	for _, page := range pages {
		examples := examplesOn(t, page)
		count += len(examples)
		t.Run(strings.TrimPrefix(filepath.ToSlash(page), "../../"), func(t *testing.T) {
			t.Parallel()
			wantWholeExamplesPass(t, examples)
			for name, text := range examples {
				for _, broken := range mistakesIn(name, text) {
					wantMistakeFound(t, examples, name, broken)
				}
			}
		})
	}
	if count < 20 {
		t.Errorf("only %d examples were found", count)
	}
}

func wantWholeExamplesPass(t *testing.T, examples map[string]string) {
	t.Helper()
	if len(examples) == 0 {
		return
	}
	dir, levels := folderWith(t, "p", examples), 0
	if out, fine := game(t, dir, "check", "p", "--deals", "2", "--timeout", "1m"); !fine || strings.Contains(out, "warning") {
		t.Errorf("check says %s", out)
	}
	listed, _ := game(t, dir, "list", "--content", "p")
	for name, text := range examples {
		isLevel := isLevelExample(name, text)
		if isLevel {
			levels++
		}
		if ending := filepath.Ext(name); (ending == ".lua" || ending == ".yaml") && strings.Contains(listed, filepath.Join("p", name)) != isLevel {
			t.Errorf("%s should be listed: %t", name, isLevel)
		}
		if !strings.HasSuffix(name, ".test.lua") {
			continue
		}
		if out, fine := game(t, dir, "test", filepath.Join("p", name)); !fine {
			t.Errorf("test says %s", out)
		}
	}
	if out, fine := game(t, dir, "pack", "p", "-o", "p.zip"); !fine && levels > 0 {
		t.Errorf("pack says %s", out)
	}
}

// wantMistakeFound leaves out the other levels, whose proofs would only take time.
func wantMistakeFound(t *testing.T, examples map[string]string, name, broken string) {
	t.Helper()
	kept := maps.Clone(examples)
	maps.DeleteFunc(kept, isLevelExample)
	kept[name] = broken
	dir, place := folderWith(t, "p", kept), regexp.MustCompile(regexp.QuoteMeta(name)+`:\d+: `)
	for _, args := range [][]string{{"check", filepath.Join("p", name)}, {"pack", "p", "-o", "p.zip"}} {
		if out, fine := game(t, dir, args...); fine || !place.MatchString(out) {
			t.Errorf("of this copy of %s, %s says %s%s", name, args[0], out, broken)
		}
	}
	if !isLevelExample(name, examples[name]) {
		return
	}
	if listed, _ := game(t, dir, "list", "--content", "p"); !strings.Contains(listed, filepath.Join("p", name)) {
		t.Errorf("this copy of %s is not listed:\n%s", name, broken)
	}
}

var (
	shellFence  = regexp.MustCompile("(?ms)^```sh\n(.*?)^```")
	themeFence  = regexp.MustCompile("(?ms)^```yaml\n(.*?)^```")
	playCommand = regexp.MustCompile(`^play (?:--theme )?(\S+)`)
)

func TestTheGuidesCommandsWork(t *testing.T) {
	english, _ := filepath.Glob("../../docs/guides/*.md") // the patterns are well formed
	chinese, _ := filepath.Glob("../../docs/zh/*.md")
	count := 0
	for _, page := range append(english, chinese...) {
		text, _ := os.ReadFile(page)
		examples := examplesOn(t, page)
		if manifest := themeFence.FindSubmatch(text); manifest != nil {
			examples["holiday/theme.yaml"] = string(manifest[1])
		}
		dir := folderWith(t, ".", examples)
		for _, block := range shellFence.FindAllSubmatch(text, -1) {
			for line := range strings.Lines(string(block[1])) {
				count++
				command := strings.TrimPrefix(line, "game ")
				if named := playCommand.FindStringSubmatch(command); named != nil { // there is no display to play on
					command = "check --deals 1 " + named[1]
				}
				if out, fine := game(t, dir, strings.Fields(command)...); !fine || strings.Contains(out, "warning") {
					t.Errorf("%s: %s says %s", page, command, out)
				}
			}
		}
	}
	if count < 16 {
		t.Errorf("only %d commands were found", count)
	}
}

func TestCheckJudgesTheSampleScripts(t *testing.T) {
	for name, want := range map[string]string{
		"error-does-not-divide.lua":     `:4: 60 dealt tiles do not divide by 7`,
		"error-too-few-moves.yaml":      `:3: this level cannot be won: .* after 5 moves, with “The move limit is used up.”`,
		"doomed-by-rising.yaml":         `:3: warning: not proven.* lost after 20 seconds with “The tiles reached the top.”`,
		"doomed-by-timer.lua":           `:1: warning: not proven.* after it fired at 2 seconds, a trial game had no move left`,
		"warning-lock-without-key.yaml": `:4: warning: the tile L at \[6, 1\] loses its "lock" before the first move.*Clear the keys`,
		"ok-match-reads-places.lua":     `: ok\n$`,
		"ok-survive.lua":                `: ok\n$`,
		"heavy-state.lua":               `: ok\n$`,
		"heavy-ticks.lua":               `: ok\n$`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("testdata", "scripts", name))
			if err != nil {
				t.Fatal(err)
			}
			out, fine := game(t, folderWith(t, ".", map[string]string{name: string(text)}), "check", name, "--deals", "2", "--timeout", "2m")
			if fine == strings.HasPrefix(name, "error") || !regexp.MustCompile("^"+name+want).MatchString(out) {
				t.Errorf("check is fine: %t, and says %s", fine, out)
			}
		})
	}
}
