package app

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
)

func (d *driver) remixing() *remixScreen {
	d.t.Helper()
	s, isRemix := d.top().(*remixScreen)
	if !isRemix {
		d.t.Fatalf("the screen is a %T", d.top())
	}
	d.until("the deal", func() bool { return s.play.game != nil })
	return s
}

// appendSource types a line at the end of the panel's text, and waits out the pause before a save.
func (d *driver) appendSource(line string) {
	d.click("source/text")
	d.press("ctrl+end")
	d.input.Text = line
	d.frames(1)
	d.input.Text = ""
	d.wait(600 * time.Millisecond)
}

func TestRemixingABundledLevel(t *testing.T) {
	d := newDriver(t, Options{Level: "classic/easy"})
	d.awaitGame()
	board := dealOf(d.state())
	d.press("p")
	d.clickWhenThere("remix")
	s := d.remixing()
	if dealOf(s.play.game.State()) != board {
		t.Error("the remix starts on another deal")
	}
	lines := strings.Count(textOf(t, s.remix.Path.String()), "\n")
	d.appendSource("gravty: down")
	d.expect("did you mean")
	d.expect("easy.yaml:" + strconv.Itoa(lines+1))
	d.press("ctrl+z")
	d.appendSource("gravity: down")
	d.until("the gravity", func() bool { return s.play.game.Level.Recipe.Rules.Gravity != (engine.Rules{}).Gravity })
	d.expectNo("did you mean")

	d.click("source/script")
	d.expect("easy-rules.lua")
	d.until("the script", func() bool { return s.play.game.Level.Recipe.Rules.Script != nil })
	d.appendSource("oops(")
	d.expect("easy-rules.lua:")
	d.press("ctrl+z")
	d.click("source/leave") // at once, before the pause that saves
	d.expect("Your remix is in My things.")
	entry, err := d.library.FindLevel("easy-remix/easy", nil)
	if level, problems := d.library.LoadLevel(entry, nil); err != nil || level == nil || level.Recipe.Rules.Script == nil {
		t.Errorf("the remix: %v, %v", err, problems)
	}
	if dealOf(d.state()) != board || len(d.store.Replays()) > 0 {
		t.Error("the remix touched the game under it")
	}
}

func TestChangingABundledPluginInARemix(t *testing.T) {
	d := newDriver(t, Options{Level: "showcase/warehouse"})
	d.awaitGame()
	d.press("p", "x")
	s := d.remixing()
	before := s.play.game.Level
	d.clickWhenThere("source/tab/push.lua")
	d.click("source/text")
	d.press("ctrl+home")
	d.input.Text = "local changed = true\n"
	d.frames(1)
	d.input.Text = ""
	d.press("ctrl+s")
	d.until("the reload", func() bool { return s.play.game.Level != before || s.play.dealer.problems().HasErrors() })
	if problems := s.play.dealer.problems(); problems.HasErrors() || s.play.game.Level.Fingerprint() == before.Fingerprint() {
		t.Errorf("the changed plugin is not in use: %v", problems)
	}
}

func TestThePanelFollowsAnotherEditor(t *testing.T) {
	d, file := playing(t, "name: First\nsize: 4x4\npictures: 4\n")
	d.press("x")
	d.remixing()
	save(t, file, "name: Second\r\nsize: 4x4\r\npictures: 4\r\n")
	d.expect("name: Second")
	d.appendSource("time: 60\n")
	if got := textOf(t, file); got != "name: Second\r\nsize: 4x4\r\npictures: 4\r\ntime: 60\r\n" {
		t.Errorf("the file has %q", got)
	}
}

type clipboard struct{ text string }

func (c *clipboard) Read() (string, error)   { return c.text, nil }
func (c *clipboard) Write(text string) error { c.text = text; return nil }

func TestSharingFromADesktop(t *testing.T) {
	d, copied := withPets(t), &clipboard{}
	d.Clipboard = copied
	d.push(d.newPlay("mine/pets", new(uint64(7))))
	d.awaitGame()
	d.press("p")
	d.clickWhenThere("share")
	d.wait(time.Second)
	d.press("e") // no key reaches the game under the dialog
	d.fill("site", "my site")
	d.expect("not the address of a site")
	d.fill("site", "example.org/game")
	d.clickWhenThere("share/copy")
	if !strings.HasPrefix(copied.text, "https://example.org/game/?seed=") || d.store.Settings().Site != "https://example.org/game/" {
		t.Fatalf("copied %q, with the setting %q", copied.text, d.store.Settings().Site)
	}

	friend := newDriver(t, Options{})
	friend.Clipboard = copied
	friend.click("things")
	friend.clickWhenThere("link")
	friend.clickWhenThere("paste")
	friend.awaitGame()
	if dealOf(friend.state()) != dealOf(d.state()) || len(friend.library.Things(nil)) > 0 {
		t.Fatalf("the friend has another deal, or the things %v", friend.library.Things(nil))
	}
	friend.press("p")
	friend.clickWhenThere("keep")
	if things := friend.library.Things(nil); len(things) != 1 || things[0].Title.String() != "Pets" {
		t.Errorf("the friend keeps %v", things)
	}
}

func dealOf(state *engine.State) (pictures string) {
	for _, tile := range state.Board().Tiles() {
		pictures += strconv.Itoa(int(tile.Picture)) + " "
	}
	return pictures
}
