package levels

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheIconsAreThoseThatTheGameHas(t *testing.T) {
	entries, err := os.ReadDir("../internal/game/assets/icons")
	var names []string
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".png"))
	}
	slices.Sort(names)
	if err != nil || !slices.Equal(names, gameIcons) {
		t.Errorf("the game has %v: %v", names, err)
	}
}

func TestAnIconOrAPortraitWithNoArtIsWarnedOf(t *testing.T) {
	const unknown = `s.lua:2: warning: no art has the name of the picture "trohpy"; did you mean "trophy"?`
	for field, want := range map[string]string{
		`actions = { { name = "cheer", icon = "trohpy", run = function() end } }`: unknown,
		`setup = function(game) game:gauge("Cups", 1, "trohpy") end`:              unknown,
		`on_match = function(game) game:say("Well done", "trohpy") end`:           unknown,
		`setup = function(game) game:bar("Foe", 1, 2, "wyvern") end`:              "s.lua:2: warning: …give the plugin a picture…",
		`actions = { { name = "cheer", run = function() end } }`:                  "",
		`setup = function(game) game:gauge("Cups", 1, "trophy") end`:              "",
		`on_match = function(game) game:say("Brr", "ice"); game:say("Hello") end`: "",
	} {
		wantComplaint(t, complaint(t, "f.yaml", "size: 4x2\npictures: 2\nscript: s.lua", "s.lua", "return { api = 2,\n"+field+" }"), want)
	}
}
