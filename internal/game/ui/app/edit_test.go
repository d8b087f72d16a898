package app

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const smallBoard = "# Mine\nsize: 4x3\npictures: 2 # few\n"

// editing opens the editor on a file of this text, and gives the file too.
func editing(t testing.TB, text string) (*driver, string) {
	t.Helper()
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), text)
	return newDriver(t, Options{Edit: true, Level: file}), file
}

func (d *driver) bench() *editScreen {
	d.t.Helper()
	s, isEditor := d.top().(*editScreen)
	if !isEditor {
		d.t.Fatalf("the screen is a %T, which shows %q", d.top(), d.text())
	}
	return s
}

func (d *driver) doc() *editor.Document { return d.bench().Document() }

func (d *driver) cellAt(x, y int) kit.Vec {
	return d.bench().CellRect(engine.Point{X: x, Y: y}).Centre()
}

func (d *driver) stroke(button *kit.MouseButton, x1, y1, x2, y2 int) {
	d.input.Pointer, *button = d.cellAt(x1, y1).Times(d.Scale), kit.MouseButton{Down: true, Pressed: true}
	d.frames(1)
	d.input.Pointer = d.cellAt(x2, y2).Times(d.Scale)
	d.frames(1)
	*button = kit.MouseButton{Released: true}
	d.frames(2)
}

func (d *driver) paint(x1, y1, x2, y2 int) { d.stroke(&d.input.Left, x1, y1, x2, y2) }

func (d *driver) expectBoard(want string) {
	d.t.Helper()
	got := ""
	for p, cell := range d.doc().Grid().All() {
		if p.X == 1 && p.Y > 1 {
			got += "/"
		}
		got += string(cell)
	}
	if got != want {
		d.t.Errorf("the board is %s, want %s", got, want)
	}
}

func (d *driver) awaitVerdict() {
	d.until("the verdict", func() bool { return d.doc().Verdict().Done })
	d.frames(2)
}

// use scrolls the form to a control, and clicks it.
func (d *driver) use(id string) {
	d.t.Helper()
	field, _ := strings.CutSuffix(id, "/more")
	d.Focus(field)
	d.wait(time.Second)
	d.click(id)
}

func (d *driver) write(text string) {
	d.press("ctrl+a", "delete")
	d.input.Text = text
	d.frames(1)
	d.input.Text = ""
}

func (d *driver) fill(id, text string) {
	d.t.Helper()
	d.use(id)
	d.write(text)
	d.press(kit.Enter)
}

func textOf(t testing.TB, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestANewcomerMakesTestsAndSavesALevel(t *testing.T) {
	for _, size := range []image.Point{{1100, 720}, {390, 844}} {
		d := newDriver(t, Options{})
		d.input.Size, d.input.Touch = size, size.X < size.Y
		d.frames(1)
		d.click("editor")
		d.paint(1, 1, 3, 1)
		d.click("cell/ice/Ice")
		d.paint(5, 4, 6, 4)
		d.click("tab/board")
		d.use("key/gravity/down")
		d.awaitVerdict()
		d.expect("Not playable yet")
		d.click("playtest")
		d.awaitVerdict()
		d.click("fix/0") // and on to the playtest
		d.until("the playtest", func() bool { return len(d.screens) == 3 })
		d.awaitGame()
		d.playAny(2)
		if d.state().Pairs() != 2 || d.state().Gravity() != engine.Down {
			t.Errorf("the playtest has %d pairs, and gravity %v", d.state().Pairs(), d.state().Gravity())
		}
		d.click("edit")
		d.click("save")
		d.click("new-name")
		d.write("Ice Palace")
		d.click("save")
		text := textOf(t, filepath.Join(d.library.UserLevels(), "ice-palace.yaml"))
		for _, want := range []string{"name: Ice Palace", "gravity: down", "rules: [ice]", "????II??????"} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in:\n%s", want, text)
			}
		}
		d.until("the level in the menu", func() bool { return d.packs().PackOf("mine/ice-palace") != nil })
		if saved := len(d.store.Games()) > 0; saved || len(d.store.Drafts()) > 0 || !d.doc().CanUndo() {
			t.Errorf("saved game %t, drafts %v, history %t", saved, d.store.Drafts(), d.doc().CanUndo())
		}
	}
}

func TestEachToolIsOneStep(t *testing.T) {
	for keys, want := range map[string]string{
		"x": ".???/?..?/???.", "2": "#???/?##?/???#", "2 l": "#???/?##?/???#", "3 r": "____/____/____", "2 o": "####/#??#/####",
		"2 g": "####/####/####", "2 m": "#??#/?##?/#??#", "2 shift+m": "#??#/?##?/#??#",
	} {
		d, _ := editing(t, smallBoard)
		for key := range strings.FieldsSeq(keys) {
			d.press(kit.Key(key))
		}
		d.paint(1, 1, 4, 3)
		d.expectBoard(want)
		d.press("ctrl+z")
		if d.doc().Text() != smallBoard {
			t.Errorf("%s, undone, leaves %q", keys, d.doc().Text())
		}
		d.press("ctrl+y")
		d.expectBoard(want)
	}
}

func TestErasePickSelectAndTransform(t *testing.T) {
	d, _ := editing(t, "layout: |\n  1#??\n  ????\n  ????\npictures: 1\n")
	d.stroke(&d.input.Right, 1, 3, 2, 3)
	d.press("i")
	d.paint(1, 1, 1, 1)
	d.paint(4, 1, 4, 1)
	d.expectBoard("1#?1/????/..??")
	d.press("s")
	d.paint(1, 1, 2, 1)
	d.paint(1, 1, 1, 2)
	d.expectBoard("..?1/1#??/..??")
	d.press("f", "shift+right", "ctrl+c", "ctrl+v")
	d.paint(1, 3, 1, 3)
	d.expectBoard("..?1/.#1?/#1??")
	d.press("delete", kit.Escape, "shift+up", "shift+f")
	d.expectBoard("..?1/..??/.#1?")
	d.press("ctrl+v", kit.Escape, "2", kit.Up, kit.Up, kit.Up, kit.Space)
	d.expectBoard("#.?1/..??/.#1?")
}

func TestTheKeyboardAloneDraws(t *testing.T) {
	d, _ := editing(t, smallBoard)
	d.press("2", "r", kit.Down, kit.Space, kit.Down, kit.Right, kit.Space)
	d.expectBoard("##??/##??/????")
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	d, _ := editing(t, "size: 60x60\npictures: 30\n")
	at, before := d.cellAt(28, 33), d.bench().CellRect(engine.Point{}).H
	d.input.Pointer, d.input.Wheel.Y = at.Times(d.Scale), 7
	d.frames(2)
	if cell := d.bench().CellRect(engine.Point{X: 28, Y: 33}); cell.H < 5*before || !cell.Has(at) {
		t.Errorf("the cell was %.1f high at %v, and is %v", before, at, cell)
	}
	d.stroke(&d.input.Middle, 28, 33, 30, 33)
	if moved := d.cellAt(26, 33); moved.Sub(at).Length() > d.bench().CellRect(engine.Point{}).H || d.doc().Dirty() {
		t.Errorf("after a pan, [26, 33] is at %v, want %v", moved, at)
	}
}

func TestTheFormSetsEveryKey(t *testing.T) {
	d, file := editing(t, smallBoard)
	save(t, filepath.Join(filepath.Dir(file), "words.csv"), "English,Chinese\ncat,猫\ndog,狗\nox,牛\n")
	typed := map[string]string{
		"name": "best 冰", "intro": "Hello: #1", "theme": "animals", "pictures": "3", "time": "1:30", "turns": "free", "refill": "endless",
		"hints": "0", "shuffles": "unlimited", "undos": "5", "stars": "10, 20, 30", "seed": "daily", "pairs": "words.csv", "columns": "2, 1",
		"sheet": "Words", "voice": "fr", "turned_intro": "Sideways",
	}
	for _, field := range editor.Fields() {
		id, want := "key/"+field.Key, typed[field.Key]
		switch field.Kind {
		case editor.Other:
			continue
		case editor.Size:
			id, want = "size/columns/more", "5x3"
		case editor.Switch:
			want = fmt.Sprint(!d.doc().Bool(field.Key))
		case editor.Choice:
			id, want = id+"/"+field.Choices[1], field.Choices[1]
		case editor.Goal:
			id, want = id+"/pairs", "{pairs: 20}"
		default:
		}
		d.click("tab/board")
		if _, here := d.widget(id); !here {
			d.click("tab/rules")
		}
		if typed[field.Key] == "" {
			d.use(id)
		} else {
			d.fill(id, want)
		}
		if got := d.doc().Get(field.Key); got != want || want == "" {
			t.Errorf("%s is %q, want %q", field.Key, got, want)
		}
	}
	if !strings.HasPrefix(d.doc().Text(), "# Mine\n") || !strings.Contains(d.doc().Text(), "# few\n") {
		t.Errorf("the comments are gone:\n%s", d.doc().Text())
	}
}

func TestPluginsAndRefusedValues(t *testing.T) {
	d, _ := editing(t, smallBoard)
	d.fill("key/pictures", "many")
	d.expect(`cannot be "many"`)
	d.fill("size/rows", "61")
	d.expect("whole number from 1 to 60")
	d.click("tab/plugins")
	d.use("plugin/ice")
	d.fill("option/ice/count", "3")
	d.expect("Tiles frozen at random")
	if want := smallBoard + "rules: [{ice: {count: 3}}]\n"; d.doc().Text() != want {
		t.Errorf("the text is %q, want %q", d.doc().Text(), want)
	}
}

func TestPlaytestOfANewLevelHasTheEditorsTitle(t *testing.T) {
	d := newDriver(t, Options{Edit: true})
	d.awaitVerdict()
	d.press("e")
	d.awaitGame()
	d.expect("New level")
	d.press("p")
	d.expectNo("untitled")
}

func TestSampleFreezeAndWatch(t *testing.T) {
	d, _ := editing(t, smallBoard)
	d.awaitVerdict()
	d.expect("Difficulty")
	d.click("sample")
	d.click("sample")
	d.awaitVerdict()
	d.expect("This is deal 2.")
	sample := d.doc().Verdict().Sample.Opening.Board.Rows()
	d.click("freeze")
	d.awaitVerdict()
	d.press("w")
	d.awaitGame()
	if !slices.EqualFunc(d.state().Board().Rows(), sample, slices.Equal) || strings.Contains(d.inPlay().game.Level.Source.Files["level.yaml"], "?") {
		t.Errorf("the solver plays %v, want %v", d.state().Board().Rows(), sample)
	}
	d.wait(10 * time.Second)
	if d.state().Outcome().Status != engine.Won {
		t.Error("the solver did not win")
	}
	d.press("e")
	if !d.doc().CanUndo() {
		t.Error("the history is gone")
	}
}

func TestAnIdleEditorDrawsTheSameAndFits(t *testing.T) {
	for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
		d := newDriver(t, Options{Edit: true, Language: string(language)})
		d.awaitVerdict()
		for _, size := range []image.Point{{800, 600}, {1920, 1080}, {390, 844}, {844, 390}, {400, 400}} {
			d.input.Size = size
			d.frames(2)
			d.click("tab/board")
			d.use("key/name")
			d.wait(2 * time.Second)
			before := slices.Clone(d.Ops)
			d.wait(700 * time.Millisecond)
			if !slices.Equal(before, d.Ops) {
				t.Errorf("%v: an idle editor changed %v", size, kit.Damage(before, d.Ops))
			}
			for _, id := range []string{"leave", "save", "playtest", "canvas", "zoom-fit", "watch", "tab/plugins"} {
				if r, _ := d.widget(id); r.W < 24 || r.H < 24 || r.Within(d.Screen).W < r.W-1 || r.Within(d.Screen).H < r.H-1 {
					t.Errorf("%v: %s is at %v", size, id, r)
				}
			}
		}
	}
}

func BenchmarkEditorAt60x60(b *testing.B) {
	d, _ := editing(b, "size: 60x60\npictures: 30\ngravity: down\n")
	d.input.Size = image.Pt(1920, 1080)
	d.awaitVerdict()
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			d.frames(1)
		}
	})
	b.Run("edit", func(b *testing.B) {
		d.paint(1, 1, 60, 59)
		for b.Loop() {
			d.input.Keys = []kit.Key{"shift+right"}
			d.frames(1)
		}
	})
}
