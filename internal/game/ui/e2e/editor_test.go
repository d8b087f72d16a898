package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/levels"
)

// draft is the text in the editor, which keeps it in the player's files at each change.
func (w *window) draft() string {
	store := w.progress()
	for _, key := range store.Drafts() {
		text, _ := store.Draft(key)
		return string(text)
	}
	return ""
}

// drag holds a button long enough at each end for a slow frame to see it there.
func (w *window) drag(button string, from, to kit.Vec) {
	w.t.Helper()
	move := func(at kit.Vec) []string {
		return []string{"mousemove", "--window", w.id, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), "sleep", "0.2"}
	}
	w.xdotool(append(append(append(move(from), "mousedown", button, "sleep", "0.3"), move(to)...), "mouseup", button, "sleep", pause)...)
}

// A playtest leaves nothing in the player's files, so a script tells of it on standard error.
// Only a player's move takes time: the dealer's take none.
const reporter = `return {
  api = 1,
  on_match = function(game) if game.time > 0 then print("played") end end,
}`

func TestBuildPlaytestAndSaveALevel(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "reporter.lua"), reporter)
	file := writeFile(t, filepath.Join(folder, "level.yaml"), "size: 12x8\npictures: 9\nscript: reporter.lua\n")
	w := start(t, t.TempDir(), "edit", file)
	w.resize(1000, 700)
	twin := w.twin(app.Options{Edit: true, Level: file}, 1)
	place := func(id string) kit.Vec { return w.find(twin, id).Centre() }
	grid := w.find(twin, "grid")
	cell := func(x, y int) kit.Vec { return grid.Column(x-1, 12, 0).Row(y-1, 8, 0).Centre() }
	until := func(want string, input func()) {
		t.Helper()
		w.insist(want, input, func() bool { return strings.Contains(w.draft(), want) })
	}

	until("|\n  ....????????\n", func() { w.drag("3", cell(1, 1), cell(4, 1)) })
	until("????IIII????", func() {
		w.click(place("cell/ice/Ice"))
		w.drag("1", cell(5, 4), cell(8, 4))
	})
	// The fixed pictures lie below the special tiles.
	const notches = 8
	scrolled := twin.input
	scrolled.Pointer, scrolled.Wheel.Y = place("cell/ice/Ice"), -notches
	twin.Update(scrolled)
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(int(scrolled.Pointer.X)), strconv.Itoa(int(scrolled.Pointer.Y)), "sleep", pause,
		"click", "--repeat", strconv.Itoa(notches), "5", "sleep", "0.5")
	until("11??????????", func() {
		w.click(place("cell/1"))
		w.drag("1", cell(1, 8), cell(2, 8))
	})
	until("gravity: down", func() { w.click(place("key/gravity/down")) })
	// These letters are shortcuts too, of which E would start a playtest.
	until("name: Frozen steps\n", func() {
		w.click(place("key/name"))
		w.press("ctrl+a")
		w.xdotool("type", "--delay", "60", "Frozen steps")
		w.press("Return")
	})
	built := w.draft()

	writeFile(t, filepath.Join(folder, "twin.yaml"), built)
	table := w.find(w.twinOf(filepath.Join(folder, "twin.yaml"), 1), "board")
	played := func() bool { return strings.Contains(w.log.String(), "played") }
	w.press("e")
	if within(time.Second, played) {
		t.Fatal("the script tells of a move before there was one")
	}
	w.insist("a move in the playtest", func() {
		w.xdotool("click", "3") // lets go of a tile, if the last try left one picked
		w.click(table.Column(0, 12, 0).Row(7, 8, 0).Centre())
		w.click(table.Column(1, 12, 0).Row(7, 8, 0).Centre())
	}, played)
	w.press("e")

	w.insist("the saved file", func() { w.press("ctrl+s") }, func() bool {
		saved, _ := os.ReadFile(file)
		return string(saved) == built
	})
	level, problems := levels.Load(files.Disk(file), []files.Path{levels.BundledPlugins()})
	if level == nil || level.Recipe.Layout.Count() != 92 || level.Recipe.Rules.Gravity != engine.Down {
		t.Fatalf("the level is %+v: %v", level, problems)
	}
}
