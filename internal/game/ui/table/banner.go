package table

import (
	"fmt"
	"unicode/utf8"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// speech is the last that someone with a portrait has said.
type speech struct {
	text     i18n.Message
	portrait string
	at       float64
}

func (t *Table) bars() (bars []engine.Gauge) {
	for _, gauge := range t.Game.State().Gauges() {
		if gauge.Of > 0 {
			bars = append(bars, gauge)
		}
	}
	return bars
}

// hasBanner stays true once someone has spoken, so that the board does not jump at each line.
func (t *Table) hasBanner() bool { return t.speech.portrait != "" || len(t.bars()) > 0 }

// saying gives the words that are still to be read, if any.
func (t *Table) saying() string {
	const leastSeconds, secondsPerLetter = 2.5, 0.06
	text := t.Say(t.speech.text)
	if t.speech.portrait == "" || t.Now-t.speech.at > leastSeconds+secondsPerLetter*float64(utf8.RuneCountInString(text)+len(text))/2 {
		return ""
	}
	return text
}

// drawBanner draws the scripts' bars side by side, and speech over their labels.
func (t *Table) drawBanner(r kit.Rect) {
	bars, words := t.bars(), t.saying()
	if r.Empty() || len(bars) == 0 && words == "" {
		return
	}
	r = r.Centred(min(r.W, 480*float64(max(len(bars), 1))), r.H)
	t.Panel(r, 16)
	r = r.Inset(6, 4)
	// The speaker's portrait takes the place of the first bar's.
	first := engine.Gauge{Icon: t.speech.portrait}
	if words == "" || len(bars) > 0 && bars[0].Icon == t.speech.portrait {
		first = bars[0]
	}
	t.drawPortrait(&r, first, r.H+4)
	bubble := r
	if len(bars) > 0 {
		bubble.H = r.H*0.58 + 1
	}
	for i, bar := range bars {
		part := r.Column(i, len(bars), 10)
		if i > 0 {
			t.drawPortrait(&part, bar, r.H*0.7)
		}
		t.drawGaugeBar(part.Inset(3, 0), bar, words == "")
	}
	if words != "" {
		t.drawBubble(bubble, words)
	}
}

// drawPortrait cuts a gauge's picture, if it has one, off the left of r.
func (t *Table) drawPortrait(r *kit.Rect, gauge engine.Gauge, side float64) {
	place := kit.Rect{X: r.X, Y: r.Y, W: side, H: r.H}.Centred(side, side)
	if gauge.Picture != 0 {
		t.View.Look.DrawPicture(t.Frame, place, gauge.Picture)
	} else if gauge.Icon == "" || !t.View.Look.DrawIcon(t.Frame, place, gauge.Icon, t.OnPanel(t.Colors.Accent)) {
		return
	}
	r.CutLeft(side + 8)
}

func (t *Table) drawGaugeBar(r kit.Rect, bar engine.Gauge, labelled bool) {
	label := r.CutTop(r.H * 0.6)
	if labelled {
		figures, style := fmt.Sprintf("%d / %d", bar.Filled, bar.Of), kit.Type{Size: 15, Bold: true, Align: kit.End}
		t.Text(figures, label.CutRight(t.Width(figures, style)+6), style)
		t.Text(t.Say(i18n.Variants(bar.Label)), label, kit.Type{Size: 17, Bold: true, Align: kit.Start})
	}
	share := float64(bar.Filled) / float64(bar.Of)
	t.Meter(r.Centred(r.W, min(r.H-2, 16)), t.Ease(t.Name+"bar/"+bar.Name, share, share), t.Colors.Danger)
}

func (t *Table) drawBubble(r kit.Rect, words string) {
	t.Arrowhead(kit.Vec{X: r.X - 1, Y: r.Centre().Y}, kit.Vec{X: -1}, 16, t.Colors.Card)
	t.Box(r, 10, t.Colors.Card)
	t.Fitted(words, r.Inset(8, 1), kit.Type{Size: 16, Bold: true, Colour: t.Colors.CardText, Align: kit.Start})
}
