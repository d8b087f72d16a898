package app

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/audio"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

// hud is what the bars around the board remember from frame to frame.
type hud struct {
	timeAdded   engine.Millis
	timeAddedAt float64
	// warnedAt is the last second of the countdown that had its warning sound.
	warnedAt time.Duration
	// doubted is a key's command that waits for a second press, since a time.
	doubted   string
	doubtedAt float64
	// redoing is set in a frame whose shuffle, if any, was proven when it was first made.
	redoing bool
	// shuffledFrom is the position in which the player asked for a shuffle, until that is over.
	shuffledFrom *engine.State
}

const lowTime = 10 * time.Second

// drawTable lays out and draws the play screen. Nothing on it covers a tile.
func (s *playScreen) drawTable(a *App) {
	const asideWidth, stripHeight = 86, 32
	area := a.Screen.Inset(10, 8)
	var aids kit.Rect
	bar := area.CutTop(54)
	if a.Narrow() {
		bar.H += area.CutTop(34).H
	}
	if area.CutTop(6); a.Screen.W > a.Screen.H {
		aids = area.CutRight(asideWidth)
		aids = aids.Centred(asideWidth, min(aids.H, 4*92))
		area.CutRight(8)
	} else {
		aids = area.CutBottom(72)
		area.CutBottom(10)
	}
	strip := area.CutBottom(stripHeight)
	chips := &strip
	if hasChips := len(s.chips(a)) > 0; hasChips && a.Narrow() {
		own := area.CutTop(stripHeight)
		chips = &own
	} else if hasChips && aids.Bottom() < strip.Y {
		strip.W = bar.W
	}
	area.CutBottom(4)
	if s.author.shown {
		s.author.area = area.CutLeft(min(290, area.W/2))
	}

	s.hud.redoing = false
	s.drawAids(a, aids)
	s.drawBoard(a, area)
	s.drawBar(a, bar)
	if !s.hidesBoard() {
		s.drawChips(a, chips)
		s.drawStrip(a, strip)
		s.author.draw(a, s)
	}
	s.takeKeys(a)
}

func (s *playScreen) drawBar(a *App, bar kit.Rect) {
	a.Panel(bar, 18)
	inside := bar.Inset(8, 7)
	top := inside.CutTop(40)
	pause := pauseCommand.button()
	pause.Label, pause.Tip, pause.Unfocusable = i18n.Message{}, pauseCommand.label, true
	if a.Button(pauseCommand.id, top.CutLeft(46), pause) {
		s.pause()
	}
	s.drawEditButton(a, &top)
	state := s.game.State()
	top.CutLeft(10)
	s.drawCounter(a, top.CutRight(84), "tiles", i18n.M("Tiles"), state.Board().Count())
	top.CutRight(6)
	score := a.Ease("score", float64(state.Score()), float64(state.Score()))
	s.drawCounter(a, top.CutRight(104), "star", i18n.M("Score"), int(math.Round(score)))
	top.CutRight(8)
	name, nameType := a.Say(s.levelName()), kit.Type{Size: 19, Bold: true, Align: kit.Start}
	if a.Narrow() {
		a.Text(name, top, nameType)
		s.drawClock(a, inside.Inset(4, 0).Moved(0, 3))
		return
	}
	a.Text(name, top.CutLeft(min(a.Width(name, nameType), top.W*0.4)), nameType)
	s.drawClock(a, top.Inset(12, 0).Moved(4, 0))
}

func (s *playScreen) drawCounter(a *App, r kit.Rect, icon string, caption i18n.Message, value int) {
	a.Well(r, 12)
	r = r.Inset(7, 2)
	a.Icon(icon, r.CutLeft(24), 22, a.Colors.Accent)
	a.Text(a.Say(caption), r.CutTop(14), kit.Type{Size: 11, Colour: kit.Faded(a.Colors.Text, 0.8)})
	a.Text(strconv.Itoa(value), r, kit.Type{Size: 19, Bold: true})
}

func (s *playScreen) drawClock(a *App, r kit.Rect) {
	digits := kit.Type{Size: 21, Bold: true, Align: kit.Start}
	left, limited := s.game.TimeLeft()
	if s.purpose == forReplay || !limited {
		elapsed := s.game.Elapsed()
		if s.purpose == forReplay {
			elapsed = time.Duration(s.game.State().Time()) * time.Millisecond
		}
		r = r.Centred(min(r.W, 110), r.H)
		a.Icon("stopwatch", r.CutLeft(32), 24, a.Colors.Text)
		a.Text(clockText(elapsed), r, digits)
		return
	}
	shown := (left + time.Second - 1).Truncate(time.Second) // 0:00 is the end, not the last second
	icon, colour := "clock", a.Colors.Accent
	if running := s.game.State().Outcome().Status == engine.Playing && !s.paused; shown <= lowTime {
		icon, colour = "warning", kit.Danger
		if running && !a.Still {
			digits.Zoom = 1 + 0.25*kit.Clamp(1-4*(shown-left).Seconds())
		}
		if running && shown != s.hud.warnedAt {
			s.hud.warnedAt = shown
			a.play(audio.LowTime)
		}
	}
	a.Icon(icon, r.CutLeft(30), 24, a.Colors.Text)
	text := clockText(shown)
	a.Text(text, r.CutLeft(13*float64(len(text))+8), digits)
	// The bar moves once a second, so that a still board costs one small redraw in that time.
	whole := max(time.Duration(s.game.State().Rules().TimeLimit)*time.Millisecond, shown)
	meter := r.Centred(r.W, 22)
	a.Meter(meter, float64(shown)/float64(whole), colour)
	if s.hud.timeAdded != 0 && a.Now-s.hud.timeAddedAt < 1 {
		seconds := strconv.FormatFloat(float64(s.hud.timeAdded)/1000, 'g', 2, 64)
		if s.hud.timeAdded > 0 {
			seconds = "+" + seconds
		}
		a.Text(a.Say(i18n.M("%s s", seconds)), meter, kit.Type{Size: 17, Bold: true, Colour: kit.White, Edge: kit.Brown})
	}
}

func (s *playScreen) drawAids(a *App, r kit.Rect) {
	if s.purpose == forReplay {
		return
	}
	left := s.game.Left()
	playing := s.game.State().Outcome().Status == engine.Playing && !s.game.Watching() && !s.game.Shuffling() && !s.paused
	aids := []struct {
		command
		count   int
		enabled bool
		do      func(*App)
	}{
		{hintCommand, left.Hints, playing && left.Hints != 0, s.hint},
		{shuffleCommand, left.Shuffles, playing && left.Shuffles != 0, s.shuffle},
		{undoCommand, left.Undos, s.game.CanUndo(), s.undo},
		{redoCommand, session.Unlimited, s.game.CanRedo(), s.redo},
	}
	for i, aid := range aids {
		button := aid.button()
		button.Stacked, button.ShowsKey, button.Unfocusable, button.Disabled = true, true, true, !aid.enabled
		if aid.count != session.Unlimited {
			button.Count = strconv.Itoa(aid.count)
		}
		slot := r.Column(i, len(aids), 10)
		if r.H > r.W {
			slot = r.Row(i, len(aids), 12).Inset(2, 0)
		}
		// The aids have sounds of their own.
		clicked := a.Clicked
		a.Clicked = nil
		pressed := a.Button(aid.id, slot, button)
		if a.Clicked = clicked; pressed {
			aid.do(a)
		}
	}
}

func progress(now, goal int) string { return fmt.Sprintf("%d / %d", now, goal) }
