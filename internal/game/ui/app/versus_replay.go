package app

import (
	"fmt"
	"slices"
	"time"

	"lianliankan/engine/session"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// matchReplayScreen shows a finished match, both boards at once, round after round.
type matchReplayScreen struct {
	match profile.Match
	// boards has two for each round.
	boards []record.Game

	round      int
	seating    *seating
	recordings [2]*table.Recording
	speed      float64
	paused     bool
	// rested is the time since the round ended.
	rested time.Duration
}

// watchMatch shows a match from its start, or says why it cannot.
func (a *App) watchMatch(match profile.Match, boards []record.Game) {
	s := &matchReplayScreen{match: match, boards: boards, speed: 1}
	if s.show(a, 0) {
		a.push(s)
	}
}

// show goes to the start of a round, and reports whether its boards could be opened.
func (s *matchReplayScreen) show(a *App, round int) bool {
	var recordings [2]*table.Recording
	for i := range recordings {
		playback, err := s.boards[2*round+i].Playback(nil)
		if err != nil {
			a.tellMatchProblem(s.match, err)
			s.paused = true
			return false
		}
		recordings[i] = &table.Recording{Playback: playback, Speed: 1}
	}
	level := recordings[0].Level
	if entry, err := a.library.FindLevel(s.match.Name, nil); err == nil {
		level.Path = entry.Path // a theme may lie beside it
	}
	s.round, s.recordings, s.rested = round, recordings, 0
	s.seating = a.newSeating(s.match.Rival, level, s.boards[2*round].Seed,
		[2]*session.Session{recordings[0].Session(), recordings[1].Session()}, [2]table.Driver{recordings[0], recordings[1]})
	return true
}

func (s *matchReplayScreen) atEnd() bool { return s.recordings[0].AtEnd() && s.recordings[1].AtEnd() }

func (s *matchReplayScreen) frame(a *App) {
	const betweenRounds = 3 * time.Second
	a.showTheme(s.seating.seats[0].Level)
	elapsed, _ := a.playedTime()
	if s.paused || s.seating.loading() {
		elapsed = 0
	}
	for _, seat := range s.seating.seats {
		seat.Update(a.tableStyle(), time.Duration(float64(elapsed)*s.speed))
	}
	area, title, over := a.Screen, roundTitle(s.seating.seats[0].Level.Name, s.round+1), s.round
	if s.atEnd() {
		s.rested += elapsed
		title, over = verdictOfRace(s.match.Rival, s.match.Rounds[s.round], false), over+1
	}
	if winner, _ := s.match.Rounds.Winner(); over == len(s.match.Rounds) {
		title = verdictOfRace(s.match.Rival, winner, true)
	} else if s.rested > betweenRounds {
		a.later(func() { s.show(a, s.round+1) })
	}
	s.seating.showWins(s.match.Rounds[:over])
	back := kit.Button{Icon: "back", Keys: []kit.Key{kit.Escape, "q"}, Tip: i18n.M("Back"), Unfocusable: true}
	a.offer(choice{"leave", back, a.pop}, a.drawRaceBar(&area, title))
	s.drawControls(a, area.CutBottom(50))
	area.CutBottom(4)
	s.seating.draw(a, area, false, false)
	for _, recording := range s.recordings {
		if recording.Err != nil {
			a.drawPill(area.CutBottom(36), "warning", a.Say(diag.From("", recording.Err).Message()))
		}
	}
}

func (s *matchReplayScreen) drawControls(a *App, r kit.Rect) {
	r = r.Centred(min(r.W, 900), r.H)
	a.Panel(r, 16)
	r = r.Inset(6, 5)
	play := kit.Button{Icon: "pause", Tip: i18n.M("Pause"), Primary: true, Unfocusable: true, Keys: []kit.Key{kit.Space, kit.Enter, "p", kit.PadStart}}
	if s.paused {
		play.Icon, play.Tip = "play", i18n.M("Resume")
	}
	if a.Button("pause", r.CutLeft(46), play) {
		s.paused = !s.paused
	}
	r.CutLeft(6)
	next := kit.Button{Icon: "next", Tip: i18n.M("On to the next round"), Unfocusable: true, Keys: []kit.Key{"n", kit.PadRB}}
	a.offer(choice{"next", next, func() { s.show(a, (s.round+1)%len(s.match.Rounds)) }}, r.CutLeft(46))
	speed := kit.Button{Label: i18n.Raw(fmt.Sprintf("%g×", s.speed)), Tip: i18n.M("Speed"), Unfocusable: true, Keys: []kit.Key{kit.Up}}
	if a.Button("speed", r.CutRight(62), speed) {
		s.speed = replaySpeeds[kit.Cycle(slices.Index(replaySpeeds, s.speed), 1, len(replaySpeeds))]
	}
	s.drawTrack(a, r.Inset(8, 0))
}

func (s *matchReplayScreen) drawTrack(a *App, r kit.Rect) {
	const jump = 5 * time.Second
	track, length := r.Inset(11, 0), max(s.recordings[0].Length(), s.recordings[1].Length(), 1)
	now := max(s.recordings[0].Session().Elapsed(), s.recordings[1].Session().Elapsed())
	if use := a.Sense("seek", r, false); (use.Held || use.Activated) && track.W > 0 {
		s.seek(time.Duration(kit.Clamp((a.Pointer().X-track.X)/track.W) * float64(length)))
	} else if step, _ := a.Arrow(); step.X != 0 {
		s.seek(now + time.Duration(step.X)*jump)
	}
	// In whole units, so that most frames are the same as the last.
	a.Track(track, float64(int(track.W*float64(now)/float64(length)))/max(track.W, 1))
}

func (s *matchReplayScreen) seek(played time.Duration) {
	s.rested = 0
	for i, recording := range s.recordings {
		recording.Seek(s.seating.seats[i].Table, played)
	}
}
