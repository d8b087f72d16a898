package levels

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
)

func TestTheLevelManualIsTrue(t *testing.T) {
	page, err := os.ReadFile("../docs/levels.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := map[string][]string{}
	for _, match := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks[match[1]] = append(blocks[match[1]], match[2])
	}
	path := files.Top(fstest.MapFS{"words.csv": {Data: []byte(blocks["csv"][0])}}, "").Join("mine.yaml")
	for _, example := range blocks["yaml"] {
		level, problems := Parse(path, example, nil)
		if len(problems) > 0 {
			t.Errorf("%s%v", example, problems)
		} else if verdict, problems := level.Check(t.Context(), 1); verdict != solve.Solved || len(problems) > 0 {
			t.Errorf("%sis %v: %v", example, verdict, problems)
		}
	}
	for _, key := range Keys() {
		if !strings.Contains(string(page), "\n| `"+key+"` |") {
			t.Errorf("the key %s has no row", key)
		}
	}
	for _, gravity := range engine.GravityNames() {
		if !strings.Contains(string(page), "`"+gravity+"`") {
			t.Errorf("the gravity %s is missing", gravity)
		}
	}
}
