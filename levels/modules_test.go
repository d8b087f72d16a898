package levels

import (
	"strings"
	"testing"

	"lianliankan/engine"
)

// packWithModules has a level in a chapter, whose script requires from beside it and from the pack.
func packWithModules(old, replacement string) []string {
	pack := []string{
		"ch/f.yaml", "layout: 1 1 2 2\nscript: s.lua",
		"ch/s.lua", `local count, same = require("lib.count"), require "lib/count.lua"
			assert(count == same)
			return { on_match = function(game) game:add_score(count.next()) end }`,
		"lib/count.lua", "local n, step = 0, require('step') -- a counter\nreturn { next = function() n = n + step; return n end }",
		"lib/step.lua", "return require('hundred')",
		"plugins/hundred.lua", "return 100",
	}
	for i := range pack {
		pack[i] = strings.Replace(pack[i], old, replacement, 1)
	}
	return pack
}

func TestModulesArePartOfTheLevel(t *testing.T) {
	level := mustLoadFirst(t, packWithModules("", "")...)
	sealed, problems := level.Source.Load()
	if sealed == nil || sealed.Fingerprint() != level.Fingerprint() {
		t.Fatalf("the level does not load from its source alone: %v", problems)
	}
	deal, err := sealed.Recipe.Deal(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	state, err := engine.Start(sealed.Recipe.Rules, deal.Opening, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range []*engine.State{state.Clone(), state} { // the module's counter is copied with the game
		for _, pair := range deal.Line {
			if err := game.Apply(engine.Move{Pair: pair}, nil); err != nil {
				t.Fatal(err)
			}
		}
		if game.Score() != 10+100+20+200 {
			t.Errorf("the score is %d", game.Score())
		}
	}
	for change, same := range map[[2]string]bool{{"a counter", "counts"}: true, {"return 100", "return 101"}: false, {"n + step", "n - step"}: false} {
		if (mustLoadFirst(t, packWithModules(change[0], change[1])...).Fingerprint() == level.Fingerprint()) != same {
			t.Errorf("%q: the fingerprint should stay the same: %t", change, same)
		}
	}
}

func TestModulesAreNeitherLevelsNorBrokenPlugins(t *testing.T) {
	pack := folderOf(append(packWithModules("", ""), "lib/unused.lua", "return { next = 1 }")...)
	for _, name := range []string{"lib/count.lua", "lib/step.lua", "plugins/hundred.lua"} {
		if problems := CheckPlugin(pack.Join(name)); IsLevelFile(pack.Join(name)) || len(problems) > 0 {
			t.Errorf("%s is a level, or has %v", name, problems)
		}
	}
	wantComplaint(t, CheckPlugin(pack.Join("lib/unused.lua")).String(), `lib/unused.lua:1: unknown key "next"…`)
}

func TestMistakesWithModules(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"'step'", "'stpe'"}:                   `lib/count.lua:1: …there is no module named "stpe"; did you mean "step"?`,
		{"'step'", "'../../secret'"}:           `lib/count.lua:1: …is not the name of a module…`,
		{"'step'", "'/etc/secret'"}:            `lib/count.lua:1: …is not the name of a module…`,
		{"'hundred'", "'count'"}:               `lib/step.lua:1: …"count" is required before it has finished loading…`,
		{"return 100", "\nreturn ("}:           `plugins/hundred.lua:2: …`,
		{"return 100", "\nerror('no')"}:        `plugins/hundred.lua:2: plugin "s": no…`,
		{"return 100", "pcall(require, 'x')"}:  `plugins/hundred.lua:1: …no module named "x"…`,
		{"count.next()", "require('hundred')"}: `ch/s.lua:3: …require works only while the file loads…`,
	} {
		level, problems := Load(folderOf(packWithModules(change[0], change[1])...).Join("ch/f.yaml"), nil)
		if level != nil {
			_, problems = level.Check(t.Context(), 1)
		}
		wantComplaint(t, problems.String(), want)
	}
}
