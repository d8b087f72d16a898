package scripting

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

func (c call) say() {
	said := engine.Event{Kind: engine.Said, Text: c.text(2)}
	// A second argument once meant nothing, so only a name counts.
	if c.l.Get(3).Type() == lua.LTString && isShowable(c.l.Get(3), longestName) {
		said.Name = c.word(3)
	}
	c.change().Show(said)
}

func (c call) sound() {
	names := c.script.soundNames
	if len(names) == 0 {
		c.cannotTake(2, i18n.M("write %s", `sounds = { crash = "art/crash.wav" }`))
	}
	c.change().Show(engine.Event{Kind: engine.Sounded, Name: names[c.choice(2, names)]})
}

// effect is a method that only shows an event.
func effect(kind engine.EventKind) func(call) lua.LValue {
	return command(func(c call) {
		event := engine.Event{Kind: kind}
		if kind == engine.Burst || kind == engine.Floated {
			event.To = c.placeAt(2)
		}
		if kind == engine.Floated {
			event.Text = c.text(3)
		}
		c.change().Show(event)
	})
}

func (c call) gauge() {
	gauge, shown := c.newGauge()
	if shown {
		gauge.Value = c.word(3)
		c.setGauge(gauge, 4)
	}
}

func (c call) bar() {
	const largest = 1e9
	gauge, shown := c.newGauge()
	if shown {
		gauge.Of = int(math.Ceil(c.number(4, 1, largest)))
		gauge.Filled = min(max(int(math.Ceil(c.number(3, -largest, largest))), 0), gauge.Of)
		gauge.Value = sandbox.Text(lua.LNumber(gauge.Filled))
		c.setGauge(gauge, 5)
	}
}

// newGauge reads a gauge's label, and takes the gauge away if no value follows.
func (c call) newGauge() (gauge engine.Gauge, shown bool) {
	turn, label := c.change(), c.text(2)
	gauge = engine.Gauge{Name: c.plugin.ownName(i18n.Variants(label).String()), Label: label}
	if !c.given(3) {
		turn.ClearGauge(gauge.Name)
	}
	return gauge, c.given(3)
}

// setGauge shows a gauge, with the picture or the art that an argument may name.
func (c call) setGauge(gauge engine.Gauge, iconArgument int) {
	if c.l.Get(iconArgument).Type() == lua.LTString {
		gauge.Icon = c.word(iconArgument)
	} else if c.given(iconArgument) {
		gauge.Picture = c.picture(iconArgument)
	}
	c.turn.SetGauge(gauge)
	if len(c.turn.Gauges()) > mostGauges {
		c.raise(i18n.M("there are more than %d gauges, with %s", mostGauges, diag.Quote(i18n.Variants(gauge.Label).String())),
			i18n.M("keep the label the same, and put what changes in the value"))
	}
}
