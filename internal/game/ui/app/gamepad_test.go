package app

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/ui/kit"
)

func TestAGamepadDrawsInTheEditor(t *testing.T) {
	d, _ := editing(t, smallBoard)
	d.input.Gamepad = true
	d.press(kit.Down, kit.PadX, kit.Right, kit.Right, kit.PadY, kit.PadY, kit.Enter, kit.Down, kit.Enter)
	d.expectBoard(".?#?/??#?/????")
	d.press(kit.Right, kit.Right)
	if d.Focused("canvas") {
		t.Error("a step over the edge stays on the board")
	}
}

// outOfReach lists the widgets that no steps of a gamepad's pad lead to, from the one that has the focus.
func (d *driver) outOfReach() (ids []string) {
	focused := func() string {
		widgets := d.Widgets()
		if i := slices.IndexFunc(widgets, func(w kit.Widget) bool { return d.Focused(w.ID) }); i >= 0 {
			return widgets[i].ID
		}
		return ""
	}
	d.input.Gamepad, d.Settings.ReducedMotion = true, true
	d.wait(time.Second)
	reached := []string{focused()}
	for i := 0; i < len(reached); i++ {
		for _, key := range []kit.Key{kit.Up, kit.Down, kit.Left, kit.Right} {
			d.Focus(reached[i])
			d.frames(2)
			for step := 0; step == 0 || step < 20 && focused() == "canvas" && reached[i] == "canvas"; step++ {
				d.input.Keys = []kit.Key{key}
				d.frames(1)
			}
			if id := focused(); !slices.Contains(reached, id) {
				reached = append(reached, id)
			}
		}
	}
	for _, w := range d.Widgets() {
		byB, notAControl := slices.Contains([]string{"back", "leave", "close"}, w.ID), w.ID == "grid" || w.ID == "sample" && !w.Focusable || strings.HasSuffix(w.ID, "/bar")
		if !slices.Contains(reached, w.ID) && !byB && !notAControl {
			ids = append(ids, w.ID)
		}
	}
	return ids
}

func TestAGamepadReachesEveryControl(t *testing.T) {
	for _, way := range []string{"", "levels", "themes", "records", "settings", "things", "editor", "editor tab/rules", "editor text", "themes new", "themes copy/fruit", "themes copy/fruit tab/colours"} {
		d := newDriver(t, Options{})
		d.input.Size = image.Pt(1280, 800)
		d.frames(2)
		for id := range strings.FieldsSeq(way) {
			d.click(id)
		}
		if _, editor := d.top().(*editScreen); editor {
			d.awaitVerdict()
		}
		if missed := d.outOfReach(); len(missed) > 0 {
			t.Errorf("after %q, a gamepad cannot reach %v", way, missed)
		}
	}
	list := save(t, filepath.Join(t.TempDir(), "words.csv"), "cat,猫\ndog,狗\nox,牛\n")
	if missed := newDriver(t, Options{Edit: true, Level: list}).outOfReach(); len(missed) > 0 {
		t.Errorf("in the list editor, a gamepad cannot reach %v", missed)
	}
}
