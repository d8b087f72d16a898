package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lianliankan/internal/game/ui/kit"
)

// keyboardHalves go by where a key lies, whatever is printed on it and whichever modifier the other player leans on.
var keyboardHalves = [2][]struct {
	key   ebiten.Key
	means kit.Key
}{
	{
		{ebiten.KeyW, kit.Up}, {ebiten.KeyA, kit.Left}, {ebiten.KeyS, kit.Down}, {ebiten.KeyD, kit.Right},
		{ebiten.KeySpace, kit.Enter}, {ebiten.KeyF, kit.Enter}, {ebiten.KeyQ, kit.PadX}, {ebiten.KeyE, kit.PadY},
	},
	{
		{ebiten.KeyArrowUp, kit.Up}, {ebiten.KeyArrowLeft, kit.Left}, {ebiten.KeyArrowDown, kit.Down}, {ebiten.KeyArrowRight, kit.Right},
		{ebiten.KeyEnter, kit.Enter}, {ebiten.KeyNumpadEnter, kit.Enter}, {ebiten.KeyComma, kit.PadX}, {ebiten.KeyPeriod, kit.PadY},
	},
}

var arrows = []kit.Key{kit.Up, kit.Down, kit.Left, kit.Right}

// sidesReader fills in Input.Sides. Each side's keys repeat by themselves.
type sidesReader struct{ repeats [2]repeater }

func (r *sidesReader) read(in *kit.Input) {
	held := [2]map[kit.Key]bool{{}, {}}
	for side, half := range keyboardHalves {
		for _, k := range half {
			if ebiten.IsKeyPressed(k.key) {
				held[side][k.means] = true
			}
			if inpututil.IsKeyJustPressed(k.key) { // it may have been let go since the last frame, or again
				held[side][k.means] = true
				delete(r.repeats[side], k.means)
			}
		}
	}
	pads := ebiten.AppendGamepadIDs(nil)
	for i, pad := range pads {
		if !in.Unfocused {
			holdPad(held[(i+len(pads))%2], pad) // a lone one is the second player's
		}
	}
	for side := range held {
		const repeatDelay = 220 * time.Millisecond // quicker than a menu's, as this is a race
		pressed, repeated := r.repeats[side].follow(held[side], in.Date, repeatDelay)
		in.Sides[side] = append(pressed, slices.DeleteFunc(repeated, func(key kit.Key) bool { return !slices.Contains(arrows, key) })...)
	}
}
