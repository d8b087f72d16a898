package table

import (
	"slices"
	"strconv"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// actionBar is the buttons of a level's own actions.
type actionBar struct {
	// side is the way from the board to the bar, on the screen. It is zero while there is no bar.
	side kit.Vec
	// cursor is the button that the keys or the gamepad are on, counted from 1, or 0.
	cursor int
	// usable is by button, in one position.
	usable []bool
	in     *engine.State
}

// buttons lists the actions that have one.
func (t *Table) buttons() []engine.Ability {
	return slices.DeleteFunc(slices.Clone(t.Game.State().Abilities()), func(ability engine.Ability) bool { return ability.Direct || ability.Incoming })
}

// DrawActions draws the buttons of the level's actions along the longer side of r. Their keys come before the game's own.
func (t *Table) DrawActions(r kit.Rect) {
	buttons, bar, state := t.buttons(), &t.actions, t.Game.State()
	if bar.in != state {
		bar.in, bar.usable = state, bar.usable[:0]
		for _, ability := range buttons {
			// A script's error will be met, and shown, if the player presses the button.
			ready, err := state.Ready(ability.Name)
			bar.usable = append(bar.usable, ready || err != nil)
		}
	}
	playing := t.Playing() && !t.Game.Watching() && !t.Game.Shuffling() && !t.Game.Paused()
	for i, ability := range buttons {
		slot := r.Centred(min(r.W, 120*float64(len(buttons))), r.H).Column(i, len(buttons), 8)
		bar.side = kit.Vec{Y: 1}
		if r.H > r.W {
			slot, bar.side = r.Centred(r.W, min(r.H, 92*float64(len(buttons)))).Row(i, len(buttons), 10).Inset(2, 0), kit.Vec{X: -1}
		}
		pressed := t.drawAction(slot, ability, playing && bar.usable[i])
		t.FocusRing(kit.Use{Ringed: bar.cursor == i+1}, slot, min(slot.H*0.3, 16))
		if pressed {
			t.Begin(ability)
		}
	}
}

func (t *Table) drawAction(r kit.Rect, ability engine.Ability, enabled bool) (pressed bool) {
	begun, _ := t.Game.Aiming()
	hint, _, _ := t.Game.HintedMove()
	button := kit.Button{
		Label: i18n.Variants(ability.Label), Keys: []kit.Key{kit.Key(ability.Key)}, Primary: begun.Name == ability.Name,
		Stacked: true, ShowsKey: r.H > 70, Unfocusable: true, Disabled: !enabled,
		Picture: func(r kit.Rect, ink kit.Colour) {
			opacity := 1.0
			if !enabled {
				opacity = 0.45
			}
			t.Translucent(opacity, func() {
				if !t.View.Look.DrawIcon(t.Frame, r, ability.Icon, ink) {
					t.Icon("star", r, r.H*0.8, ink)
				}
			})
		},
	}
	if stock := t.Game.State().Stock(ability.Name); stock != engine.Uncounted && stock > 0 {
		button.Count = strconv.Itoa(stock)
	}
	if hint.Action.Name == ability.Name {
		t.Ring(r.Inset(-4, -4), 19, 3.5, kit.Gold)
	}
	return t.Button(t.Name+"action/"+ability.Name, r, button)
}

// Begin is a press of an action's button.
func (t *Table) Begin(ability engine.Ability) {
	t.showEvents()
	t.View.Hurry()
	if t.Game.Begin(ability.Name) == session.Selected {
		t.actions.cursor = 0
		t.askForTarget()
	}
}

// askForTarget says what to pick next for an action that has a button.
func (t *Table) askForTarget() {
	begun, _ := t.Game.Aiming()
	ability := t.Game.Ability(begun.Name)
	if ability.Name == "" || ability.Direct {
		return
	}
	label := i18n.Variants(ability.Label)
	t.Remark([...]i18n.Message{
		engine.TileTarget: i18n.M("%s: pick a tile.", label),
		engine.CellTarget: i18n.M("%s: pick a place on the board.", label),
		engine.DragTarget: i18n.M("%s: drag along the row or column, or pick where to stop.", label),
	}[ability.Targets[len(begun.Cells)]], "pin")
}

// Drop ends a drag in a cell.
func (t *Table) Drop(cell engine.Point) {
	from, _ := t.Game.CanDrag()
	switch t.Game.DragTo(cell) {
	case session.Ignored:
		t.View.Refuse(from)
		t.play(audio.Blocked)
	case session.Selected:
		t.play(audio.Select)
		t.askForTarget()
	default:
	}
}

// playSound plays one of the plugins' sounds. One that cannot be read is silent: `game check` says why.
func (t *Table) playSound(name string) {
	clip, known := t.sounds[name]
	if !known && t.Sound != nil {
		for _, plugin := range t.Level.Plugins() {
			for _, asset := range plugin.Sounds {
				if asset.Name == name {
					data, _ := plugin.ReadAsset(asset)
					clip, _ = audio.Decode(asset.Path, data)
				}
			}
		}
		t.sounds[name] = clip
	}
	t.Sound.PlayClip(clip)
}
