package app

import (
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

	round    int
	seating  *seating
	controls replayControls
	// rested is the time since the round ended.
	rested time.Duration
}

// watchMatch shows a match from its start, or says why it cannot.
func (a *App) watchMatch(match profile.Match, boards []record.Game) {
	s := &matchReplayScreen{match: match, boards: boards, controls: replayControls{speed: 1}}
	if s.show(a, 0) {
		a.push(s)
	}
}

// show goes to the start of a round, and reports whether its boards could be opened.
func (s *matchReplayScreen) show(a *App, round int) bool {
	var recordings [2]*table.Recording
	for i := range recordings {
		playback, err := a.playbackOf(s.boards[2*round+i])
		if err != nil {
			a.tellError(s.match.ID, err)
			s.controls.paused, s.rested = true, 0
			return false
		}
		recordings[i] = &table.Recording{Playback: playback}
	}
	s.round, s.rested = round, 0
	s.seating = a.newSeating(s.match.Rival, recordings[0].Level, s.boards[2*round].Seed,
		[2]*session.Session{recordings[0].Session(), recordings[1].Session()}, [2]table.Driver{recordings[0], recordings[1]})
	s.controls.recordings, s.controls.tables = recordings[:], []*table.Table{s.seating.seats[0].Table, s.seating.seats[1].Table}
	return true
}

func (s *matchReplayScreen) frame(a *App) {
	const betweenRounds = 3 * time.Second
	level, rounds := s.seating.seats[0].Level, s.match.Rounds
	a.showTheme(level)
	s.rested += s.controls.advance(a)
	title, over := roundTitle(level.Name, s.round+1), s.round
	if s.controls.atEnd() {
		title, over = verdictOfRace(s.match.Rival, rounds[s.round], false), over+1
	} else {
		s.rested = 0
	}
	next := func() { s.show(a, (s.round+1)%len(rounds)) }
	var restart func()
	if winner, _ := rounds.Winner(); over == len(rounds) {
		title, restart = verdictOfRace(s.match.Rival, winner, true), next
	} else if s.rested > betweenRounds {
		a.later(next)
	}
	s.seating.showWins(rounds[:over])
	area := a.Screen
	a.offer(a.leaveReplayChoice(), a.drawRaceBar(&area, title))
	s.controls.draw(a, area.CutBottom(50), restart, choice{"next", kit.Button{Icon: "next", Tip: i18n.M("On to the next round"), Keys: []kit.Key{"n", kit.PadRB}}, next})
	area.CutBottom(4)
	s.seating.draw(a, area, false, false)
	if err := s.controls.err(); err != nil {
		a.drawPill(area.CutBottom(36), "warning", a.Say(diag.From("", err).Message()))
	}
}
