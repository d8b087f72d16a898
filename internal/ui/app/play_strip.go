package app

import (
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

// chip is one fact about the level, shown beside the board.
type chip struct {
	icon    string
	picture engine.Picture
	gravity engine.Gravity
	text    string
}

func (s *playScreen) chips(a *App) []chip {
	state := s.game.State()
	rules := state.Rules()
	var chips []chip
	if gravity := state.Gravity(); gravity != engine.NoGravity {
		chips = append(chips, chip{gravity: gravity, text: a.Say(gravityName(gravity))})
	}
	if rules.Endless {
		chips = append(chips, chip{icon: "infinity", text: a.Say(i18n.M("Endless"))})
	} else if s.level.Recipe.Reserve > 0 {
		chips = append(chips, chip{icon: "stack", text: a.Say(i18n.M("Reserve %d", len(state.Reserve())))})
	}
	if rules.Goal.Score > 0 {
		chips = append(chips, chip{icon: "flag", text: a.Say(i18n.M("%s points", progress(state.Score(), rules.Goal.Score)))})
	} else if rules.Goal.Pairs > 0 {
		chips = append(chips, chip{icon: "flag", text: a.Say(i18n.M("%s pairs", progress(state.Pairs(), rules.Goal.Pairs)))})
	}
	for _, gauge := range state.Gauges() {
		chips = append(chips, chip{picture: gauge.Picture, text: a.Say(i18n.Variants(gauge.Label)) + " " + gauge.Value})
	}
	if wait, pending := s.game.NextTimer(); pending && s.purpose != forReplay {
		chips = append(chips, chip{icon: "stopwatch", text: a.Say(i18n.M("%s s", strconv.Itoa(int((wait+time.Second-1)/time.Second))))})
	}
	return chips
}

// drawChips cuts the room for the chips off the left of r.
func (s *playScreen) drawChips(a *App, r *kit.Rect) {
	t := kit.Type{Size: 15, Bold: true, Align: kit.Start}
	chips := s.chips(a)
	widest := r.W/float64(max(len(chips), 1)) - 6
	for _, c := range chips {
		symbol := 30.0
		if c == (chip{text: c.text}) {
			symbol = 0
		}
		// Widths come in steps, so that a changing number does not make the row jitter.
		pill := r.CutLeft(min(float64(int(a.Width(c.text, t))/12*12+34)+symbol, widest))
		r.CutLeft(6)
		a.Panel(pill, pill.H/2)
		pill = pill.Inset(10, 0)
		switch mark := pill.CutLeft(symbol).Centred(24, 24).Moved(-4, 0); {
		case c.gravity != engine.NoGravity:
			board.DrawGravity(&a.Frame, mark, c.gravity, a.Colors.Accent)
		case c.picture != 0:
			a.Box(mark.Inset(-1, -1), 7, kit.Cream)
			s.view.Look.DrawPicture(&a.Frame, mark.Inset(1, 1), c.picture)
		case c.icon != "":
			a.Icon(c.icon, mark, 19, a.Colors.Accent)
		}
		a.Text(c.text, pill, t)
	}
}

// lost reports whether the player is to be told that the position cannot be won.
func (s *playScreen) lost() bool {
	return s.game.Verdict() == solve.Impossible && s.game.State().Outcome().Status == engine.Playing && s.purpose != forReplay
}

// drawStrip fills the line under the board with the most pressing thing that there is to say.
func (s *playScreen) drawStrip(a *App, r kit.Rect) {
	switch combo, _ := s.game.Combo(); {
	case s.game.State().Outcome().Status != engine.Playing:
	case s.game.Shuffling():
		a.drawPill(r, "shuffle", a.Say(i18n.M("Shuffling… The clock is stopped.")), kit.Cream)
	case s.previewing():
		s.drawOffer(a, r, "eye", i18n.M("Live preview: the clock is stopped."),
			choice{"resume", kit.Button{Label: i18n.M("Resume"), Keys: []kit.Key{kit.Space, kit.Enter}}, s.resume})
	case s.game.Watching():
		s.drawOffer(a, r, "eye", i18n.M("Watching the solution. This game sets no record."),
			choice{"stop", kit.Button{Label: i18n.M("Take over"), Keys: []kit.Key{kit.Space, kit.Enter}}, s.game.StopWatching})
	case s.lost() && a.Settings.LostNotice:
		var ways []choice
		if moves := s.game.Rewindable(); moves > 0 {
			ways = append(ways, rewindCommand.choice(func() { s.rewind(a) }))
			ways[0].Label = i18n.N(moves, "Rewind %d move", "Rewind %d moves", moves)
		}
		if s.game.Left().Shuffles != 0 {
			ways = append(ways, choice{"rescue", shuffleCommand.button(), func() { s.shuffle(a) }})
		}
		s.drawOffer(a, r, "info", i18n.M("This position leads to a dead end."), ways...)
	case len(a.notices.queue) > 0:
		a.notices.area = r
	case s.purpose == forReplay:
		a.drawPill(r, "eye", a.Say(i18n.M("Replay")), kit.Cream)
	case !s.level.Intro.IsZero() && (combo < 2 || s.level.Guided):
		a.drawPill(r, "info", a.Say(s.level.Intro), kit.Cream)
	case combo >= 2:
		a.drawPill(r, "flame", a.Say(i18n.M("%d in a row! The next pair scores %d", combo, engine.BestScore(combo+1)-engine.BestScore(combo))), a.Colors.Accent)
	}
}

// drawOffer draws a message with buttons. Other messages go above it.
func (s *playScreen) drawOffer(a *App, r kit.Rect, icon string, message i18n.Message, choices ...choice) {
	t, text := kit.Type{Size: 15, Bold: true, Align: kit.Start}, a.Say(message)
	widths, total := make([]float64, len(choices)), a.Width(text, t)+54
	for i, c := range choices {
		widths[i] = min(a.Width(a.Say(c.Label), kit.Type{Size: 14, Bold: true})+a.Width(a.KeyName(c.Keys), t)+40, r.W/3.4)
		total += widths[i] + 5
	}
	a.notices.area = r.Moved(0, -r.H-4)
	r = r.Centred(min(total, r.W), r.H)
	a.Panel(r, 12)
	r = r.Inset(3, 2)
	a.Icon(icon, r.CutLeft(32), 18, a.Colors.Accent)
	for i := len(choices) - 1; i >= 0; i-- {
		c := choices[i]
		c.Icon, c.ShowsKey, c.Unfocusable = "", true, true
		a.offer(c, r.CutRight(widths[i]))
		r.CutRight(5)
	}
	a.Fitted(text, r, t)
}
