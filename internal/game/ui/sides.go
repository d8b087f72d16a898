package ui

import (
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

// sidesReader fills in Input.Sides. Each side's keys repeat by themselves.
type sidesReader struct{ repeatAt [2]map[kit.Key]time.Time }

func (r *sidesReader) read(in *kit.Input) {
	held := [2]map[kit.Key]bool{{}, {}}
	for side, half := range keyboardHalves {
		for _, k := range half {
			if ebiten.IsKeyPressed(k.key) {
				held[side][k.means] = true
			}
			if inpututil.IsKeyJustPressed(k.key) { // it may have been let go since the last frame, or again
				held[side][k.means] = true
				delete(r.repeatAt[side], k.means)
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
		in.Sides[side], r.repeatAt[side] = pressesOf(held[side], r.repeatAt[side], in.Date)
	}
}

func holdPad(held map[kit.Key]bool, pad ebiten.GamepadID) {
	for _, b := range gamepadButtons {
		if ebiten.IsStandardGamepadButtonPressed(pad, b.button) {
			held[b.key] = true
		}
	}
	for _, d := range gamepadDirections {
		if ebiten.IsStandardGamepadButtonPressed(pad, d.button) || ebiten.StandardGamepadAxisValue(pad, d.axis)*d.sign >= tilted {
			held[d.key] = true
		}
	}
}

// pressesOf gives the keys that have just come down, and the directions that repeat.
func pressesOf(held map[kit.Key]bool, repeatAt map[kit.Key]time.Time, now time.Time) (keys []kit.Key, next map[kit.Key]time.Time) {
	const delay, interval = 220 * time.Millisecond, 70 * time.Millisecond
	next = map[kit.Key]time.Time{}
	for key := range held {
		due, wasHeld := repeatAt[key]
		isDirection := key == kit.Up || key == kit.Down || key == kit.Left || key == kit.Right
		if !wasHeld {
			due, keys = now.Add(delay), append(keys, key)
		} else if isDirection && now.After(due) {
			due, keys = now.Add(interval), append(keys, key)
		}
		next[key] = due
	}
	return keys, next
}
