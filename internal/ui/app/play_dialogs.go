package app

import (
	"math"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/audio"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
	"lianliankan/levels"
)

// ending is the result's progress on the screen.
type ending struct {
	// of is the final position, which came at a time.
	of *engine.State
	at float64
	// starsShown have had their sound.
	starsShown int
	fault      problemPanel
}

func (s *playScreen) drawDialogs(a *App) {
	const lastLook = 0.7 // seconds for the last pair to pop
	state, e := s.game.State(), &s.ending
	over := state.Outcome().Status != engine.Playing
	if over && e.of != state {
		*e = ending{of: state, at: a.Now}
		a.ForgetFocus("result")
		if s.level.Stars(state) > 0 {
			a.play(audio.Win)
		} else {
			a.play(audio.Lose)
		}
	}
	switch {
	case s.game.Fault() != nil:
		s.drawFault(a)
	case over && a.Now-e.at > lastLook:
		s.resume()
		s.drawResult(a, a.Now-e.at-lastLook)
	case s.hidesBoard():
		s.drawPause(a)
	default:
		a.ForgetFocus("pause")
	}
}

// drawChoices lays buttons out in rows of two, after a first that has a row to itself.
func (a *App) drawChoices(r kit.Rect, choices []choice) {
	for i := 0; i < len(choices); {
		row, across := r.CutTop(choiceRow).Inset(0, 4), min(len(choices)-i, 2)
		if i == 0 {
			across, choices[0].Primary = 1, true
		}
		for column := range across {
			choices[i].ShowsKey = !a.Narrow()
			cell := row.Column(column, across, 10)
			if i > 0 {
				cell = cell.Inset(0, 3)
			}
			a.offer(choices[i], cell)
			i++
		}
	}
}

const choiceRow = 56

func choicesHeight(choices []choice) float64 { return choiceRow * float64(1+len(choices)/2) }

func (s *playScreen) leaveChoice(a *App) choice {
	label, icon := i18n.M("Menu"), "home"
	if s.purpose != forPlay {
		label, icon = i18n.M("Back"), "back"
	}
	return choice{"leave", kit.Button{Label: label, Icon: icon, Keys: []kit.Key{"q"}}, a.pop}
}

func (s *playScreen) dealChoices(a *App) []choice {
	choices := []choice{sameDealCommand.choice(func() { s.restart(a, false) })}
	if hasOtherDeals(s.latest(), a.Input.Date) {
		choices = append(choices, newDealCommand.choice(func() { s.restart(a, true) }))
	}
	return choices
}

// hasOtherDeals is false for a level that names its seed, or leaves nothing to chance.
func hasOtherDeals(level *levels.Level, date time.Time) bool {
	_, seeded := level.Seed(date)
	rules := level.Recipe.Rules
	return !seeded && (level.Recipe.Dealt() > 0 || rules.Endless || rules.Script != nil)
}

func (s *playScreen) drawPause(a *App) {
	choices := []choice{{"resume", kit.Button{Label: i18n.M("Resume"), Icon: "play", Keys: pauseCommand.keys}, s.resume}}
	if s.purpose != forReplay {
		choices = append(choices, s.dealChoices(a)...)
		if s.game.CanWatch() {
			choices = append(choices, watchCommand.choice(func() { s.watch(a) }))
		}
		choices = append(choices, themesCommand.choice(func() { a.push(&themeScreen{}) }))
	}
	choices = append(append(choices, s.editChoices(a)...),
		choice{"settings", kit.Button{Label: i18n.M("Settings"), Icon: "settings"}, func() { a.push(&settingsScreen{}) }},
		helpCommand.choice(func() { a.push(&helpScreen{}) }),
		s.leaveChoice(a))
	inside := a.Dialog("pause", 520, choicesHeight(choices)+112)
	a.Text(a.Say(i18n.M("Paused")), inside.CutTop(42), kit.Type{Size: 30, Bold: true})
	a.Text(a.Say(i18n.M("%s, deal %d", s.levelName(), s.seed)), inside.CutTop(32).Moved(0, -3), kit.Type{Size: 14, Colour: kit.Faded(a.Colors.Text, 0.8)})
	a.drawChoices(inside, choices)
}

// drawFault shows a script's error over the board. The move that met it was not made.
func (s *playScreen) drawFault(a *App) {
	panel := &s.ending.fault
	problems := diag.List{diag.From(s.level.Path.String(), s.game.Fault())}
	if panel.showing != problems.String() {
		a.logProblems(problems)
	}
	problem := panel.show(problems, s.level)
	choices := append([]choice{{"continue", kit.Button{Label: i18n.M("Play on"), Icon: "play", Keys: []kit.Key{kit.Escape}}, func() {
		s.game.ClearFault()
		*panel = problemPanel{}
	}}}, s.dealChoices(a)[0], s.leaveChoice(a))
	height := panel.height(a, problem, min(720, a.Screen.W-16)-44)
	inside := a.Dialog("fault", 720, height+choicesHeight(choices)+90)
	a.Text(a.Say(i18n.M("A script failed, so that move was taken back")), inside.CutTop(44), kit.Type{Size: 21, Bold: true})
	panel.draw(a, inside.CutTop(height), problem)
	a.drawChoices(inside.Moved(0, 10), choices)
}

func (s *playScreen) verdict() (title, reason i18n.Message) {
	outcome := s.game.State().Outcome()
	switch reason = i18n.Variants(outcome.Reason); {
	case outcome.Cause == engine.Cleared:
		return i18n.M("Cleared!"), reason
	case outcome.Status == engine.Won:
		return i18n.M("Goal reached!"), reason
	case outcome.Cause == engine.TimeUp:
		return i18n.M("Time's up"), reason
	case outcome.Cause == engine.NoMoves:
		return i18n.M("No moves left"), reason
	case outcome.Cause == engine.GoalMissed:
		return i18n.M("Out of tiles"), i18n.M("The board ran out before the goal was reached.")
	}
	return i18n.M("Game over"), reason
}

func (s *playScreen) resultChoices(a *App) []choice {
	leave := s.leaveChoice(a)
	leave.Keys = []kit.Key{kit.Escape, "q"}
	if s.purpose == forReplay || s.purpose == forDemonstration {
		return []choice{leave}
	}
	choices := s.dealChoices(a)
	if s.game.State().Outcome().Status == engine.Won {
		choices[0], choices[len(choices)-1] = choices[len(choices)-1], choices[0]
		if next, found := a.packs().Next(s.name); found && a.store.Cleared(s.name) {
			button := kit.Button{Label: i18n.M("Next level"), Icon: "next"}
			choices = append([]choice{{"next", button, func() { a.replace(a.newPlay(next.Name, nil)) }}}, choices...)
		}
		return append(choices, leave)
	}
	if s.game.CanUndo() {
		back := undoCommand.choice(func() { s.undo(a) })
		if moves := s.game.Rewindable(); moves > 1 {
			back = rewindCommand.choice(func() { s.rewind(a) })
			back.Label = i18n.N(moves, "Rewind %d move", "Rewind %d moves", moves)
		}
		choices = append([]choice{back}, choices...)
	}
	if s.game.CanWatch() && !s.level.IsOpenEnded() {
		choices = append(choices, watchCommand.choice(func() { s.watch(a) }))
	}
	return append(choices, leave)
}

// drawResult counts up the score and the stars, so many seconds after it opened.
func (s *playScreen) drawResult(a *App, seconds float64) {
	const countSeconds = 0.9
	if a.Still {
		seconds += 10
	}
	state, choices := s.game.State(), s.resultChoices(a)
	starsHeight := 0.0
	if state.Outcome().Status == engine.Won || s.level.IsOpenEnded() {
		starsHeight = min(104, max(a.Screen.H-choicesHeight(choices)-234, 40))
	}
	inside := a.Dialog("result", 520, choicesHeight(choices)+starsHeight+212)
	title, reason := s.verdict()
	a.Text(a.Say(title), inside.CutTop(46), kit.Type{Size: 34, Bold: true, Colour: kit.Gold, Edge: kit.Faded(kit.Black, 0.5)})
	if starsHeight > 0 {
		s.drawStars(a, inside.CutTop(starsHeight), seconds)
	}
	a.Fitted(a.Say(s.resultNote(a, reason)), inside.CutTop(36), kit.Type{Size: 15})
	inside.CutTop(8) // for the badges that stand on the figures
	figures := inside.CutTop(72)
	score := int(math.Round(float64(state.Score()) * kit.EaseOut(seconds/countSeconds)))
	a.figure(figures.Column(0, 3, 10), i18n.M("Score"), strconv.Itoa(score))
	a.figure(figures.Column(1, 3, 10), i18n.M("Time"), clockText(s.game.Elapsed()))
	a.figure(figures.Column(2, 3, 10), i18n.M("Best combo"), strconv.Itoa(s.keeping.bestCombo))
	for column, improved := range []bool{s.keeping.improvement.Score, s.keeping.improvement.Time} {
		if r := figures.Column(column, 3, 10); improved && seconds > countSeconds {
			a.Ring(r, 12, 2, kit.Gold)
			a.Badge(a.Say(i18n.M("New best!")), kit.Vec{X: r.Centre().X, Y: r.Y}, 21)
		}
	}
	inside.CutTop(12)
	a.drawChoices(inside, choices)
}

func (s *playScreen) resultNote(a *App, reason i18n.Message) i18n.Message {
	state := s.game.State()
	stars := s.level.Stars(state)
	switch days, doneToday := a.store.Streak(a.Input.Date); {
	case !reason.IsZero():
		return reason
	case !s.game.Ranked() && s.purpose == forPlay:
		return i18n.M("This game sets no record.")
	case s.level.IsDaily() && doneToday:
		return i18n.M("%d-day streak", days)
	case stars == 3:
		return i18n.M("All three stars!")
	case stars > 0 && state.Rules().Goal.Score > 0:
		return i18n.M("Longer combos earn more stars.")
	case stars > 0 || s.level.IsOpenEnded():
		return i18n.M("The next star takes %d points. Quick matches make combos.", s.level.StarScoresOf(state)[stars])
	}
	tiles := state.Board().Count()
	return i18n.N(tiles, "%d tile was left.", "%d tiles were left.", tiles)
}

func (s *playScreen) drawStars(a *App, r kit.Rect, seconds float64) {
	const beat = 0.35
	earned := s.level.Stars(s.game.State())
	for i := range 3 {
		size, drop := r.H*0.78, r.H*0.1
		if i == 1 {
			size, drop = r.H*0.98, 0
		}
		socket := r.Centred(size, size).Moved(float64(i-1)*r.H*0.92, drop)
		a.Draw(a.Asset("star-empty", size), socket, kit.White)
		landed := seconds/beat - float64(i) - 0.6
		if i >= earned || landed < 0 {
			continue
		}
		if s.ending.starsShown <= i {
			s.ending.starsShown = i + 1
			a.system.Sound.Play(audio.Star, i)
		}
		a.Draw(a.Asset("star-full", size), socket.Scaled(1+1.2*(1-kit.Overshoot(landed))), kit.Faded(kit.White, 3*landed))
	}
}
