package main

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
)

const smallLevel = "name: Small\nsize: 4x2\npictures: 4\n"

// dealtHere deals a seed natively, and gives its board and its winning line.
func dealtHere(t testing.TB, library *content.Library, name string, seed uint64) (*engine.Board, []engine.Pair) {
	level, problems := library.LoadLevel(must(library.FindLevel(name, nil))(t), nil)
	if level == nil {
		t.Fatal(problems)
	}
	deal := must(level.Recipe.Deal(t.Context(), seed))(t)
	return deal.Opening.Board, deal.Line
}

// play presses the pairs of a line, on a board of so many tiles.
func (p *tab) play(line []engine.Pair, count int) {
	p.Helper()
	for i, pair := range line {
		tiles := p.board(count - 2*i)
		p.press(tiles[pair.A].At)
		p.press(tiles[pair.B].At)
	}
}

// siteWithPack serves the game with words.zip, and gives a library that has the same pack.
func siteWithPack(t *testing.T, more ...file) (string, *content.Library) {
	pack := must(content.Tree{
		"pack.yaml":    []byte("title: {en: Class five, zh: 五班}\n"),
		"animals.yaml": []byte("name: {en: Animal words, zh: 动物词语}\npairs: animals.csv\nseed: 5\n"),
		"animals.csv":  []byte("cat,猫\ndog,狗\nbird,鸟\n"),
		"small.yaml":   []byte(smallLevel),
	}.Zip())(t)
	library := content.Open(content.Options{})
	if _, problems := library.AddZip("words.zip", pack); len(problems) > 0 {
		t.Fatal(problems)
	}
	return serve(t, slices.Concat(must(gameSite())(t), more, []file{{name: "words.zip", data: pack}})...), library
}

func TestClearingALevelOutlastsAReload(t *testing.T) {
	p := newTab(t)
	site, library := siteWithPack(t)
	board, line := dealtHere(t, library, "small", 5)
	p.do(chromedp.Navigate(site + "?pack=words.zip&level=small&seed=5"))
	shown := p.board(board.Count())
	for cell, tile := range board.Tiles() {
		if shown[cell].Picture != tile.Picture {
			t.Fatalf("%v shows picture %d, but natively the seed deals %d", cell, shown[cell].Picture, tile.Picture)
		}
	}

	p.play(line[:1], board.Count())
	p.board(board.Count() - 2)
	// In one script, so that no frame's own save comes between the readings.
	saves := evaluate[[]string](p, `(read => [read(), dispatchEvent(new Event("pagehide")) && read()])(() => Object.keys(localStorage).filter(key => /games.*json$/.test(key)).map(key => localStorage[key]).join())`)
	if saves[0] == saves[1] {
		t.Error("leaving the page did not save the clock")
	}
	p.do(chromedp.Reload())
	p.press(p.widget("resume")) // leaving the page has paused the game
	p.play(line[1:], board.Count()-2)
	p.see("Cleared!")

	p.do(chromedp.Navigate(site))
	p.press(p.see("Records"))
	p.see("Small")
	if records := p.stored("records.json"); !strings.Contains(records, `"words/small"`) {
		t.Errorf("the level is not among the cleared:\n%s", records)
	}
}

func TestAPhonePlaysAPackByItsLink(t *testing.T) {
	p := newTab(t)
	site, library := siteWithPack(t)
	p.touch = true
	notch, bar := int64(60), int64(30)
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	must(chromedp.Call(p.ctx, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Top: &notch, Bottom: &bar}}))(t)
	p.inject(soundMeter)
	p.do(chromedp.Navigate(site + "?pack=words.zip&lang=zh"))
	p.see("五班")
	if got := evaluate[[]int](p, `(r => [r.top, r.bottom, r.width, document.documentElement.scrollHeight])(document.querySelector("canvas").getBoundingClientRect())`); !slices.Equal(got, []int{60, 610, 360, 640}) {
		t.Errorf("the canvas's top, bottom and width, and the page's height, are %v", got)
	}
	if evaluate[bool](p, "heard") {
		t.Error("there is sound before the first tap")
	}
	p.press(p.see("动物词语"))
	p.until("sound", func() bool { return evaluate[bool](p, "heard") })

	p.see("猫")
	board, line := dealtHere(t, library, "animals", 5)
	p.play(line, board.Count())
	p.until("the win", func() bool { return strings.Contains(p.stored("records.json"), `"words.zip/animals"`) })
}

func TestABadLinkIsExplained(t *testing.T) {
	p := newTab(t)
	site, _ := siteWithPack(t, file{name: "text.zip", data: []byte("not a zip")})
	other := serve(t)
	for query, explanations := range map[string][]string{
		"pack=missing.zip&seed=ten": {"missing.zip: the site does not have this pack (HTTP 404)", "is not a seed"},
		"pack=text.zip&lang=zh":     {"无法打开这个链接", "text.zip"},
		"pack=" + other + "a.zip":   {"a pack must be on the same site as the game"},
		"level=nowhere":             {"there is no level called", "check the name after level="},
	} {
		p.do(chromedp.Navigate(site + "?" + query))
		for _, text := range explanations {
			p.see(text)
		}
	}
	withoutGame := slices.DeleteFunc(slices.Clone(must(gameSite())(t)), func(f file) bool { return strings.HasPrefix(f.name, "files/game-") })
	p.do(chromedp.Navigate(serve(t, withoutGame...) + "?lang=zh"))
	p.until("the page's own message", func() bool { return strings.Contains(p.cover(), "无法加载游戏") })
}

func TestSeedsDealTheSameInWasm(t *testing.T) {
	p := newTab(t)
	p.do(chromedp.Navigate(serve(t, must(siteFor("./tools/release/testdata/deals"))(t)...)))
	native := strings.Split(must(output(exec.Command("go", "run", "./testdata/deals")))(t), "\n")
	p.until("the deals", func() bool { return slices.Contains(p.logged(), "done") })
	wasm := p.logged()
	for _, line := range append(native, "frames during two searches: 10") {
		if !slices.Contains(wasm, line) {
			t.Errorf("the browser did not print %q", line)
		}
	}
	for _, kind := range []string{"gravity=false script=false", "gravity=true", "script=true"} {
		if !strings.Contains(fmt.Sprint(native), kind) {
			t.Errorf("no level has %s", kind)
		}
	}
}
