package app

import (
	"testing"

	"lianliankan/internal/i18n"
)

func TestTheAddressFollowsTheGame(t *testing.T) {
	d := newDriver(t, Options{Link: &Link{}, Level: "classic", Language: "zh"})
	expect := func(level, seed string, deep bool) {
		t.Helper()
		if got := d.Address(); got.Level != level || got.Seed != seed || got.Deep != deep {
			t.Errorf("got %+v", got)
		}
	}
	expect("classic", "", true)
	d.startOn("classic/pocket")
	expect("classic/pocket", "1", true)
	d.press("n")
	d.awaitGame()
	expect("classic/pocket", "2", true)
	d.playAny(1)
	d.press("t")
	expect("classic/pocket", "2", true)
	for range 2 {
		d.Back()
	}
	expect("classic", "", true)
	d.startOn("daily/today")
	expect("daily/today", "", true)
	for range 3 {
		d.Back()
	}
	expect("", "", false)
	if games := d.store.Games(); len(games) != 1 || games[0].Pairs != 1 {
		t.Errorf("after Back, the saved games are %+v", games)
	}
}

func TestAReloadTakesUpTheTabsOwnGame(t *testing.T) {
	d := newDriver(t, Options{})
	d.push(&customScreen{})
	d.frames(2)
	d.click("start")
	d.awaitGame()
	d.playAny(3)
	address := d.Address()
	d.Close()
	d = newDriver(t, Options{Content: d.options.Content, Level: address.Level, Link: &Link{Game: address.Game}})
	if d.state().Pairs() != 3 {
		t.Errorf("%d pairs are gone", d.state().Pairs())
	}
}

func TestALinksLanguageGivesWayToALaterChoice(t *testing.T) {
	d := newDriver(t, Options{Link: &Link{}, Language: "zh"})
	d.click("language")
	if d.Language != i18n.English || d.Address().Language != "" {
		t.Fatalf("the language is %s, and the address %+v", d.Language, d.Address())
	}
	d.Close()
	if d = newDriver(t, Options{Content: d.options.Content, Link: &Link{}, Language: "zh"}); d.Language != i18n.English {
		t.Error("the same link took the choice back")
	}
}

func TestBackAsksAnEditorFirst(t *testing.T) {
	d := newDriver(t, Options{Edit: true, Level: save(t, t.TempDir()+"/a.yaml", smallBoard)})
	d.press("x")
	d.click("canvas")
	d.Back()
	d.expect("Save your changes?")
	d.click("discard")
	if len(d.screens) != 1 {
		t.Errorf("the screen is a %T", d.top())
	}
}
