package app

import (
	"cmp"
	"slices"
	"strconv"

	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// mode is a heading of the list of bests, with its rows.
type mode struct {
	title i18n.Message
	bests []profile.LabelledBest
}

// modes sorts the bests under the packs that have their levels. Custom games, and levels that
// have gone or changed since, come last.
func (s *recordScreen) modes(a *App) []mode {
	unplaced := map[string][]profile.LabelledBest{}
	for _, best := range a.store.Bests() {
		unplaced[best.Fingerprint] = append(unplaced[best.Fingerprint], best)
	}
	var modes []mode
	loading := false
	for _, pack := range a.packs().Packs {
		listed := mode{title: pack.Title}
		for _, entry := range s.progress.clearedIn(a, pack) {
			loaded := a.listedLevel(entry)
			loading = loading || loaded.Loads == 0
			if loaded.Current == nil {
				continue
			}
			fingerprint := s.progress.fingerprint(loaded.Current)
			for _, best := range unplaced[fingerprint] {
				best.Title = loaded.Current.Name
				listed.bests = append(listed.bests, best)
			}
			delete(unplaced, fingerprint)
		}
		modes = append(modes, listed)
	}
	if loading {
		return modes
	}
	var rest []profile.LabelledBest
	for _, bests := range unplaced {
		rest = append(rest, bests...)
	}
	slices.SortStableFunc(rest, func(x, y profile.LabelledBest) int {
		return cmp.Or(cmp.Compare(x.Title.String(), y.Title.String()), cmp.Compare(x.Fingerprint, y.Fingerprint))
	})
	custom, other := mode{title: i18n.M("Custom")}, mode{title: i18n.M("Other levels, and earlier versions")}
	for _, best := range rest {
		switch {
		case best.Title.IsZero():
			best.Title = i18n.M("A level with no name on record")
			other.bests = append(other.bests, best)
		case best.Name == "":
			custom.bests = append(custom.bests, best)
		default:
			other.bests = append(other.bests, best)
		}
	}
	return append(modes, custom, other)
}

func (s *recordScreen) drawBests(a *App, column *kit.Rect) {
	drawStatistics(a, column)
	for _, m := range s.modes(a) {
		if len(m.bests) > 0 {
			a.Text(a.Say(m.title), column.CutTop(38), kit.Type{Size: 19, Bold: true, Align: kit.Start})
		}
		for _, best := range m.bests {
			drawBest(a, column.CutTop(recordRow).Inset(0, 3), best)
		}
	}
}

func drawBest(a *App, r kit.Rect, best profile.LabelledBest) {
	id, title, fastest := "best/"+best.Fingerprint, best.Title, "–"
	if best.Untimed {
		id, title = id+"/untimed", i18n.M("%s (no time limit)", title)
	}
	use, replay := a.Sense(id, r, true), a.store.BestReplay(best.Fingerprint, best.Untimed)
	if use.Activated && best.ForScore {
		a.later(func() { a.push(&highScoreScreen{title: best.Title, fingerprint: best.Fingerprint}) })
	} else if use.Activated && replay != "" {
		a.later(a.raceBestChoice(replay).do)
	}
	if !a.Visible(r) {
		return
	}
	if best.Wins > 0 {
		fastest = table.ClockText(best.Time)
	}
	stars := a.drawFacts(id, r, use, title, 88, fact{i18n.M("Best score"), strconv.Itoa(best.Score), 70}, fact{i18n.M("Best time"), fastest, 66})
	if flag := stars.CutLeft(22); replay != "" {
		a.Icon("flag", flag, 16, a.Faint())
	}
	a.Stars(stars.Centred(57, 18), best.Stars)
}
