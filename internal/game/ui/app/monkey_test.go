package app

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

var monkeySeed = flag.Uint64("monkey", 1, "the seed of the monkey's inputs")

var monkeyKeys = []kit.Key{
	kit.Up, kit.Down, kit.Left, kit.Right, kit.Enter, kit.Space, kit.Escape, "tab", "shift+tab", "pageup", "pagedown",
	kit.PadX, kit.PadY, kit.PadLB, kit.PadRB, kit.PadStart, kit.PadBack, "backspace", "delete", "f1", "f3", "f5", "f11",
	"b", "e", "h", "n", "p", "q", "r", "s", "t", "w", "y", "z", "ctrl+z", "ctrl+y", "ctrl+s", "ctrl+a", "ctrl+c", "ctrl+v",
}

var monkeySizes = []image.Point{{800, 600}, {1920, 1080}, {390, 844}, {844, 390}, {400, 400}, {1, 1}}

// TestMonkey sends 100,000 random inputs. It fails on a panic, on a screen that it never
// reached, and on one that it cannot leave.
func TestMonkey(t *testing.T) {
	t.Chdir(t.TempDir())
	var d *driver
	random := engine.Random(*monkeySeed)
	seen := map[string]bool{}
	for i := range 100_000 {
		if i%10_000 == 0 { // a new player, before the levels that the last one saved slow all down
			if d != nil {
				d.Close()
			}
			d = newDriver(t, Options{})
			d.system.CanQuit = false
		}
		d.monkeyInput(&random, i%4000 >= 3500)
		seen[fmt.Sprintf("%T", d.top())] = true
		if _, paused := d.widget("resume"); paused {
			seen["pause"] = true
		}
		if play, playing := d.top().(*playScreen); playing && play.game != nil {
			seen[play.game.State().Outcome().Status.String()] = true
		}
		if i%1000 == 999 {
			d.leaveToTitle()
		}
		if i%10_000 == 4999 { // its card lies out of view, where chance seldom leads
			d.push(&customScreen{})
		}
	}
	for _, want := range []string{
		"*app.titleScreen", "*app.packScreen", "*app.customScreen", "*app.playScreen", "*app.themeScreen", "*app.settingsScreen",
		"*app.helpScreen", "*app.guideScreen", "*app.recordScreen", "*app.editScreen", "*app.lobbyScreen", "*app.matchScreen",
		"*app.studioScreen", "*app.listScreen", "*app.remixScreen", "*app.thingsScreen", "pause", "won",
	} {
		if !seen[want] {
			t.Errorf("the monkey never reached %s", want)
		}
	}
}

// monkeyInput sends one input. A keen monkey mostly plays, or else no game would be won.
func (d *driver) monkeyInput(random *engine.Random, keen bool) {
	in, widgets := &d.input, d.Widgets()
	anywhere := func(r kit.Rect) kit.Vec {
		return kit.Vec{X: r.X + r.W*float64(random.Below(100))/100, Y: r.Y + r.H*float64(random.Below(100))/100}.Times(d.Scale)
	}
	tap := kit.MouseButton{Pressed: true, Released: true}
	elapsed := frameTime
	play, playing := d.top().(*playScreen)
	switch roll := random.Below(1000); {
	case (roll < 300 || keen && roll < 985) && playing && play.game != nil && !play.game.Paused():
		if pairs, _ := play.game.State().LegalPairs(nil, 1); len(pairs) > 0 {
			cell := pairs[0].A
			if selected, _ := play.game.Selection(); selected == cell {
				cell = pairs[0].B
			}
			in.Pointer, in.Left = anywhere(play.table.View.Geometry.Rect(cell)), tap
		}
	case roll < 480 && len(widgets) > 0:
		in.Pointer, in.Left = anywhere(widgets[random.Below(len(widgets))].Rect), tap
	case roll < 640:
		in.Keys = []kit.Key{monkeyKeys[random.Below(len(monkeyKeys))]}
	case roll < 660:
		in.Keys = []kit.Key{monkeyKeys[random.Below(len(monkeyKeys))], monkeyKeys[random.Below(len(monkeyKeys))]}
		in.Left = tap
	case roll < 760:
		in.Pointer = anywhere(d.Screen)
	case roll < 880:
		button := []*kit.MouseButton{&in.Left, &in.Left, &in.Right, &in.Middle}[random.Below(4)]
		*button = kit.MouseButton{Down: !button.Down, Pressed: !button.Down, Released: button.Down}
	case roll < 920:
		in.Wheel.Y = float64(random.Below(7) - 3)
	case roll < 985:
		elapsed = time.Duration(random.Below(3200)) * time.Millisecond
	case roll < 993:
		in.Touch, in.Gamepad, in.Unfocused = random.Below(3) == 0, random.Below(3) == 0, random.Below(4) == 0
	default:
		in.Size = monkeySizes[random.Below(len(monkeySizes))]
	}
	d.step(elapsed)
}

// leaveToTitle gets out as a player would: by the way out that a dialog offers, or else by Escape.
func (d *driver) leaveToTitle() {
	d.t.Helper()
	d.input = kit.Input{Size: image.Pt(1100, 720), DeviceScale: 1, Date: d.input.Date}
	for tries := 0; len(d.screens) > 1; tries++ {
		if tries > 20*len(d.screens)+40 {
			d.t.Fatalf("stuck on %T, which shows %q", d.top(), d.text())
		}
		d.wait(400 * time.Millisecond)
		exits := slices.DeleteFunc(d.Widgets(), func(w kit.Widget) bool { return w.ID != "leave" && w.ID != "discard" && w.ID != "confirm" })
		if len(exits) > 0 {
			d.click(exits[0].ID)
		} else {
			d.press(kit.Escape)
		}
	}
}

// TestEveryMenuFitsAndCanBeReachedByArrows also stands for the gamepad, whose pad sends arrows.
func TestEveryMenuFitsAndCanBeReachedByArrows(t *testing.T) {
	menus := map[string]func(*driver){
		"title": func(*driver) {}, "levels": func(d *driver) { d.push(&packScreen{}) },
		"map":  func(d *driver) { d.push(&packScreen{name: "campaign"}) },
		"pack": func(d *driver) { d.push(&packScreen{name: "classic"}) }, "custom": func(d *driver) { d.push(&customScreen{}) },
		"themes": func(d *driver) { d.push(&themeScreen{}) }, "settings": func(d *driver) { d.push(&settingsScreen{}) },
		"versus": func(d *driver) { d.push(d.newLobby(raceChoice{})) },
		"ending": func(d *driver) { d.push(d.newEnding(d.packs().Pack("campaign"))) },
		"pause":  func(d *driver) { d.open("classic/pocket", nil); d.awaitGame(); d.press("p") },
	}
	for name, open := range menus {
		for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
			for _, size := range monkeySizes[:4] {
				t.Run(fmt.Sprint(name, language, size), func(t *testing.T) {
					d := newDriver(t, Options{Language: string(language)})
					d.input.Size = size
					open(d)
					d.wait(time.Second)
					d.checkReach()
				})
			}
		}
	}
}

// checkReach follows the arrows from every widget reached, and wants each one in full view when it has the focus.
func (d *driver) checkReach() {
	focused := func() (widget kit.Widget) {
		for _, widget = range d.Widgets() {
			if widget.Focusable && d.Focused(widget.ID) {
				break
			}
		}
		return widget
	}
	reached, language := []string{focused().ID}, d.options.Language
	for i := 0; i < len(reached); i++ {
		for _, key := range []kit.Key{kit.Down, kit.Up, kit.Right, kit.Left} {
			d.Focus(reached[i])
			d.press(key)
			d.options.Language = language
			if widget := focused(); !slices.Contains(reached, widget.ID) {
				reached = append(reached, widget.ID)
				d.wait(500 * time.Millisecond)
				if r := focused().Rect; r.Within(d.Screen).H < r.H-1 || r.Within(d.Screen).W < r.W-1 {
					d.t.Errorf("%s is at %v, off the screen %v", widget.ID, r, d.Screen)
				}
			}
		}
	}
	for _, widget := range d.Widgets() {
		if widget.Focusable && !slices.Contains(reached, widget.ID) {
			d.t.Errorf("no arrow leads to %s", widget.ID)
		}
	}
}
