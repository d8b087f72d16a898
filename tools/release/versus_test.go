package main

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/app"
)

func TestTwoPeopleTouchAPhoneAtOnceAcrossAReload(t *testing.T) {
	p := newPhone(t)
	pack := must(content.Tree{
		"pack.yaml": []byte("title: Own\n"),
		"duel.yaml": []byte("layout: 1 1 2 2 3 3\nrules: [{rivalry: {marks: 0, shields: 0, combo: 0}}]\n"),
	}.Zip())(t)
	p.do(chromedp.Navigate(serve(t, append(must(gameSite())(t), file{name: "own.zip", data: pack})...) + "?pack=own.zip&level=duel"))
	p.see("The same deal for both")
	p.press(p.widget("rival/friend"))
	p.press(p.widget("start"))
	boards := func(blue, orange int) (shown app.Description) {
		t.Helper()
		p.until("both boards", func() bool {
			shown = p.screen()
			return len(shown.Tiles) == blue && len(shown.SecondTiles) == orange
		})
		return shown
	}
	// The fingers slip apart, which on one board would be a pinch.
	shown := boards(6, 6)
	for i := range 2 {
		blue, orange := shown.Tiles[i].At, shown.SecondTiles[4+i].At
		p.fingers(input.DispatchTouchEventTypeTouchStart, [2]float64{blue.X, blue.Y}, [2]float64{orange.X, orange.Y})
		p.fingers(input.DispatchTouchEventTypeTouchMove, [2]float64{blue.X, blue.Y + 14}, [2]float64{orange.X, orange.Y - 14})
		p.fingers(input.DispatchTouchEventTypeTouchEnd)
	}
	boards(4, 4)

	p.do(chromedp.Reload())
	p.press(p.widget("resume"))
	shown = boards(4, 4)
	if blue, orange := shown.Tiles[0].Picture, shown.SecondTiles[0].Picture; blue != 2 || orange != 1 {
		t.Fatalf("the boards now start with pictures %d and %d", blue, orange)
	}
	for _, tile := range shown.SecondTiles {
		p.press(tile.At)
	}
	p.see("Orange wins the round!")
}
