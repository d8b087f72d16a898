package levels

import (
	"context"
	"testing"

	"lianliankan/engine/solve"
)

// endsAfter is a context that ends once it has been asked so many times.
type endsAfter struct {
	context.Context
	left, overrun int
}

func (c *endsAfter) Err() error {
	c.left--
	if c.left >= 0 {
		return nil
	}
	c.overrun++
	return context.DeadlineExceeded
}

func TestCheckRunsNoHookOnceItsTimeIsUp(t *testing.T) {
	failing := mustLoadFirst(t, "f.yaml", "size: 6x4\npictures: 4\nscript: s.lua", "s.lua", `return { api = 1, match = function() error("ran") end,
		setup = function() error("ran") end, outcome = function() error("ran") end }`)
	_, problems := failing.Check(&endsAfter{Context: t.Context()}, 1)
	wantComplaint(t, problems.String(), "f.yaml:1: warning: not proven…")

	level := mustLoadFirst(t, "f.yaml", "size: 6x4\npictures: 4\nscript: s.lua", "s.lua",
		`return { api = 1, match = function() end, can_pick = function() end, on_match = function() end, outcome = function() end }`)
	for asked := 0; ; asked += 37 {
		ctx := &endsAfter{Context: t.Context(), left: asked}
		verdict, problems := level.Check(ctx, 2)
		if problems.HasErrors() || verdict == solve.Impossible || ctx.overrun > 20 {
			t.Fatalf("ended after %d: %v, %d late calls, %s", asked, verdict, ctx.overrun, problems)
		}
		cut := &endsAfter{Context: t.Context(), left: asked}
		if deal, err := level.until(cut).Recipe.Deal(cut, 1); err != nil && deal.Verdict != solve.Unknown {
			t.Fatalf("a deal that was stopped after %d counts as %v", asked, deal.Verdict)
		}
		if ctx.overrun == 0 {
			break
		}
	}
	if verdict, problems := level.Check(t.Context(), 1); verdict != solve.Solved {
		t.Errorf("an earlier check's end stopped this one: %s", problems)
	}
}

func TestCheckMeetsErrorsThatOnlyASlowPlayerWould(t *testing.T) {
	for hook, keys := range map[string]string{
		"on_match = function(game) if game.time_left < 10 then game:boom() end end":                "time: 20",
		"on_match = function(game) if game.time_left < 1 then game:boom() end end":                 "time: 10m",
		"on_match = function(game) if game.pairs > 1 and game.combo == 1 then game:boom() end end": "",
		"outcome = function(game) if game.time > 120 then game:boom() end end":                     "",
	} {
		level := mustLoadFirst(t, "f.yaml", "size: 6x4\npictures: 6\nscript: s.lua\n"+keys, "s.lua", "return { api = 1, "+hook+" }")
		_, problems := level.Check(t.Context(), 1)
		wantComplaint(t, problems.String(), "s.lua:1: …boom…")
	}
}

func TestALevelThatMisusesABundledPluginIsBlamedItself(t *testing.T) {
	for keys, want := range map[string]string{
		"rules: [{collect: {picture: 9}}]\nsize: 6x4\npictures: 6": "f.yaml:1: a bundled plugin does not fit this level (bundled/plugins/collect.lua:…",
		"rules: [{conveyor: {rows: [9]}}]\nsize: 6x4\npictures: 6": "f.yaml:1: …the board has no row 9…",
		"pairs: [[a, b], [c, d]]\nrules: [sum]":                    "f.yaml:2: …sum.lua…",
		"layout: II??\npictures: 2":                                "f.yaml:1: …list the plugin \"ice\" under `rules`…",
	} {
		level, problems := loadFirst("f.yaml", keys)
		if level != nil {
			_, problems = level.Check(t.Context(), 1)
		}
		wantComplaint(t, problems.String(), want)
	}
}
