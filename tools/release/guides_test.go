package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/i18n"
)

func TestAPhoneReadsAGuideAndStartsWhatItTeaches(t *testing.T) {
	p := newPhone(t)
	p.do(chromedp.Navigate(serve(t, must(gameSite())(t)...) + "?lang=zh"))
	p.use("help")
	if fetched := p.fetched(); strings.Contains(fetched, screenshotPrefix) {
		t.Errorf("before any guide was opened, the page fetched %s", fetched)
	}
	p.use("guide/themes")
	p.see("主题就是牌上的图案")
	for range 4 {
		p.do(chromedp.KeyEvent(kb.ArrowDown))
		p.frames()
	}
	// A screenshot that fails to come takes its description with it.
	p.until("the screenshot", func() bool {
		shows := func(text string) bool {
			return slices.ContainsFunc(p.screen().Texts, func(shown app.ShownText) bool { return shown.Text == text })
		}
		return !shows(i18n.M("Loading…").In(i18n.Chinese)) && shows("主题工作室：十二张图片和示例棋盘")
	})
	p.use("start")
	p.see("选择图片")
	p.back()
	p.see("做一套主题")
}

func TestAnArchiveCarriesTheManual(t *testing.T) {
	var names []string
	for _, f := range must(must(newRelease("test"))(t).manual())(t) {
		names = append(names, f.name)
	}
	for name, want := range map[string]bool{"docs/scripting.md": true, "docs/zh/words.md": true, "docs/images/zh/list.png": true, "docs/docs.go": false} {
		if slices.Contains(names, name) != want {
			t.Errorf("%s should be there: %t", name, want)
		}
	}
}
