package main

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
)

func TestAFingerPushesATileAndUsesAnItem(t *testing.T) {
	p := newPhone(t)
	pack := must(content.Tree{
		"pack.yaml": []byte("title: Own\n"),
		"both.yaml": []byte("rules: [push, items]\nlegend: {A: {picture: 1, item: wand}}\nlayout: ['A 2 3 _ _', '2 3 1 4 4']\n"),
	}.Zip())(t)
	p.do(chromedp.Navigate(serve(t, append(must(gameSite())(t), file{name: "own.zip", data: pack})...) + "?pack=own.zip&level=both"))
	tiles := p.board(8)
	from, to := tiles[engine.Point{X: 1, Y: 1}].At, tiles[engine.Point{X: 3, Y: 1}].At
	p.fingers(input.DispatchTouchEventTypeTouchStart, [2]float64{from.X, from.Y})
	for _, share := range []float64{0.1, 0.3, 0.6, 1, 1} {
		at := from.Toward(to, share)
		p.fingers(input.DispatchTouchEventTypeTouchMove, [2]float64{at.X, at.Y})
	}
	p.fingers(input.DispatchTouchEventTypeTouchEnd)
	tiles = p.board(6)
	p.press(p.widget("action/wand"))
	p.press(tiles[engine.Point{X: 1, Y: 2}].At)
	p.board(4)
}
