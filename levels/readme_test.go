package levels

import (
	"os"
	"regexp"
	"testing"
)

func TestReadmeExamplesAreProven(t *testing.T) {
	for _, page := range []string{"../README.md", "../README.zh-CN.md"} {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		examples := regexp.MustCompile("(?s)```(?:lua|yaml) (\\S+)\n(.*?)```").FindAllStringSubmatch(string(text), -1)
		if len(examples) != 2 {
			t.Errorf("%s has %d examples, not a rule and a level", page, len(examples))
		}
		for _, example := range examples {
			level, problems := Load(folderOf(example[1:]...).Join(example[1]), nil)
			if len(problems) > 0 {
				t.Fatalf("%s: %s", page, problems)
			}
			wantProven(t, level, 3)
		}
	}
}
