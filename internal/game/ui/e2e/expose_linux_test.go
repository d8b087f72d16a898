package e2e

import (
	"image"
	"image/color"
	"testing"
	"time"
)

func TestAStillScreenIsRepaintedWhenItComesBack(t *testing.T) {
	needDisplay(t)
	screen := startDisplay(t)
	game := start(t, t.TempDir())
	at, black := image.Pt(40, 400), color.RGBA{A: 255}
	screen.await(t, at, func(c color.RGBA) bool { return c != black })
	was := screen.at(at)
	hide := map[string]func() (show func()){
		"minimised": func() func() {
			game.xdotool("windowunmap", "--sync", game.id)
			return func() { game.xdotool("windowmap", "--sync", game.id, "windowmove", game.id, "0", "0") }
		},
		"covered": func() func() { return start(t, t.TempDir(), "--theme", "pixel").kill },
	}
	for _, way := range []string{"minimised", "covered", "minimised"} {
		show := hide[way]()
		screen.await(t, at, func(c color.RGBA) bool { return c != was })
		time.Sleep(time.Second) // for any frames that were still to come
		show()
		game.await("the screen after being "+way, func() bool { return screen.at(at) == was })
	}
}
