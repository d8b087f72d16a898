package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
)

func (p *tab) awaitAddress(query string) {
	p.Helper()
	p.until("the address "+query, func() bool { return evaluate[string](p, "location.search") == query })
}

func (p *tab) back() { evaluate[bool](p, "history.back(), true") }

func TestTheAddressFollowsTheGameAndBackGoesUpOneScreen(t *testing.T) {
	p, site := newPhone(t), serve(t, must(gameSite())(t)...)
	p.do(chromedp.Navigate(site + "?level=campaign/orchard&lang=en"))
	board, _ := dealtHere(t, content.Open(content.Options{}), "campaign/orchard/straight", 1)
	p.press(p.widget("level/campaign/orchard/straight"))
	p.board(board.Count())
	p.until("the level's address", func() bool {
		return strings.HasPrefix(evaluate[string](p, "location.search"), "?lang=en&level=campaign/orchard/straight")
	})
	p.back()
	p.awaitAddress("?lang=en&level=campaign/orchard")
	p.back()
	p.awaitAddress("?lang=en")
	p.press(p.widget("language"))
	p.awaitAddress("")

	p.do(chromedp.Navigate(site + "?level=classic/pocket&seed=5&lang=en"))
	p.see("提示") // the later choice holds
	board, _ = dealtHere(t, content.Open(content.Options{}), "classic/pocket", 5)
	p.board(board.Count())
	p.press(p.widget("pause"))
	p.press(p.widget("new"))
	var seed uint64
	p.until("another seed", func() bool {
		seed = evaluate[uint64](p, `Number(new URLSearchParams(location.search).get("seed"))`)
		return seed != 5
	})
	_, line := dealtHere(t, content.Open(content.Options{}), "classic/pocket", seed)
	p.play(line[:2], board.Count())
	p.board(board.Count() - 4)
	p.do(chromedp.Reload())
	p.press(p.widget("resume"))
	p.board(board.Count() - 4)
	p.press(p.widget("pause"))
	p.press(p.widget("leave"))
	p.awaitAddress("")
	p.widget("continue")
}

func (p *tab) fingers(kind input.DispatchTouchEventType, places ...[2]float64) {
	p.Helper()
	points := []*input.TouchPoint{}
	for i, at := range places {
		points = append(points, &input.TouchPoint{X: at[0], Y: at[1], ID: new(float64(i + 1))})
	}
	must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))(p)
	p.frames()
}

func TestAPinchZoomsALargeBoardAndMatchesNothing(t *testing.T) {
	p := newPhone(t)
	pack := must(content.Tree{"pack.yaml": []byte("title: Large\n"), "large.yaml": []byte("size: 20x24\npictures: 1\n")}.Zip())(t)
	p.do(chromedp.Navigate(serve(t, append(must(gameSite())(t), file{name: "large.zip", data: pack})...) + "?pack=large.zip&level=large"))
	width := func() float64 {
		tiles := p.board(480)
		return tiles[engine.Point{X: 2, Y: 1}].At.Sub(tiles[engine.Point{X: 1, Y: 1}].At).Length()
	}
	small, tiles := width(), p.board(480)
	// Two neighbours, which two taps would match.
	a, b := tiles[engine.Point{X: 10, Y: 12}].At, tiles[engine.Point{X: 11, Y: 12}].At
	p.fingers(input.DispatchTouchEventTypeTouchStart, [2]float64{a.X, a.Y})
	p.fingers(input.DispatchTouchEventTypeTouchStart, [2]float64{a.X, a.Y}, [2]float64{b.X, b.Y})
	for _, by := range []float64{12, 24, 36} {
		p.fingers(input.DispatchTouchEventTypeTouchMove, [2]float64{a.X - by, a.Y}, [2]float64{b.X + by, b.Y})
	}
	p.fingers(input.DispatchTouchEventTypeTouchEnd)
	if large := width(); large < 2*small {
		t.Errorf("tiles went from %v to %v pixels", small, large)
	}
	tiles = p.board(480)
	p.press(tiles[engine.Point{X: 10, Y: 12}].At)
	p.press(tiles[engine.Point{X: 11, Y: 12}].At)
	p.board(478)
}
