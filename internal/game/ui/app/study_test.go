package app

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

const twoUnits = `Unit 1
homework 家庭作业
congratulations 祝贺
ice cream 冰淇淋
cat 猫
window 窗户
-ing 正在
Unit 2
environment 环境
library 图书馆
Wednesday 星期三
big 大的
run 跑
`

// heldText stands in for the clipboard.
type heldText struct{ text string }

func (h *heldText) Read() (string, error) { return h.text, nil }

func (h *heldText) Write(text string) error {
	h.text = text
	return nil
}

func (d *driver) holdAsPhone() {
	d.input.Size, d.input.DeviceScale, d.input.Touch = image.Pt(1170, 2532), 3, true
	d.frames(2)
}

func (d *driver) wordsInPlay() (words []string) {
	for _, tile := range d.state().Board().Tiles() {
		words = append(words, d.inPlay().game.Level.Words[tile.Picture-1])
	}
	return words
}

func (d *driver) pickWords(words ...string) {
	d.t.Helper()
	for _, word := range words {
		picture := engine.Picture(slices.Index(d.inPlay().game.Level.Words, word) + 1)
		for p, tile := range d.state().Board().Tiles() {
			if tile.Picture == picture {
				d.pick(p.X, p.Y)
			}
		}
	}
}

func (d *driver) finishRound() {
	d.t.Helper()
	d.until("the board to be cleared", func() bool {
		if pairs, _ := d.state().LegalPairs(nil, 1); len(pairs) > 0 {
			d.match(pairs[0])
		}
		return d.inPlay().game.Over()
	})
	d.wait(2 * time.Second)
}

func (d *driver) openList(file string, seed *uint64) {
	d.open(file, seed)
	d.awaitGame()
}

func TestAListIsLearnedInRoundsWithItsMissedWords(t *testing.T) {
	options := Options{Content: content.Options{Data: t.TempDir()}}
	save(t, filepath.Join(options.Content.Data, "levels", "class.txt"), twoUnits)
	d, clipboard := newDriver(t, options), &heldText{}
	var spoken []string
	d.system.Speak = func(text, language string, _ float64) { spoken = append(spoken, language+":"+text) }
	d.holdAsPhone()
	d.openList("mine/class", nil)
	if words := d.wordsInPlay(); len(words) != 12 || !slices.Contains(words, "cat") {
		t.Fatalf("the first round has %q", words)
	}
	d.pickWords("window", "cat") // a change of mind
	d.expectNo("Not these two")
	d.pickWords("祝贺")
	d.expect("Not these two")
	d.pickWords("cat", "窗户")
	d.expect(`"cat" goes with "猫"`)
	if !slices.Equal(spoken, []string{"en:window", "en:cat", ":祝贺", "en:cat", ":窗户"}) {
		t.Errorf("%q", spoken)
	}
	d.pickWords("-ing", "猫")
	d.playAny(1)
	left := d.wordsInPlay()

	// The round and its slips outlast the window.
	d.Close()
	d = newDriver(t, options)
	d.Clipboard = clipboard
	d.openList("mine/class", nil)
	if !slices.Equal(d.wordsInPlay(), left) {
		t.Fatalf("%q came back as %q", left, d.wordsInPlay())
	}
	d.finishRound()
	d.expect("6 of 11 words · next: Unit 2")
	d.expect("To look at again: cat 猫 · -ing 正在")
	d.click("missed")
	d.click("copy")
	d.click("csv")
	saved, _ := os.ReadFile(filepath.Join(d.system.Device.Folder, "class-missed-words.csv"))
	if want := "Word,Meaning,Missed\r\ncat,猫,2\r\n'-ing,正在,1\r\n"; string(saved) != "\ufeff"+want || clipboard.text != strings.NewReplacer(",", "\t", "\r", "").Replace(want) {
		t.Errorf("%q, %q", saved, clipboard.text)
	}
	d.press(kit.Escape, kit.Escape)
	d.click(newDealCommand.ID)
	d.awaitGame()
	if words := d.wordsInPlay(); len(words) != 14 || !slices.Contains(words, "cat") || !slices.Contains(words, "run") || slices.Contains(words, "window") {
		t.Fatalf("the second round has %q", words)
	}
	d.pickWords("run", "猫")
	d.finishRound()
	d.click("practise")
	d.awaitGame()
	if words := slices.Sorted(slices.Values(d.wordsInPlay())); !slices.Equal(words, []string{"run", "跑"}) {
		t.Fatalf("the practice has %q", words)
	}
	d.finishRound()
	d.click("leave")
	d.click("leave")
	d.open("words", nil)
	d.expect("11 / 11")
}

func TestARightPairThatIsBlockedIsNoMiss(t *testing.T) {
	d, _ := playing(t, "outside: false\nsize: 4x3\nseed: 1\npairs: [[a, A], [b, B], [c, C], [d, D], [e, E], [f, F]]")
	for a := range d.state().Board().Tiles() {
		for b := range d.state().Board().Tiles() {
			if pair := (engine.Pair{A: a, B: b}); errors.Is(d.state().Check(pair), engine.Blocked) {
				d.match(pair)
				d.expect("Right! But no line")
				if _, selected := d.inPlay().game.Selection(); selected || len(d.inPlay().study.progress.Slips) > 0 {
					t.Error("it counts against the player")
				}
				return
			}
		}
	}
	t.Fatal("no pair was blocked")
}

func TestASharedDealIsTheSameOnEveryScreen(t *testing.T) {
	file := save(t, filepath.Join(t.TempDir(), "class.txt"), twoUnits)
	phone, desk := newDriver(t, Options{}), newDriver(t, Options{})
	phone.holdAsPhone()
	desk.openList(file, nil)
	desk.finishRound()
	for _, d := range []*driver{phone, desk} {
		d.openList(file, new(uint64(77)))
	}
	if !slices.Equal(phone.wordsInPlay(), desk.wordsInPlay()) || phone.inPlay().isOwnRound(phone.App) {
		t.Errorf("%q and %q", phone.wordsInPlay(), desk.wordsInPlay())
	}
}

func TestAWordThatIsMendedShowsInTheRoundInHand(t *testing.T) {
	list := "pairs:\n"
	for i := range 40 {
		list += fmt.Sprintf("  - [wrod%d, 词%d]\n", i, i)
	}
	d, file := playing(t, list)
	d.playAny(2)
	want := strings.ReplaceAll(strings.Join(d.wordsInPlay(), " "), "wrod", "word")
	save(t, file, strings.ReplaceAll(list, "wrod", "word"))
	d.until("the mended words", func() bool { return strings.Join(d.wordsInPlay(), " ") == want })

	// So does one that is mended while the round is put away.
	d.pop()
	save(t, file, strings.ReplaceAll(list, "wrod", "term"))
	d.openList(file, nil)
	if got := strings.Join(d.wordsInPlay(), " "); got != strings.ReplaceAll(want, "word", "term") {
		t.Error(got)
	}
}
