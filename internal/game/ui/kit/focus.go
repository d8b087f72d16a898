package kit

import (
	"math"
	"slices"

	"lianliankan/internal/skin"
)

// Widget is something on the screen that can be used.
type Widget struct {
	ID   string
	Rect Rect
	// Focusable widgets can be reached with the arrow keys and Tab.
	Focusable bool
	layer     string
	// typable is the part in view of a widget that takes text.
	typable Rect
}

// focus is the widget that keys act on, in each layer.
type focus struct {
	byLayer map[string]string
	// shown is set while the player steers with keys rather than a pointer.
	shown   bool
	moved   bool
	widgets []Widget
	// steered has the layers with a focusable widget, and lastSteered those of the last frame.
	steered, lastSteered []string
}

func (c *focus) begin(f *Frame) {
	if c.byLayer == nil {
		c.byLayer = map[string]string{}
	}
	c.widgets = c.widgets[:0]
	c.steered, c.lastSteered = c.lastSteered[:0], c.steered
	if f.Input.Left.Pressed {
		c.shown = false
	}
}

// end moves the focus with the keys that no widget has used.
func (c *focus) end(f *Frame) {
	c.moved = false
	var reachable []Widget
	for _, widget := range c.widgets {
		if widget.Focusable && widget.layer == f.layer {
			reachable = append(reachable, widget)
		}
	}
	if len(reachable) == 0 {
		return
	}
	current := slices.IndexFunc(reachable, func(w Widget) bool { return w.ID == c.byLayer[f.layer] })
	next := max(current, 0)
	switch step, arrow := f.Arrow(); {
	case arrow:
		next = nearest(reachable, next, step)
	case f.Pressed("tab"):
		next = Cycle(next, 1, len(reachable))
	case f.Pressed("shift+tab"):
		next = Cycle(next, -1, len(reachable))
	default:
		c.byLayer[f.layer] = reachable[next].ID
		return
	}
	c.byLayer[f.layer], c.shown, c.moved = reachable[next].ID, true, true
}

// nearest finds the widget that an arrow leads to, preferring one straight ahead.
func nearest(widgets []Widget, from int, step Vec) int {
	origin := widgets[from].Rect
	best, bestCost := from, math.Inf(1)
	for i, widget := range widgets {
		r := widget.Rect
		offset := r.Centre().Sub(origin.Centre())
		gap := Vec{math.Abs(offset.X) - (r.W+origin.W)/2, math.Abs(offset.Y) - (r.H+origin.H)/2}
		ahead, aside, drift := gap.X, gap.Y, offset.Y
		if step.X == 0 {
			ahead, aside, drift = gap.Y, gap.X, offset.X
		}
		if step.X == 0 && (origin.Has(r.Centre()) || r.Has(origin.Centre())) { // a card and a button on it
			ahead = 0
		}
		if i == from || offset.X*step.X+offset.Y*step.Y <= 0 || ahead < -4 {
			continue
		}
		if cost := ahead + 4*max(aside, 0) + math.Abs(drift)/50; cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}

// Focus gives a widget of the present layer the keys.
func (f *Frame) Focus(id string) { f.focus.byLayer[f.layer], f.focus.moved = id, true }

// Focused reports whether a widget has the keys.
func (f *Frame) Focused(id string) bool { return f.Active() && f.focus.byLayer[f.layer] == id }

// ForgetFocus makes a layer begin on its first widget the next time that it is shown.
func (f *Frame) ForgetFocus(layer string) { delete(f.focus.byLayer, layer) }

// Widgets lists what could be used in the last frame.
func (f *Frame) Widgets() []Widget {
	return slices.DeleteFunc(slices.Clone(f.focus.widgets), func(w Widget) bool { return w.layer != f.layer })
}

// Region lists an area that handles its own input, such as a board, among the Widgets.
func (f *Frame) Region(id string, r Rect) {
	f.focus.widgets = append(f.focus.widgets, Widget{ID: id, Rect: r, layer: f.layer})
}

// Use is how a widget is being used in this frame.
type Use struct {
	Hovered, Held, Activated bool
	// Ringed is set when the widget should show that it has the keys.
	Ringed bool
}

// Sense makes r a widget that a click activates, and Enter or Space too if it is focusable.
// A gamepad has no pointer, so it reaches the others too, in a layer where it moves a focus at all.
func (f *Frame) Sense(id string, r Rect, focusable bool) Use { return f.sense(id, r, focusable, true) }

// sense leaves a widget that is not focusable out of a gamepad's way, unless the pad needs it.
func (f *Frame) sense(id string, r Rect, focusable, padNeedsIt bool) Use {
	if focusable && !f.floating && !slices.Contains(f.focus.steered, f.layer) {
		f.focus.steered = append(f.focus.steered, f.layer)
	}
	focusable = !f.floating && (focusable || padNeedsIt && f.Input.Gamepad && slices.Contains(f.focus.lastSteered, f.layer))
	f.focus.widgets = append(f.focus.widgets, Widget{ID: id, Rect: r, Focusable: focusable, layer: f.layer})
	under := f.Under(r)
	if under && f.Input.Left.Pressed {
		f.held = id
		if focusable {
			f.focus.byLayer[f.layer] = id
		}
	}
	use := Use{Hovered: under && !f.Input.Touch, Held: f.held == id && f.Input.Left.Down}
	f.Hand = f.Hand || use.Hovered
	use.Activated = under && f.held == id && f.Input.Left.Released
	if focusable && f.Focused(id) {
		use.Ringed = f.focus.shown || f.Input.Gamepad
		use.Activated = use.Activated || f.Pressed(Enter, Space)
	}
	if use.Activated && f.Clicked != nil {
		f.Clicked()
	}
	return use
}

// FocusRing shows that a widget has the keys, if it should.
func (f *Frame) FocusRing(use Use, r Rect, radius float64) {
	if use.Ringed {
		rim := Black
		if skin.IsDark(f.Colors.Focus) {
			rim = White
		}
		f.Ring(r.Inset(-5.5, -5.5), radius+5.5, 5, Faded(rim, 0.65))
		f.Ring(r.Inset(-4.5, -4.5), radius+4.5, 3, f.Colors.Focus)
	}
}
