package table

import (
	"fmt"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// chip is one fact about the level, shown beside the board.
type chip struct {
	icon    string
	art     string // a name that a script gave
	picture engine.Picture
	gravity engine.Gravity
	text    string
}

func (t *Table) chips() []chip {
	state := t.Game.State()
	rules := state.Rules()
	var chips []chip
	if gravity := state.Gravity(); gravity != engine.NoGravity {
		chips = append(chips, chip{gravity: gravity, text: t.Say(GravityName(t.shownGravity(gravity)))})
	}
	t.sawReserve = t.sawReserve || len(state.Reserve()) > 0
	if rules.Endless {
		chips = append(chips, chip{icon: "infinity", text: t.Say(i18n.M("Endless"))})
	} else if t.sawReserve || t.Level.Recipe.Reserve > 0 && state.Script() == nil {
		chips = append(chips, chip{icon: "stack", text: t.Say(i18n.M("Reserve %d", len(state.Reserve())))})
	}
	switch {
	case rules.Goal.Score > 0:
		chips = append(chips, chip{icon: "flag", text: t.Say(i18n.M("%s points", progress(state.Score(), rules.Goal.Score)))})
	case rules.Goal.Pairs > 0:
		chips = append(chips, chip{icon: "flag", text: t.Say(i18n.M("%s pairs", progress(state.Pairs(), rules.Goal.Pairs)))})
	case rules.Goal.Time > 0:
		left := (t.Game.Until(rules.Goal.Time) + time.Second - 1).Truncate(time.Second)
		chips = append(chips, chip{icon: "flag", text: t.Say(i18n.M("Hold on for %s", ClockText(left)))})
	}
	for _, gauge := range state.Gauges() {
		if gauge.Of == 0 {
			chips = append(chips, chip{art: gauge.Icon, picture: gauge.Picture, text: t.asShown(t.Say(i18n.Variants(gauge.Label)) + " " + gauge.Value)})
		}
	}
	return append(chips, t.countdownChips()...)
}

// countdownChips has each timer with a label, and the soonest of those with none.
func (t *Table) countdownChips() (chips []chip) {
	var soonest engine.Millis
	for _, countdown := range t.Game.State().Countdowns() {
		if countdown.Label != nil {
			chips = append(chips, chip{icon: "stopwatch", text: t.Say(i18n.Variants(countdown.Label)) + " " + t.Say(secondsText(t.Game.Until(countdown.Due)))})
		} else if soonest == 0 || countdown.Due < soonest {
			soonest = countdown.Due
		}
	}
	if soonest > 0 {
		chips = append(chips, chip{icon: "stopwatch", text: t.Say(secondsText(t.Game.Until(soonest)))})
	}
	return chips
}

func secondsText(wait time.Duration) i18n.Message {
	return i18n.M("%s s", strconv.Itoa(int((wait+time.Second-1)/time.Second)))
}

// DrawChips draws the banner, and the facts about the level, in a row of their own or cut off the left of the strip.
func (t *Table) DrawChips(layout *Layout) {
	t.drawBanner(layout.Banner)
	r := &layout.Chips
	if r.Empty() {
		r = &layout.Strip
	}
	chips := t.chips()
	if len(chips) == 0 {
		return
	}
	style := kit.Type{Size: min(r.H*0.54, 15), Bold: true, Align: kit.Start}
	if layout.Bar.H > layout.Bar.W {
		for i, c := range chips {
			t.drawChip(r.Row(i, len(chips), 4), c, style)
		}
		return
	}
	widths, total := make([]float64, len(chips)), 0.0
	for i, c := range chips {
		// Widths come in steps, so that a changing number does not make the row jitter.
		widths[i] = float64(int(t.Width(c.text, style))/12*12+28) + c.symbolWidth(style)
		total += widths[i] + 4
	}
	// Each chip gives up the same share, so that a long one is not the only one to be cut.
	share := min(r.W/total, 1)
	style.Size *= share
	for i, c := range chips {
		t.drawChip(r.CutLeft(widths[i]*share), c, style)
		r.CutLeft(4 * share)
	}
}

func (c chip) symbolWidth(style kit.Type) float64 {
	if c == (chip{text: c.text}) {
		return 0
	}
	return style.Size * 1.8
}

func (t *Table) drawChip(pill kit.Rect, c chip, style kit.Type) {
	t.Panel(pill, min(pill.H/2, 16))
	pill = pill.Inset(style.Size/2, 0)
	side, ink := min(style.Size*1.6, pill.H-4), t.OnPanel(t.Colors.Accent)
	switch mark := pill.CutLeft(c.symbolWidth(style)).Centred(side, side).Moved(-2, 0); {
	case c.gravity != engine.NoGravity:
		board.DrawGravity(t.Frame, mark, c.gravity, t.View.Look.Turned, ink)
	case c.picture != 0:
		t.Box(mark.Inset(-1, -1), 7, t.View.Look.TileColour())
		t.View.Look.DrawPicture(t.Frame, mark.Inset(1, 1), c.picture)
	case c.art != "":
		t.View.Look.DrawIcon(t.Frame, mark, c.art, ink)
	case c.icon != "":
		t.Icon(c.icon, mark, side*0.8, ink)
	}
	if pill.H > stripHeight+2 {
		t.Fitted(c.text, pill, style)
	} else {
		t.Text(c.text, pill, style)
	}
}

func progress(now, goal int) string { return fmt.Sprintf("%d / %d", now, goal) }

// GravityName says in words where tiles go.
func GravityName(gravity engine.Gravity) i18n.Message {
	return [...]i18n.Message{
		engine.NoGravity: i18n.M("No gravity"), engine.Down: i18n.M("Falling"), engine.Up: i18n.M("Rising"),
		engine.Left: i18n.M("To the left"), engine.Right: i18n.M("To the right"),
		engine.ApartX: i18n.M("To the sides"), engine.TogetherX: i18n.M("In from the sides"),
		engine.ApartY: i18n.M("To top and bottom"), engine.TogetherY: i18n.M("In from top and bottom"),
		engine.ShearX: i18n.M("Rows cross"), engine.ShearY: i18n.M("Columns cross"),
		engine.Outward: i18n.M("To the corners"), engine.Inward: i18n.M("To the centre"),
	}[gravity]
}
