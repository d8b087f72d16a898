package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// fakeVoices notes in `spoken` what the page asks to have said, since a test machine has no voice.
const fakeVoices = `window.spoken = [];
	window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
	Object.defineProperty(window, "speechSynthesis", {value: {
		getVoices: () => [{lang: "fr-FR"}, {lang: "en-US"}], cancel() {}, speak: (said) => spoken.push(said.voice.lang + " " + said.text),
	}});`

func TestAListIsPastedAndLearnedOnAPhone(t *testing.T) {
	const list = "Unit 1\n1. congratulations [kənˌɡrætʃuˈleɪʃnz] n. 祝贺\n2. homework n. 家庭作业\n3. cat n. 猫\n4. ice cream 冰淇淋\nUnit 2\n5. run v. 跑\n"
	partners := map[string]string{"congratulations": "祝贺", "homework": "家庭作业", "cat": "猫", "ice cream": "冰淇淋"}
	p := newPhone(t)
	site, _ := siteWithPack(t)
	p.inject(fakeVoices + `navigator.clipboard.readText = async () => ` + strconv.Quote(list))
	p.do(chromedp.Navigate(site + "?level=words"))
	p.press(p.widget("new-list"))
	p.press(p.widget("paste"))
	p.see("5 pairs")
	p.press(p.widget("play"))
	p.board(8)
	p.press(p.see("cat"))
	p.press(p.see("祝贺"))
	p.see("Not these two")
	if spoken := evaluate[[]string](p, "spoken"); !slices.Equal(spoken, []string{"en-US cat"}) {
		t.Errorf("the page said %q", spoken)
	}
	p.until("the board to be cleared", func() bool {
		for word, meaning := range partners {
			before := len(p.screen().Tiles)
			p.press(p.see(word))
			p.press(p.see(meaning))
			if len(p.screen().Tiles) < before {
				delete(partners, word)
			}
		}
		return len(partners) == 0
	})
	p.see("To look at again: cat 猫")
	p.press(p.widget("missed"))
	p.until("the list to be stored", func() bool { return strings.Contains(p.stored("levels/my-list.yaml"), "[ice cream, 冰淇淋]") })
	p.do(chromedp.Navigate(site + "?level=words"))
	p.see("4 / 5")
}
