package levels

import (
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// gameIcons are those that the game draws. A test holds them to its files.
var gameIcons = strings.Fields(`arrow back book brush calendar chart check clock close code copy dice eraser eye fill flag flame flip-x flip-y
	folder fullscreen globe help hint home import infinity info leaf levels line lock map minus mirror-x mirror-y
	music mute next palette paste pause pencil picker pin play plus quit rectangle redo restart rewind save select
	settings share shuffle sliders sound stack star stopwatch tiles trash trophy undo warning zoom-in zoom-out`)

// undrawnIcons warns of the pictures of buttons, gauges and speakers that have no art.
func (l *Level) undrawnIcons(state *engine.State, events engine.Events, themeHas func(mark string) bool) (problems diag.List) {
	known := slices.Concat(l.artNames(), gameIcons)
	for _, name := range iconsIn(state, events) {
		if name != "" && !slices.Contains(known, name) && !l.themeMayHave(name, themeHas) {
			cause, fix := i18n.M("no art has the name of the picture %s", diag.Quote(name)), i18n.M("give the plugin a picture of that name under `art`")
			problems.Add(l.missingArt(name, known, cause, fix))
		}
	}
	return problems
}

func iconsIn(state *engine.State, events engine.Events) (names []string) {
	for _, ability := range state.Abilities() {
		if ability.Icon != ability.Name { // an action that names no icon gets a star
			names = append(names, ability.Icon)
		}
	}
	for _, gauge := range state.Gauges() {
		names = append(names, gauge.Icon)
	}
	for _, event := range events {
		if event.Kind == engine.Said {
			names = append(names, event.Name)
		}
	}
	return names
}
