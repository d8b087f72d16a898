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

var newMatchCommand = table.Command{ID: "new", Label: i18n.M("New match"), Icon: "restart"}

func (s *matchScreen) drawDialogs(a *App) {
	leave, games := choice{"leave", kit.Button{Label: i18n.M("Menu"), Icon: "home"}, a.pop}, s.match.Games
	switch {
	case s.question.IsOpen():
		s.question.draw(a)
	case s.over && a.Now-s.endedAt > roundLastLook:
		leave.Keys = []kit.Key{kit.Escape}
		s.drawResult(a, leave)
	case s.over:
	case games[0].Fault() != nil:
		s.fault.draw(a, games[0], leave)
	case games[1].Fault() != nil:
		s.fault.draw(a, games[1], leave)
	case s.paused:
		rounds := s.match.Rounds()
		title := i18n.M("%s (%s)", s.title(), standing(s.match.Rival, [2]int{rounds.Wins(0), rounds.Wins(1)}))
		s.drawPause(a, title, s.givingUp(a, newMatchCommand, s.keeper.AtStake(), i18n.M("Give this match up?"), func() { s.rematch(a) }), leave)
	default:
		a.ForgetFocus("pause")
	}
}

// verdictOfRace names the winner of a round, or of the whole match.
func verdictOfRace(rival string, winner int, whole bool) i18n.Message {
	switch {
	case winner == versus.Draw:
		return i18n.M("A draw")
	case winner == 0 && rival != versus.Friend && whole:
		return i18n.M("You win the match!")
	case winner == 0 && rival != versus.Friend:
		return i18n.M("You win the round!")
	case whole:
		return i18n.M("%s wins the match!", playerNames(rival)[winner])
	}
	return i18n.M("%s wins the round!", playerNames(rival)[winner])
}

func (s *matchScreen) drawResult(a *App, leave choice) {
	winner, whole := s.match.Rounds().Winner()
	choices := []choice{
		{"rematch", kit.Button{Label: i18n.M("Rematch"), Icon: "restart"}, func() { s.rematch(a) }},
		{"watch", kit.Button{Label: i18n.M("Watch again"), Icon: "eye"}, func() { s.watch(a) }},
		leave,
	}
	if !whole {
		winner, _ = s.match.Round.Winner()
		choices = []choice{{"next", kit.Button{Label: i18n.M("On to the next round"), Icon: "next"}, func() { s.deal(a) }}, leave}
	}
	inside := a.Dialog("result", 520, choicesHeight(choices)+216)
	a.Text(a.Say(verdictOfRace(s.match.Rival, winner, whole)), inside.CutTop(48), kit.Type{Size: 30, Bold: true, Colour: a.Colors.Highlight})
	s.seating.drawCards(a, inside.CutTop(122), func(seat int, card kit.Rect) { drawRoundEnd(a, card, s.seating.seats[seat]) })
	inside.CutTop(6)
	a.drawChoices(inside, choices)
}

// drawRoundEnd shows a player's rounds, and how the last one ended for them.
func drawRoundEnd(a *App, r kit.Rect, seat *table.Seat) {
	state := seat.Game.State()
	figures := i18n.N(state.Pairs(), "%d pair, score %d", "%d pairs, score %d", state.Pairs(), state.Score())
	if outcome := state.Outcome(); outcome.Status == engine.Won {
		figures = i18n.M("Finished in %s", table.ClockText(seat.Game.Elapsed()))
	} else if outcome.Status == engine.Lost && !seat.Level.IsOpenEnded() {
		verdict, _ := verdictOf(outcome)
		figures = i18n.M("%s: %s", verdict, figures)
	}
	a.Fitted(a.Say(figures), r.CutBottom(30), kit.Type{Size: 14, Colour: a.Faint()})
	a.Text(strconv.Itoa(seat.Wins), r, kit.Type{Size: 42, Bold: true})
}

func (s *matchScreen) watch(a *App) {
	var games []record.Game
	for _, board := range s.match.Boards(a.Input.Date) {
		games = append(games, board.Game)
	}
	a.watchMatch(s.keeper.Result(a.Input.Date), games)
}
