package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// shortcut presses a key with modifiers in one event, as a field sees it, and has the browser do its own part.
func (p *tab) shortcut(key, code string, modifiers chromedp.Modifier, commands ...string) {
	p.Helper()
	event := input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Code: code, Modifiers: int64(modifiers), Commands: commands}
	must(chromedp.Call(p.ctx, input.DispatchKeyEvent, event))(p.TB)
	event.Type, event.Commands = "keyUp", nil
	must(chromedp.Call(p.ctx, input.DispatchKeyEvent, event))(p.TB)
}

// setPictures clicks that field, and types at once, with no frame in between if the game is slow.
func (p *tab) setPictures(text string) {
	p.Helper()
	p.pressNow(p.widget("key/pictures"))
	p.shortcut("a", "KeyA", chromedp.ModifierCtrl)
	p.do(chromedp.KeyEvent(text))
}

func (p *tab) openEditor(site string) {
	p.Helper()
	p.do(chromedp.Navigate(site))
	p.press(p.see("Editor"))
	p.widget("save")
	p.frames() // a frame can be described before it has been shown
}

// noteDefaults lists in `unprevented` the keys that the browser was left to act on.
const noteDefaults = `window.unprevented = []; addEventListener("keydown", (event) => event.defaultPrevented || unprevented.push(event.key));`

func TestTypingWithAKeyboard(t *testing.T) {
	p := newTab(t)
	site, _ := siteWithPack(t)
	p.do(chromedp.EmulateViewport(1000, 700))
	p.inject(noteDefaults)
	p.openEditor(site)
	p.pressNow(p.widget("key/name"))
	p.do(chromedp.KeyEvent("Castlx\be"))
	p.see("Castle")

	evaluate[bool](p, `lianliankan.writeClipboard(" 城堡").then(() => true)`)
	p.shortcut("v", "KeyV", chromedp.ModifierCtrl, "paste")
	must(chromedp.Call(p.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "men", SelectionStart: 3, SelectionEnd: 3}))(t)
	p.see("Castle 城堡men")
	must(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: "门"}))(t)
	p.shortcut("Enter", "Enter", 0)

	p.setPictures("many")
	p.shortcut("Enter", "Enter", 0)
	p.see("many")
	p.see("whole number")
	p.shortcut("F11", "F11", 0)
	p.until("full screen", func() bool { return evaluate[bool](p, `document.fullscreenElement !== null`) })
	p.setPictures("12")
	p.shortcut("s", "KeyS", chromedp.ModifierCtrl)
	p.until("the save", func() bool { return p.stored("levels/castle-城堡门.yaml") != "" })
	if saved := p.stored("levels/castle-城堡门.yaml"); !strings.Contains(saved, "Castle 城堡门\n") || !strings.Contains(saved, "pictures: 12\n") {
		t.Errorf("the file has:\n%s", saved)
	}
	p.setPictures("10")
	evaluate[int](p, `unprevented.length = 0`)
	p.shortcut("s", "KeyS", chromedp.ModifierCtrl)
	p.setPictures("")
	p.shortcut("F5", "F5", 0)
	p.until("the playtest", func() bool { return len(p.screen().Tiles) > 0 })
	if left := evaluate[[]string](p, "unprevented"); len(left) > 0 {
		t.Errorf("the browser also got %v", left)
	}
}

// noteFocus sets `raisedByTouch` if the textarea is focused within a touch's own event, which is when a phone raises its keyboard.
const noteFocus = `addEventListener("focusin", (event) => { if (event.target.id === "keys") window.raisedByTouch ??= touching; });
	let touching = false;
	addEventListener("touchend", () => (touching = true), true);
	addEventListener("touchend", () => (touching = false));`

func TestTypingOnAPhone(t *testing.T) {
	p := newPhone(t)
	site, _ := siteWithPack(t)
	p.inject(noteFocus)
	p.openEditor(site)
	p.press(p.widget("save"))
	field := p.widget("new-name")
	p.press(field)
	if !evaluate[bool](p, "window.raisedByTouch === true") {
		t.Fatal("one tap does not raise the keyboard")
	}
	const aboveKeyboard = 300
	evaluate[bool](p, `Object.defineProperty(visualViewport, "height", {value: 300}) && visualViewport.dispatchEvent(new Event("resize"))`)
	p.until("the field to rise", func() bool {
		return evaluate[float64](p, `document.querySelector("canvas").getBoundingClientRect().top`)+field.Y < aboveKeyboard-20
	})
	// A phone's keyboard sends text and deletions, and no keys.
	must(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: "Towers"}))(t)
	evaluate[bool](p, `document.execCommand("delete")`)
	p.shortcut("Enter", "Enter", 0)
	p.see("Saved as tower.yaml")
	p.until("the keyboard to go", func() bool {
		return evaluate[bool](p, `document.activeElement.tagName === "CANVAS" && document.activeElement.getBoundingClientRect().top === 0`)
	})
}
