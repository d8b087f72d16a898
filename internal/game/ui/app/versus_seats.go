package app

import (
	"lianliankan/engine/session"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// seating is the two sides of a round on the screen, and who has which input.
type seating struct {
	seats [2]*table.Seat
	// shared is set for two people.
	shared bool
	shares [2]kit.Share
	// keyed is set for a side that has used its keys or its gamepad.
	keyed [2]bool
}

func playerNames(rival string) [2]i18n.Message {
	if rival == versus.Friend {
		return [2]i18n.Message{i18n.M("Blue"), i18n.M("Orange")}
	}
	return [2]i18n.Message{i18n.M("You"), rivalNamed(rival).Name}
}

// standing writes the rounds that each seat has won, between their names.
func standing(rival string, wins [2]int) i18n.Message {
	names := playerNames(rival)
	return i18n.M("%s %s %s", names[0], scoreLine(wins[0], wins[1]), names[1])
}

// newSeating seats a player and a strength's ID or a friend, or with "" a ghost, which no item reaches.
func (a *App) newSeating(rival string, level *levels.Level, seed uint64, games [2]*session.Session, drivers [2]table.Driver) *seating {
	s := &seating{shared: rival == versus.Friend}
	for i, name := range playerNames(rival) {
		host := a.tableHost()
		if i == 1 && !s.shared {
			host.Sound = nil
		}
		t := table.New(host, games[i], level, seed, drivers[i])
		t.Name = [2]string{"first/", "second/"}[i]
		t.Sends = rival != ""
		s.seats[i] = table.NewSeat(t, name, table.SeatColours[i])
		s.seats[i].ToWin = versus.RoundsToWin
	}
	return s
}

// splitSeats gives two people equal room.
func splitSeats(area kit.Rect, shared bool) [2]kit.Rect {
	switch {
	case !shared:
		own, rival := table.SplitForRival(area)
		return [2]kit.Rect{own, rival}
	case area.W > area.H:
		return [2]kit.Rect{area.Column(0, 2, 14), area.Column(1, 2, 14)}
	}
	return [2]kit.Rect{area.Row(1, 2, 8), area.Row(0, 2, 8)}
}

func (s *seating) loading() bool { return s.seats[0].Loading() || s.seats[1].Loading() }

func (s *seating) showWins(rounds versus.Rounds) {
	for i, seat := range s.seats {
		seat.Wins = rounds.Wins(i)
	}
}

// draw shows both sides. Only those that are being played have buttons.
func (s *seating) draw(a *App, area kit.Rect, hidden, played bool) {
	places := splitSeats(area, s.shared)
	if !s.shared {
		s.seats[0].DrawPlayer(places[0], hidden, played)
		s.seats[1].Upright = !s.seats[0].View.Look.Turned
		s.seats[1].DrawRival(places[1], hidden)
		return
	}
	for i, seat := range s.seats {
		if !hidden && a.Active() {
			s.claim(a, i, places[i])
		}
		a.Lend(&s.shares[i], places[i], a.Input.Sides[i], func() { seat.DrawPlayer(places[i], hidden, played) })
	}
}

// claim gives the mouse, for the round, to the first side that it clicks on and that has no keys in
// use. A stray click then cannot move the other player's selection.
func (s *seating) claim(a *App, side int, place kit.Rect) {
	s.keyed[side] = s.keyed[side] || len(a.Input.Sides[side]) > 0
	mouse, other := a.Input.Mouse(), 1-side
	isFree := !s.shares[other].Mouse || s.keyed[other]
	switch {
	case !mouse.Left.Pressed || !place.Has(mouse.At.Times(1/a.Scale)) || s.shares[side].Mouse:
	case isFree && (!s.keyed[side] || s.keyed[other] && !s.shares[other].Mouse):
		s.shares[side].Mouse, s.shares[other].Mouse = true, false
	case s.shares[other].Mouse:
		s.seats[side].Remark(i18n.M("%s has the mouse for this round.", s.seats[other].Player), "lock")
	default:
		s.seats[side].Remark(i18n.M("This side is played with keys."), "lock")
	}
}

// keysOf tells each of two people which keys are theirs. It is zero for one who plays alone, and for fingers.
func (s *seating) keysOf(a *App, seat int) i18n.Message {
	switch {
	case !s.shared || a.Input.Touch:
		return i18n.Message{}
	case a.Input.Gamepad:
		return [2]i18n.Message{i18n.M("The first of two gamepads, or W A S D and Space."), i18n.M("The second gamepad, or the only one.")}[seat]
	}
	return [2]i18n.Message{i18n.M("W A S D and Space. Q hints, E shuffles."), i18n.M("Arrows and Enter. Comma hints, full stop shuffles.")}[seat]
}

// drawCards draws a card with each player's name, side by side, and has the rest of each filled.
func (s *seating) drawCards(a *App, area kit.Rect, fill func(seat int, card kit.Rect)) {
	for i, seat := range s.seats {
		card := area.Inset(0, 4).Column(i, 2, 10)
		a.Well(card, 12)
		a.Ring(card, 12, 2.5, seat.Colour)
		card = card.Inset(8, 6)
		a.Text(a.Say(seat.Player), card.CutTop(24), kit.Type{Size: 18, Bold: true})
		fill(i, card)
	}
}

// drawRaceBar cuts a bar with a title off an area, and gives the place of its one button.
func (a *App) drawRaceBar(area *kit.Rect, title i18n.Message) kit.Rect {
	bar := cutRaceBar(area)
	a.Panel(bar, 14)
	bar = bar.Inset(5, 3)
	button := bar.CutLeft(48)
	bar.CutRight(48)
	a.Text(a.Say(title), bar, kit.Type{Size: 17, Bold: true})
	return button
}

func cutRaceBar(area *kit.Rect) kit.Rect {
	*area = area.Inset(min(area.W/90, 10), 5)
	bar := area.CutTop(40)
	area.CutTop(4)
	return bar
}
