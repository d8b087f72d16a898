package app

import (
	"strconv"

	"lianliankan/engine"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/i18n"
)

// roundLastLook is longer than a lone game's: the loser is still pressing keys, and must not press a button with them.
const roundLastLook = 1.5

var leaveMatchCommand = table.Command{ID: "leave", Label: i18n.M("Leave the match"), Icon: "home"}

func (s *matchScreen) drawDialogs(a *App) {
	switch {
	case s.question.IsOpen():
		s.question.draw(a)
	case s.over && a.Now-s.endedAt > roundLastLook:
		s.drawResult(a)
	case s.over:
	case s.games[0].Fault() != nil:
		s.fault.draw(a, s.games[0], s.leave(a))
	case s.games[1].Fault() != nil:
		s.fault.draw(a, s.games[1], s.leave(a))
	case s.paused:
		a.drawRacePause(roundTitle(s.games[0].Level.Name, s.roundNumber()), s.resume, s.leave(a))
	default:
		a.ForgetFocus("pause")
	}
}

// leave asks first while there is a match to lose.
func (s *matchScreen) leave(a *App) choice {
	_, decided := s.match.Rounds.Winner()
	if decided || len(s.match.Rounds) == 0 && s.games[0].Moves() == 0 && (!s.seating.shared || s.games[1].Moves() == 0) {
		return choice{"leave", kit.Button{Label: i18n.M("Menu"), Icon: "home"}, a.pop}
	}
	return commandChoice(leaveMatchCommand, func() { s.askToLeave(a) })
}

func (s *matchScreen) askToLeave(a *App) {
	s.pause()
	s.question.ask(a, leaveMatchCommand, i18n.M("Leave the match?"), i18n.M("An unfinished match is not kept, and does not count."), a.pop, func() {})
}

func (a *App) drawRacePause(title i18n.Message, resume func(), others ...choice) {
	choices := append([]choice{
		{"resume", kit.Button{Label: i18n.M("Resume"), Icon: "play", Keys: pauseCommand.Keys}, resume},
		{"settings", kit.Button{Label: i18n.M("Settings"), Icon: "settings"}, func() { a.push(&settingsScreen{}) }},
	}, others...)
	inside := a.Dialog("pause", 520, choicesHeight(choices)+112)
	a.Text(a.Say(i18n.M("Paused")), inside.CutTop(42), kit.Type{Size: 30, Bold: true})
	a.Text(a.Say(title), inside.CutTop(32).Moved(0, -3), kit.Type{Size: 14, Colour: a.Faint()})
	a.drawChoices(inside, choices)
}

// verdictOfRace names the winner of a round, or of the whole match.
func verdictOfRace(rival string, winner int, whole bool) i18n.Message {
	switch {
	case winner == versus.Draw:
		return i18n.M("A draw")
	case winner == 0 && rival != friend && whole:
		return i18n.M("You win the match!")
	case winner == 0 && rival != friend:
		return i18n.M("You win the round!")
	case whole:
		return i18n.M("%s wins the match!", playerNames(rival)[winner])
	}
	return i18n.M("%s wins the round!", playerNames(rival)[winner])
}

func (s *matchScreen) drawResult(a *App) {
	winner, whole := s.match.Rounds.Winner()
	choices := []choice{
		{"rematch", kit.Button{Label: i18n.M("Rematch"), Icon: "restart"}, func() { s.rematch(a) }},
		{"watch", kit.Button{Label: i18n.M("Watch again"), Icon: "eye"}, func() { s.watch(a) }},
		s.leave(a),
	}
	choices[2].Keys = []kit.Key{kit.Escape}
	if !whole {
		winner, _ = s.round.Winner()
		choices = []choice{{"next", kit.Button{Label: i18n.M("On to the next round"), Icon: "next"}, func() { s.deal(a) }}, choices[2]}
	}
	inside := a.Dialog("result", 520, choicesHeight(choices)+216)
	a.Text(a.Say(verdictOfRace(s.match.Rival, winner, whole)), inside.CutTop(48), kit.Type{Size: 30, Bold: true, Colour: a.Colors.Highlight})
	sides := inside.CutTop(122).Inset(0, 4)
	for i, seat := range s.seating.seats {
		drawStanding(a, sides.Column(i, 2, 10), seat)
	}
	inside.CutTop(6)
	a.drawChoices(inside, choices)
}

// drawStanding shows a player's rounds, and how the last one ended for them.
func drawStanding(a *App, r kit.Rect, seat *table.Seat) {
	a.Well(r, 12)
	a.Ring(r, 12, 2.5, seat.Colour)
	r = r.Inset(8, 6)
	state := seat.Game.State()
	figures := i18n.N(state.Pairs(), "%d pair, score %d", "%d pairs, score %d", state.Pairs(), state.Score())
	if outcome := state.Outcome(); outcome.Status == engine.Won {
		figures = i18n.M("Finished in %s", table.ClockText(seat.Game.Elapsed()))
	} else if outcome.Status == engine.Lost && !seat.Level.IsOpenEnded() {
		verdict, _ := verdictOf(outcome)
		figures = i18n.M("%s: %s", verdict, figures)
	}
	a.Text(a.Say(seat.Player), r.CutTop(24), kit.Type{Size: 18, Bold: true})
	a.Fitted(a.Say(figures), r.CutBottom(30), kit.Type{Size: 14, Colour: a.Faint()})
	a.Text(strconv.Itoa(seat.Wins), r, kit.Type{Size: 42, Bold: true})
}

func (s *matchScreen) watch(a *App) {
	games := make([]record.Game, len(s.boards))
	for i, board := range s.boards {
		games[i] = board.Game
	}
	a.watchMatch(s.match, games)
}
