package main

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"lianliankan/internal/game/content"
)

func TestABrowserSetsTextInAThemesFont(t *testing.T) {
	p := newPhone(t)
	p.inject(`{
		window.fontsUsed = "";
		const fill = CanvasRenderingContext2D.prototype.fillText;
		CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
			if (text == "Small") fontsUsed += this.font;
			return fill.call(this, text, ...rest);
		};
	}`)
	pack := file{name: "trip.zip", data: must(content.Tree{"a.yaml": []byte(smallLevel + "theme: pixel\n")}.Zip())(t)}
	p.do(chromedp.Navigate(serve(t, append(slices.Clone(must(gameSite())(t)), pack)...) + "?pack=trip.zip"))
	p.see("Small")
	p.until("the theme's font", func() bool { return evaluate[bool](p, `fontsUsed.includes("theme-")`) })
	if states := evaluate[string](p, `[...document.fonts].map(face => face.status).join()`); states != "loaded,loaded" {
		t.Errorf("the fonts are %q", states)
	}
}
