package diag

import (
	"fmt"
	"testing"

	"lianliankan/internal/i18n"
)

func TestSuggest(t *testing.T) {
	known := []string{"gravity", "pictures", "time", "up", "down"}
	for typed, want := range map[string]string{
		"gravety":    `did you mean "gravity"?`,
		"pic":        "use one of: gravity, pictures, time, up, down",
		"time_limit": `did you mean "time"?`,
		"dwon":       `did you mean "down"?`,
		"x":          "use one of: gravity, pictures, time, up, down",
	} {
		if got := Suggest(typed, known).String(); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestClosestCountsCharactersNotBytes(t *testing.T) {
	for typed, want := range map[string]string{"水果": "", "动物们": "动物", "第二课": "第一课"} {
		if got, _ := Closest(typed, []string{"动物", "第一课"}); got != want {
			t.Errorf("Closest(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestAFullListStillTakesAnError(t *testing.T) {
	var list List
	for line := range 3 * listLimit {
		list.Warn("a.yaml", line, i18n.Raw("odd"), i18n.Message{})
	}
	list.Error("a.yaml", 7, i18n.Raw("bad"), i18n.Raw("mend it"))
	if len(list) != listLimit+1 || list[listLimit].Error() != "a.yaml:7: bad; mend it" {
		t.Errorf("got %d problems, ending in %v", len(list), list[len(list)-1])
	}
}

func TestFromFindsAWrappedProblem(t *testing.T) {
	wrapped := fmt.Errorf("loading: %w", New("a.lua", 3, i18n.Raw("bad"), i18n.Message{}))
	if got := From("other", wrapped).Error(); got != "a.lua:3: bad" {
		t.Errorf("got %q", got)
	}
}
