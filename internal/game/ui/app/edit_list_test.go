package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

func TestAPastedListIsPlayedInThreeTaps(t *testing.T) {
	d := newDriver(t, Options{Level: "words"})
	d.Clipboard = &heldText{"猫,māo,cat\n鱼\n狗,gǒu,dog\n马,mǎ,horse"}
	d.holdAsPhone()
	d.click("new-list")
	d.click("paste")
	d.expect(`Chose columns 1 ("猫") and 3 ("cat")`)
	d.expect("1 row to look at")
	d.click("column/1")
	d.click("choice/2")
	d.expect("gǒu")
	d.click("undo")
	d.click("play")
	d.awaitGame()
	if words := slices.Sorted(slices.Values(d.wordsInPlay())); !slices.Equal(words, []string{"cat", "dog", "horse", "狗", "猫", "马"}) || d.inPlay().origin.Name != "mine/my-list" {
		t.Fatalf("%s has %q", d.inPlay().origin.Name, words)
	}
}

func TestAListIsTypedSavedAndOpenedAgain(t *testing.T) {
	d := newDriver(t, Options{Level: "words"})
	d.Clipboard = &heldText{"ox"}
	d.click("new-list")
	d.click("cell/0/0")
	for _, word := range []string{"cat", "猫", "apple", "苹果"} {
		d.input.Text = word
		d.frames(1)
		d.input.Text = ""
		d.press(kit.Enter)
	}
	d.press("ctrl+v")
	d.click("row/1")
	d.click("picture/1")
	d.click("picture/1")
	d.press(kit.Escape)
	d.click("save")
	text, _ := os.ReadFile(filepath.Join(d.library.UserLevels(), "my-list.yaml"))
	if want := "name: My list\ntheme: fruit\npairs:\n  - [cat, 猫]\n  - [apple, \"theme:1\"]\n  # unfinished: [\"ox\",\"\"]\n"; string(text) != want {
		t.Fatalf("%s", text)
	}
	d.editNamed("mine/my-list")
	d.expect("2 pairs")
	d.expect("1 row to look at")

	// The two editors lead to each other, and the apple stays one whichever theme the player likes.
	d.Settings.Theme = "animals"
	d.click("more")
	d.click("rules")
	d.click("tab/rules")
	d.use("edit-words")
	d.click("play")
	d.awaitGame()
	d.until("the list's theme", func() bool { return d.themeCache.shown.Name == "fruit" })
}

func TestTheLevelEditorFitsItsBoardToAList(t *testing.T) {
	d := newDriver(t, Options{Edit: true})
	var list strings.Builder
	for i := range 30 {
		fmt.Fprintf(&list, "word%d,词%d\n", i, i)
	}
	file := save(t, filepath.Join(d.library.UserLevels(), "thirty.csv"), list.String())
	doc := d.top().(*editScreen).Document()
	for _, add := range []func(){func() { _ = doc.Set("pairs", "thirty.csv") }, func() { d.input.Dropped = []string{file} }} {
		add()
		d.frames(2)
		if level, problems := doc.Level(); level == nil || level.Lesson == nil || len(level.Lesson.Pairs) != 30 || level.Recipe.Dealt() != 2*level.Recipe.Rules.Pictures {
			t.Fatalf("%s\n%s", problems, doc.Text())
		}
		doc.Undo()
	}
}

func TestBothEditorsShowADoubtfulReadingOfAList(t *testing.T) {
	file := save(t, filepath.Join(t.TempDir(), "three.csv"), "My word list\ncat,chat,Katze\ndog,chien,Hund\nhen,poule,Huhn\ncat,chat,Katze\n")
	for _, open := range []func(*App){func(a *App) { a.editNamed("") }, func(a *App) { a.editList(nil) }} {
		d := newDriver(t, Options{}).onPhone(360, 640)
		open(d.App)
		d.frames(2)
		d.input.Dropped = []string{file}
		d.expect("column 3 would do as well")
	}
}

func TestAnUnsavedListOutlastsACrash(t *testing.T) {
	options := Options{Level: "words", Content: content.Options{Data: t.TempDir()}}
	crashed := newDriver(t, options)
	crashed.Clipboard = &heldText{twoUnits}
	crashed.click("new-list")
	crashed.press("ctrl+v")
	crashed.store.Flush()
	d := newDriver(t, options)
	d.click("new-list")
	d.click("restore")
	d.expect("11 pairs")
}

func TestWhateverIsDoneToAListCanBeUndone(t *testing.T) {
	texts := []string{twoUnits, "猫,māo,cat\n狗,gǒu,dog\n鱼", "a\tb", "theme:3", "gone.png", " ", "null", strings.Repeat("long", 20), "x\ny"}
	keys := []kit.Key{kit.Enter, kit.Down, kit.Up, "tab", "ctrl+v", "ctrl+v", "ctrl+z", "ctrl+y", "pagedown"}
	away := []string{"leave", "play", "share", "rules", "import", "file", "export", "guide"}
	d, clipboard, random := newDriver(t, Options{}), &heldText{}, engine.Random(1)
	d.Clipboard = clipboard
	doc := d.editList(nil).Document()
	d.frames(1)
	for step := 0; step < 400; step++ {
		if step == 200 {
			d.holdAsPhone()
		}
		clipboard.text = texts[random.Below(len(texts))]
		switch widgets := d.Widgets(); random.Below(4) {
		case 0:
			d.input.Keys = []kit.Key{keys[random.Below(len(keys))]}
		case 1:
			d.input.Text = strings.Fields(clipboard.text + " 词")[0]
		default:
			if widget := widgets[random.Below(len(widgets))]; !slices.Contains(away, widget.ID) {
				d.clickAt(widget.Rect.Centre())
			}
		}
		d.frames(1)
		d.input.Text = ""
		if len(d.screens) > 2 || len(d.screens) == 1 {
			t.Fatalf("step %d left the editor", step)
		}
	}
	if len(doc.Pairs()) == 0 {
		t.Error("nothing was added")
	}
	for doc.CanUndo() {
		doc.Undo()
		d.frames(1)
	}
	if len(doc.Rows) > 0 {
		t.Error(doc.Rows)
	}
}
