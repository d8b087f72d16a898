package app

import (
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// drawStrip fills the line under the board with the most pressing thing that there is to say.
func (s *playScreen) drawStrip(a *App, r kit.Rect) {
	level := s.game.Level
	switch combo, _ := s.game.Combo(); {
	case s.game.Over():
	case s.game.Shuffling():
		a.drawPill(r, "shuffle", a.Say(i18n.M("Shuffling… The clock is stopped.")))
	case s.previewing():
		a.drawOffer(r, "eye", i18n.M("Live preview: the clock is stopped."),
			choice{"resume", kit.Button{Label: i18n.M("Resume"), Keys: []kit.Key{kit.Space, kit.Enter}}, s.resume})
	case s.game.Watching():
		a.drawOffer(r, "eye", i18n.M("Watching the solution. This game sets no record."),
			choice{"stop", kit.Button{Label: i18n.M("Take over"), Keys: []kit.Key{kit.Space, kit.Enter}}, s.game.StopWatching})
	case s.table.DeadEnd() && a.Settings.LostNotice:
		a.drawOffer(r, "info", i18n.M("This position leads to a dead end."), waysOut(s.table)...)
	case len(a.notices.queue) > 0:
		a.notices.area = r
	case !level.Intro.IsZero() && (combo < 2 || level.Guided):
		a.drawPill(r, "info", a.Say(s.table.Intro()))
	case combo >= 2:
		a.drawAccentPill(r, "flame", a.Say(i18n.M("%d in a row! The next pair scores %d", combo, engine.BestScore(combo+1)-engine.BestScore(combo))))
	}
}

func waysOut(t *table.Table) []choice {
	var ways []choice
	if t.Game.Rewindable() > 0 {
		ways = append(ways, rewindChoice(t))
	}
	if t.Game.Left().Shuffles != 0 {
		ways = append(ways, choice{"rescue", table.ShuffleCommand.Button(), t.Shuffle})
	}
	return ways
}

func rewindChoice(t *table.Table) choice {
	rewind, moves := commandChoice(table.RewindCommand, t.Rewind), t.Game.Rewindable()
	rewind.Label = i18n.N(moves, "Rewind %d move", "Rewind %d moves", moves)
	return rewind
}

// drawOffer draws a message with buttons. Other messages go above it.
func (a *App) drawOffer(r kit.Rect, icon string, message i18n.Message, choices ...choice) {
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
	a.Icon(icon, r.CutLeft(32), 18, a.OnPanel(a.Colors.Accent))
	for i := len(choices) - 1; i >= 0; i-- {
		c := choices[i]
		c.Icon, c.ShowsKey, c.Unfocusable = "", true, true
		a.offer(c, r.CutRight(widths[i]))
		r.CutRight(5)
	}
	a.Fitted(text, r, t)
}
