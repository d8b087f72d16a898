package app

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

func (d *driver) openGuide(topic guide.Topic) {
	d.t.Helper()
	d.press("f1")
	d.click("guide/" + string(topic))
}

func (d *driver) expectScreen(want screen) {
	d.t.Helper()
	if got := fmt.Sprintf("%T", d.top()); got != fmt.Sprintf("%T", want) {
		d.t.Fatalf("the screen is a %s, not a %T", got, want)
	}
}

// scrollTo goes down a guide until a button is in view.
func (d *driver) scrollTo(id string) {
	d.t.Helper()
	for range 200 {
		if _, found := d.widget(id); found {
			d.press(kit.Down)
			d.wait(time.Second)
			return
		}
		d.press(kit.Down)
	}
	d.t.Fatalf("there is no %q in the guide", id)
}

// typeSource puts a text in place of all that the source panel shows.
func (d *driver) typeSource(text string) {
	d.click("source/text")
	d.press("ctrl+a")
	d.input.Text = text
	d.frames(1)
	d.input.Text = ""
	d.wait(600 * time.Millisecond)
}

// squeezed is the same wherever the lines of a text were broken.
func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func exampleIn(topic guide.Topic, language i18n.Language, file string) string {
	blocks := topic.Read(language).Blocks
	return blocks[slices.IndexFunc(blocks, func(block guide.Block) bool { return block.File == file })].Text + "\n"
}

func TestEachGuideLeadsToDoingItWithAGamepad(t *testing.T) {
	for i, want := range []screen{&playScreen{}, &studioScreen{}, &listScreen{}, &editScreen{}} {
		d := newDriver(t, Options{})
		d.click("help")
		d.input.Gamepad = true
		d.press(slices.Repeat([]kit.Key{kit.Right}, i)...)
		d.press(kit.Enter)
		d.expect(guide.Topics[i].Read(i18n.English).Title)
		d.press(kit.Down, kit.Down, kit.Enter)
		d.expectScreen(want)
	}
}

func TestEveryWordOfTheGuidesCanBeReadOnAPhone(t *testing.T) {
	for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
		for _, size := range []image.Point{{360, 640}, {640, 330}} {
			d := newDriver(t, Options{Language: string(language)}).onPhone(size.X, size.Y)
			d.Settings.ReducedMotion = true
			d.click("help")
			for _, topic := range guide.Topics {
				d.click("guide/" + string(topic))
				var seen strings.Builder
				for range 150 {
					for _, shown := range d.Describe().Texts {
						seen.WriteString(shown.Text)
					}
					if cut := slices.DeleteFunc(d.cutOff(), func(text string) bool { return text == d.Say(i18n.M("Loading…")) }); len(cut) > 0 {
						t.Fatalf("%s in %s at %v: %q", topic, language, size, cut)
					}
					d.input.Keys = []kit.Key{kit.Down}
					d.frames(1)
				}
				all := squeezed(seen.String())
				for _, block := range topic.Read(language).Blocks {
					if block.Kind != guide.Example && !strings.Contains(all, squeezed(block.Text)) {
						t.Errorf("%s in %s at %v never showed %q", topic, language, size, block.Text)
					}
				}
				d.click("back")
			}
		}
	}
}

func TestTheLevelGuidesExamplesDoWhatItSays(t *testing.T) {
	for language, mistake := range map[i18n.Language]string{i18n.English: `did you mean "left"?`, i18n.Chinese: `是否想写 "left"？`} {
		d := newDriver(t, Options{Language: string(language)})
		d.openGuide(guide.Levels)
		d.scrollTo("try/gatehouse.yaml")
		d.press(kit.Right, kit.Enter)
		s := d.remixing()
		d.typeSource(strings.Replace(exampleIn(guide.Levels, language, "gatehouse.yaml"), "gravity: down", "gravity: lfet", 1))
		d.until(mistake, func() bool { return strings.Contains(squeezed(d.text()), squeezed(mistake)) })
		if s.play.game.State().Board().Count() != 36 {
			t.Error("the last good version does not play on")
		}
		d.click("source/leave")

		d.scrollTo("try/corners.lua")
		d.click("try/corners.lua")
		d.remixing()
		d.click("source/leave")
		d.expectScreen(&guideScreen{})
		if kept, _ := os.ReadDir(d.library.UserLevels()); len(kept) != 1 {
			t.Errorf("one example was changed and one only played, which left %v", kept)
		}
	}
}

func TestTheWordGuidesListCanBeCopiedAndPasted(t *testing.T) {
	d := newDriver(t, Options{})
	d.openGuide(guide.Words)
	d.click("copy/fruit.txt")
	d.click("start")
	d.click("paste")
	d.expect("8 pairs")
}

func TestAGuideOverAGameGoesBackToIt(t *testing.T) {
	d, _ := playing(t, "size: 4x4\npictures: 4\n")
	game := d.inPlay()
	d.playAny(1)
	d.openGuide(guide.Levels)
	d.click("remix")
	if d.remixing().play.game.Level.Path.String() != game.game.Level.Path.String() {
		t.Error("Remix opened another level")
	}
	d.click("source/leave")
	d.click("back")
	d.click("guide/playing")
	d.click("start")
	if d.inPlay() != game || d.state().Board().Count() != 14 {
		t.Error("the game in hand was lost")
	}
}

func TestAGuideOverAPlaytestGoesBackToItsEditor(t *testing.T) {
	d, _ := editing(t, smallBoard)
	editor := d.top()
	d.press("e")
	d.awaitGame()
	d.openGuide(guide.Levels)
	d.click("start")
	if d.top() != editor {
		t.Errorf("the screen is another %T", d.top())
	}
}

func TestAnEditorsGuideIsReadWithTheWorkInHand(t *testing.T) {
	for way, topic := range map[string]guide.Topic{
		"editor menu help guide": guide.Levels, "themes new menu help guide": guide.Themes, "help guide/words start more guide": guide.Words,
	} {
		d := newDriver(t, Options{}).onPhone(390, 664)
		for id := range strings.FieldsSeq(way) {
			d.click(id)
		}
		d.expect(topic.Read(i18n.English).Title)
		editor := d.screens[len(d.screens)-2]
		d.click("start")
		if d.top() != editor {
			t.Errorf("after %q, the way back leads to a %T", way, d.top())
		}
	}
}

func TestAMessageCoversNoButtonOfAnEditorsMenu(t *testing.T) {
	d, _ := editing(t, smallBoard)
	d.onPhone(390, 664)
	d.click("save")
	d.click("menu")
	shown := d.Describe().Texts
	message := shown[slices.IndexFunc(shown, func(text ShownText) bool { return strings.HasPrefix(text.Text, "Saved as") })]
	for _, widget := range d.Widgets() {
		if widget.Rect.Has(message.At.Times(1 / d.Scale)) {
			t.Errorf("%q lies over %s", message.Text, widget.ID)
		}
	}
}

func TestTheEditorsFirstAdviceFitsAPhone(t *testing.T) {
	d := newDriver(t, Options{Edit: true}).onPhone(390, 664)
	d.expect("Drag to carve out a shape, or choose something to paint.")
}

func TestAGuideIsReadWithoutAScreenshotThatDoesNotCome(t *testing.T) {
	d := newDriver(t, Options{})
	d.openGuide(guide.Playing)
	d.top().(*guideScreen).page.Guide.Blocks = []guide.Block{{Kind: guide.Picture, File: "images/en/none.png", Text: "A board"}, {Text: "Read on"}}
	d.frames(1)
	d.until("its place to go", func() bool { return !strings.Contains(d.text(), "A board") })
	d.expect("Read on")
	d.expectNo("Loading…")
}
