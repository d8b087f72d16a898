package main

import (
	"testing"

	"github.com/chromedp/chromedp"

	"lianliankan/engine"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/game/share"
)

func TestAPhoneRacesAChallengeAcrossAReload(t *testing.T) {
	p := newPhone(t)
	friend := recordtest.Deal(t, smallLevel, 5).After(4)
	var line []engine.Pair
	for _, step := range friend.Record().Steps {
		line = append(line, step.Move.Pair)
	}
	link, _ := share.Challenge{Game: friend.Game()}.Link(serve(t, must(gameSite())(t)...))
	p.do(chromedp.Navigate(link))
	p.see("A challenge!")
	p.press(p.widget("race"))
	p.play(line[:1], 8)
	p.board(6)
	p.do(chromedp.Reload())
	p.press(p.widget("resume"))
	p.play(line[1:], 6)
	p.see("Send one back")
}
