package table

import (
	"strconv"

	"lianliankan/engine"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
)

// Seat is a table as one of two in a race: with a name, its progress and a message line of its own.
type Seat struct {
	*Table
	Player i18n.Message
	Colour kit.Colour
	// Wins are shown as so many of ToWin trophies.
	Wins, ToWin int
	// Waits is set while the game stands for the other board.
	Waits bool

	threat    threat
	mostTiles int
	message   seatMessage
}

// threat is an incoming action, with the share of its warning that is left. The zero value is none.
type threat struct {
	engine.Ability
	left float64
}

type seatMessage struct {
	text  i18n.Message
	icon  string
	until float64
}

// SeatColours tell the two sides of a race apart.
var SeatColours = [2]kit.Colour{{R: 64, G: 160, B: 255, A: 255}, {R: 255, G: 132, B: 48, A: 255}}

// NewSeat takes a table's messages and its undo away.
func NewSeat(t *Table, player i18n.Message, colour kit.Colour) *Seat {
	s := &Seat{Table: t, Player: player, Colour: colour}
	t.noUndo = true
	t.Tell = func(text i18n.Message, icon string) { s.message = seatMessage{text, icon, t.Now + 4} }
	t.Remark = func(text i18n.Message, icon string) { s.message = seatMessage{text, icon, t.Now + 2.2} }
	return s
}

// Warn announces the item that is on its way here, or none for "". A share of its warning is left.
func (s *Seat) Warn(item string, left float64) {
	if item != "" && (s.threat.Name == "" || left > s.threat.left) {
		s.play(audio.LowTime)
	}
	s.threat = threat{s.Game.Ability(item), left}
}

// SplitForRival shares an area between a player and a rival who is only watched. On a phone the
// rival has a strip or a column.
func SplitForRival(area kit.Rect) (own, rival kit.Rect) {
	switch {
	case area.H > area.W:
		rival = area.CutTop(min(area.H*0.17, 220))
		area.CutTop(4)
	case area.H < 520:
		rival = area.CutRight(area.W * 0.24)
		area.CutRight(6)
	default:
		rival = area.CutRight(area.W * 0.37)
		area.CutRight(10)
	}
	return area, rival
}

// DrawRival draws a board that is only watched, under its name or beside it. A hidden one leaves its panel empty.
func (s *Seat) DrawRival(r kit.Rect, hidden bool) {
	s.Panel(r, 16)
	s.Ring(r, 16, 2.5, s.Colour)
	inside := r.Inset(8, 5)
	var facts, line kit.Rect
	if r.W > 1.8*r.H {
		facts = inside.CutLeft(inside.W*0.45).Centred(inside.W*0.8, min(inside.H, 100))
		line = facts.CutBottom(facts.H * 0.3)
	} else {
		facts, line = inside.CutTop(56), inside.CutBottom(28)
	}
	s.drawName(facts.CutTop(facts.H * 0.55))
	s.drawRemaining(facts.CutRight(44), 17)
	s.drawAdvance(facts.Centred(facts.W, 12))
	if hidden {
		return
	}
	// Keys and fingers are the other table's.
	s.Lend(&kit.Share{}, kit.Rect{}, nil, func() { s.Clipped(r, func() { s.DrawBoard(inside) }) })
	if s.threat.Name != "" {
		s.drawThreat(line, inside)
	}
}

// BoardAreaIn is the room that DrawPlayer gives a board that has no chips, banner or buttons of its own.
func BoardAreaIn(r kit.Rect) kit.Rect {
	r.CutTop(seatBarHeight + 3)
	arrangeSeat(&r, true, false)
	return r
}

const seatBarHeight = 44

// DrawPlayer draws a board with its bar and buttons. A hidden one has only its bar.
func (s *Seat) DrawPlayer(r kit.Rect, hidden, withButtons bool) {
	s.drawSeatBar(r.CutTop(seatBarHeight))
	r.CutTop(3)
	if hidden {
		return
	}
	foot, aids, layout := arrangeSeat(&r, withButtons, len(s.chips()) > 0)
	if withButtons && len(s.buttons()) > 0 {
		row := r.CutBottom(52)
		r.CutBottom(4)
		s.DrawActions(row)
	}
	if withButtons {
		s.DrawAids(aids)
	}
	if s.hasBanner() {
		layout.Banner = r.CutTop(52)
	}
	s.DrawBoard(r)
	told, chipsInFoot := s.drawNews(foot, r), foot.Has(layout.Chips.Centre())
	if told && chipsInFoot {
		s.drawBanner(layout.Banner)
	} else {
		s.DrawChips(&layout)
	}
	if combo, _ := s.Game.Combo(); combo >= 2 && s.Playing() && !told && !chipsInFoot {
		s.drawLine(foot, skin.PrimaryButton, "flame", i18n.M("%d in a row!", combo))
	}
}

// drawNews draws what the player most needs to know in a line below a board, and reports whether there was anything.
func (s *Seat) drawNews(line, board kit.Rect) bool {
	switch {
	case s.threat.Name != "":
		s.drawThreat(line.Inset(2, 2), board)
	case s.Game.Shuffling():
		s.drawLine(line, skin.Card, "shuffle", i18n.M("Shuffling… The clock is stopped."))
	case s.Waits:
		s.drawLine(line, skin.Card, "pause", i18n.M("The clock is stopped."))
	case s.Now < s.message.until:
		s.drawLine(line, skin.Card, s.message.icon, s.message.text)
	default:
		return false
	}
	return true
}

// arrangeSeat cuts the message line, the aids and the chips off a board's area. On half of a phone, or one
// on its side, height is what the board lacks: the aids stand beside it, and messages take the chips' line.
func arrangeSeat(r *kit.Rect, withButtons, hasChips bool) (foot, aids kit.Rect, layout Layout) {
	if r.H < 420 && r.W > 1.2*r.H {
		foot = r.CutBottom(32)
		if withButtons {
			aids = r.CutRight(68).Centred(64, 130)
		}
		if hasChips {
			layout.Chips = foot.Inset(0, 3)
		}
		return foot, aids, layout
	}
	foot = r.CutBottom(46)
	r.CutBottom(3)
	if withButtons {
		aids = foot.CutRight(128).Inset(3, 0)
	}
	if hasChips {
		layout.Chips = r.CutTop(24)
		r.CutTop(2)
	}
	return foot, aids, layout
}

func (s *Seat) drawSeatBar(bar kit.Rect) {
	s.Panel(bar, 14)
	s.Ring(bar, 14, 2.5, s.Colour)
	inside := bar.Inset(8, 3)
	s.drawAdvance(inside.CutBottom(9))
	s.drawRemaining(inside.CutRight(62), 20)
	s.drawClock(inside.CutRight(min(inside.W*0.45, 170)).Inset(2, 2))
	s.drawName(inside)
}

func (s *Seat) drawName(r kit.Rect) {
	const trophy = 15
	style, name := kit.Type{Size: min(r.H*0.66, 19), Bold: true, Align: kit.Start}, s.Say(s.Player)
	s.Text(name, r.CutLeft(min(s.Width(name, style)+6, r.W-float64(s.ToWin)*(trophy+3))), style)
	for i := range s.ToWin {
		place := r.CutLeft(trophy+3).Centred(trophy, trophy)
		colour := kit.Faded(s.Colors.Text, 0.22)
		if i < s.Wins {
			colour = s.Colour
		}
		s.Icon("trophy", place, trophy+1, colour)
	}
}

func (s *Seat) drawRemaining(r kit.Rect, size float64) {
	icon, figure := "tiles", s.Game.State().ToClear()
	if versus.CountsScore(s.Level) {
		icon, figure = "star", s.Game.State().Score()
	} else if goal := s.Game.State().Rules().Goal.Pairs; goal > 0 {
		icon, figure = "flag", max(goal-s.Game.State().Pairs(), 0)
	}
	s.Icon(icon, r.CutLeft(size), size*0.8, s.OnPanel(s.Colors.Accent))
	s.Text(strconv.Itoa(figure), r, kit.Type{Size: size, Bold: true})
}

// drawAdvance shows how near the goal is.
func (s *Seat) drawAdvance(r kit.Rect) {
	state := s.Game.State()
	s.mostTiles = max(s.mostTiles, state.ToClear(), 1)
	share := 1 - float64(state.ToClear())/float64(s.mostTiles)
	switch goal := state.Rules().Goal; {
	case state.Outcome().Status == engine.Won:
		share = 1
	case goal.Score > 0:
		share = float64(state.Score()) / float64(goal.Score)
	case goal.Pairs > 0:
		share = float64(state.Pairs()) / float64(goal.Pairs)
	case versus.CountsScore(s.Level):
		share = float64(state.Score()) / float64(max(s.Level.StarScoresOf(state)[2], 1))
	}
	s.Meter(r, kit.Clamp(share), s.Colour)
}

func (s *Seat) drawLine(r kit.Rect, part skin.Part, icon string, message i18n.Message) {
	style, text := kit.Type{Size: 15, Bold: true, Align: kit.Start}, s.Say(message)
	r = r.Centred(min(r.W-4, s.Width(text, style)+54), r.H-6)
	style.Colour = s.Notice(part, r, 14)
	r = r.Inset(8, 2)
	s.Icon(icon, r.CutLeft(26), 18, style.Colour)
	s.Fitted(text, r, style)
}

// drawThreat rings the board, and names the item in a line that drains until it arrives.
func (s *Seat) drawThreat(line, area kit.Rect) {
	danger := s.Colors.Danger
	s.Ring(s.View.Geometry.Bounds().Inset(-5, -5).Within(area), 10, 4, danger)
	line = line.Centred(min(line.W, 320), line.H)
	s.Box(line, 12, kit.Blend(danger, kit.Black, 0.55))
	s.Clipped(kit.Rect{X: line.X, Y: line.Y, W: line.W * kit.Clamp(s.threat.left), H: line.H}, func() {
		s.Box(line, 12, kit.Blend(danger, kit.Black, 0.15))
	})
	line = line.Inset(6, 2)
	place := line.CutLeft(line.H)
	if !s.View.Look.DrawIcon(s.Frame, place, s.threat.Icon, kit.White) {
		s.Icon("warning", place, place.H*0.7, kit.White)
	}
	s.Text(s.Say(i18n.M("Incoming: %s", i18n.Variants(s.threat.Label))), line, kit.Type{Size: min(line.H*0.6, 19), Bold: true, Colour: kit.White})
}
