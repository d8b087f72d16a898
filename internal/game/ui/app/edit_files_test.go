package app

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

func TestAMissingFileIsMadeOnSave(t *testing.T) {
	file := filepath.Join(t.TempDir(), "deep", "new.yaml")
	d := newDriver(t, Options{Edit: true, Level: file})
	d.expect("Not saved yet")
	d.use("key/name")
	d.write("Half typed")
	d.press("ctrl+s")
	if !strings.Contains(textOf(t, file), "name: Half typed") {
		t.Errorf("the file holds %q", textOf(t, file))
	}
}

func TestEveryWayOutAsksFirst(t *testing.T) {
	for name, leave := range map[string]func(*driver){
		"escape": func(d *driver) { d.press(kit.Escape) }, "ctrl+q": func(d *driver) { d.press("ctrl+q") },
		"new": func(d *driver) { d.press("ctrl+n") },
		"close": func(d *driver) {
			d.input.Closing = true
			d.frames(1)
			d.input.Closing = false
			d.frames(3)
		},
		"ctrl+q in a playtest": func(d *driver) { d.press("e", "ctrl+q") },
	} {
		for _, answer := range []string{"save", "discard"} {
			t.Run(name+" "+answer, func(t *testing.T) {
				d, file := editing(t, smallBoard)
				doc := d.doc()
				left := func() bool { return d.Done || len(d.screens) == 1 || d.doc() != doc }
				d.paint(1, 1, 4, 1)
				leave(d)
				d.click("cancel")
				if left() {
					t.Fatal("Cancel left")
				}
				leave(d)
				d.click(answer)
				if saved := textOf(t, file) != smallBoard; !left() || saved != (answer == "save") || len(d.store.Drafts()) > 0 {
					t.Errorf("left %t, saved %t, drafts %v", left(), saved, d.store.Drafts())
				}
			})
		}
	}
}

func TestADraftComesBack(t *testing.T) {
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), smallBoard)
	for _, c := range []struct{ name, before, after string }{
		{"a file", file, file}, {"never saved", "", ""}, {"bundled", "classic/pocket", "classic/pocket"},
		{"a file, from the menu", file, ""}, {"bundled, from the menu", "classic/pocket", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := content.Options{Data: t.TempDir()}
			var want string
			// Each subtest ends without a word to the editor, as a crash does.
			t.Run("edit", func(t *testing.T) {
				d := newDriver(t, Options{Edit: true, Level: c.before, Content: data})
				d.press("x")
				d.paint(1, 1, 2, 1)
				want = d.doc().Text()
			})
			t.Run("no answer", func(t *testing.T) {
				newDriver(t, Options{Edit: true, Level: c.after, Content: data}).expect("Bring back your work?")
			})
			d := newDriver(t, Options{Edit: true, Level: c.after, Content: data})
			if c.before != c.after {
				d.click("open")
			}
			d.click("restore")
			if d.doc().Text() != want || !d.doc().Dirty() {
				t.Errorf("the text is %q, want %q", d.doc().Text(), want)
			}
		})
	}
}

func TestAChangeOnDiskReloadsOrAsks(t *testing.T) {
	d, file := editing(t, smallBoard)
	save(t, file, "size: 2x2\npictures: 1\n")
	d.expect("loaded again")
	d.paint(1, 1, 2, 1)
	save(t, file, "size: 4x1\npictures: 1\n")
	d.expect("The file has changed")
	d.wait(frameTime * 30)
	d.click("reload")
	d.expectBoard("????")
	d.press("ctrl+z")
	d.expectBoard("../??")
	save(t, file, "size: 6x1\npictures: 1\n")
	d.expect("The file has changed")
	d.wait(frameTime * 30)
	d.press(kit.Escape, "ctrl+s") // putting the question off is no answer to it
	d.expect("The file has changed")
	if !strings.Contains(textOf(t, file), "6x1") {
		t.Errorf("the other program's change was overwritten with %q", textOf(t, file))
	}
	d.wait(frameTime * 30)
	d.click("keep")
	if textOf(t, file) != d.doc().Text() || !strings.Contains(textOf(t, file), "..") {
		t.Errorf("the file holds %q", textOf(t, file))
	}
}

func TestThePlayersOwnFilesCauseNoReload(t *testing.T) {
	data := t.TempDir()
	file := save(t, filepath.Join(data, "levels", "level.yaml"), smallBoard)
	d := newDriver(t, Options{Edit: true, Level: file, Content: content.Options{Data: data}})
	save(t, filepath.Join(data, "other.json"), "{}")
	save(t, filepath.Join(data, "plugins", "late.lua"), "return {api = 1, name = 'Latecomer'}")
	d.click("tab/plugins")
	d.until("the new plugin", func() bool { _, listed := d.widget("plugin/late"); return listed })
	if strings.Contains(d.stderr.String(), "other.json") {
		t.Errorf("standard error has:\n%s", &d.stderr)
	}
}

func TestAFailedSaveSaysWhyAndOffersACopy(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "folder")
	d := newDriver(t, Options{Edit: true, Level: filepath.Join(folder, "level.yaml")})
	d.paint(1, 1, 2, 1)
	save(t, folder, "a file in the folder's way")
	d.press("ctrl+s")
	d.expect("The level was not saved")
	d.click("copy")
	d.press(kit.Enter)
	if text := textOf(t, filepath.Join(d.library.UserLevels(), "my-level.yaml")); !strings.Contains(text, "..??") {
		t.Errorf("the copy holds %q", text)
	}
}

func TestTheKeyEditsTheLevelBeingPlayed(t *testing.T) {
	d := playingFile(t, "classic/pocket")
	d.playAny(1)
	d.press("e", "ctrl+s")
	d.until("the copy in the menu", func() bool { return d.packs().PackOf("mine/pocket") != nil })
	d.press(kit.Escape)
	if d.state().Pairs() != 1 || !d.inPlay().game.Paused() {
		t.Error("the game did not wait")
	}
	d.click("edit")
	d.expect("Saves as a copy")

	d = newDriver(t, Options{})
	d.push(&customScreen{})
	d.frames(2)
	d.click("start")
	d.awaitGame()
	d.press("e")
	if d.doc().Get("pictures") != "16" {
		t.Errorf("a custom game opens as %q", d.doc().Text())
	}
}

func TestTheScriptOpensAndComesBackLive(t *testing.T) {
	d := newDriver(t, Options{})
	opened := make(chan string, 1)
	d.system.OpenText = func(path string) error {
		opened <- path
		return errors.New("no editor here")
	}
	d.click("editor")
	d.click("tab/plugins")
	d.click("script")
	d.press(kit.Enter) // a script lies beside its level, which therefore needs a name
	d.expect("editor here")
	script := <-opened
	d.press(kit.Escape)
	save(t, script, "return {api = 1, setup = function(game) error('broken here') end}")
	d.expect("broken here")
	save(t, script, "return {api = 1}")
	d.expect("Winnable")
	d.press("e")
	d.awaitGame()
	save(t, script, "return {api = 1, setup = function(game) game:add_score(77) end}")
	d.until("the new rules in the playtest", func() bool { return d.inPlay().game != nil && d.state().Score() == 77 })
}

func TestALuaLevelSaysWhatCannotBeEdited(t *testing.T) {
	const text = "return {api = 1, level = function(level) level.pictures = 8 end}"
	d := newDriver(t, Options{Edit: true, Level: save(t, filepath.Join(t.TempDir(), "level.lua"), text)})
	d.expect("Lua script")
	d.paint(1, 1, 2, 2)
	d.press("f", "e")
	if d.screens[1].(*editScreen).Document().Text() != text {
		t.Error("the text changed")
	}
	d.awaitGame()
}

func TestImportByDropPathAndList(t *testing.T) {
	d, file := editing(t, smallBoard)
	folder := filepath.Dir(file)
	d.input.Dropped = []string{save(t, filepath.Join(folder, "a.txt"), "110\n011\n")}
	d.frames(2)
	d.expectBoard("??./.??")
	save(t, filepath.Join(folder, "b.txt"), "1001\n")
	d.press("ctrl+i")
	d.write(`"` + filepath.Join(folder, "missing.txt") + `"`)
	d.press(kit.Enter)
	d.expect("missing.txt:")
	d.write(folder)
	d.press(kit.Enter)
	d.wait(frameTime * 30)
	d.click("file/b.txt")
	d.expectBoard("?..?")
}

func TestOpenFindsALevelByName(t *testing.T) {
	d := newDriver(t, Options{Edit: true})
	d.press("ctrl+o")
	d.write("POCKET")
	d.press(kit.Enter)
	if d.doc().Path().Stem() != "pocket" {
		t.Errorf("opened %s", d.doc().Path())
	}
}
