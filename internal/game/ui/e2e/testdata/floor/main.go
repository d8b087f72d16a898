// Command floor is the least that a window with a clock can do: it changes its colour once a
// second. What it costs is Ebitengine's and the driver's share of a still game.
package main

import (
	"image/color"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

type floor struct{ shown int64 }

func (*floor) Update() error                       { return nil }
func (*floor) Layout(width, height int) (int, int) { return width, height }

func (f *floor) Draw(screen *ebiten.Image) {
	if now := time.Now().Unix(); now != f.shown {
		f.shown = now
		screen.Fill(color.Gray{uint8(100 + now%2)})
	} else {
		time.Sleep(time.Second / 20)
	}
}

func main() {
	ebiten.SetWindowSize(1100, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(&floor{}, &ebiten.RunGameOptions{SingleThread: true}); err != nil {
		log.Fatal(err)
	}
}
