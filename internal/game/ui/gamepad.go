package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lianliankan/internal/game/ui/kit"
)

var gamepadButtons = []struct {
	button ebiten.StandardGamepadButton
	key    kit.Key
}{
	{ebiten.StandardGamepadButtonRightBottom, kit.Enter}, {ebiten.StandardGamepadButtonRightRight, kit.Escape},
	{ebiten.StandardGamepadButtonRightLeft, kit.PadX}, {ebiten.StandardGamepadButtonRightTop, kit.PadY},
	{ebiten.StandardGamepadButtonFrontTopLeft, kit.PadLB}, {ebiten.StandardGamepadButtonFrontTopRight, kit.PadRB},
	{ebiten.StandardGamepadButtonCenterRight, kit.PadStart}, {ebiten.StandardGamepadButtonCenterLeft, kit.PadBack},
}

type gamepadDirection struct {
	button ebiten.StandardGamepadButton
	axis   ebiten.StandardGamepadAxis
	sign   float64
	key    kit.Key
}

func (d gamepadDirection) isHeld(pad ebiten.GamepadID) bool {
	const tilted = 0.55 // how far a stick must lean to point
	return ebiten.IsStandardGamepadButtonPressed(pad, d.button) || ebiten.StandardGamepadAxisValue(pad, d.axis)*d.sign >= tilted
}

var gamepadDirections = []gamepadDirection{
	{ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadAxisLeftStickVertical, -1, kit.Up},
	{ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadAxisLeftStickVertical, 1, kit.Down},
	{ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadAxisLeftStickHorizontal, -1, kit.Left},
	{ebiten.StandardGamepadButtonLeftRight, ebiten.StandardGamepadAxisLeftStickHorizontal, 1, kit.Right},
}

func (r *inputReader) readGamepads(in *kit.Input, held map[kit.Key]bool) {
	if in.Unfocused {
		return // a gamepad speaks to every window
	}
	for _, pad := range ebiten.AppendGamepadIDs(nil) {
		for _, b := range gamepadButtons {
			if inpututil.IsStandardGamepadButtonJustPressed(pad, b.button) {
				in.Keys = append(in.Keys, b.key)
			}
		}
		for _, d := range gamepadDirections {
			if !d.isHeld(pad) {
				continue
			}
			if _, wasHeld := r.repeats[d.key]; !wasHeld && !held[d.key] {
				in.Keys = append(in.Keys, d.key)
			}
			held[d.key] = true
		}
	}
}

func holdPad(held map[kit.Key]bool, pad ebiten.GamepadID) {
	for _, b := range gamepadButtons {
		if ebiten.IsStandardGamepadButtonPressed(pad, b.button) {
			held[b.key] = true
		}
	}
	for _, d := range gamepadDirections {
		if d.isHeld(pad) {
			held[d.key] = true
		}
	}
}
