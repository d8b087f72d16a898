package app

import (
	"cmp"

	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/keeper"
	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// matchScreen is a best of three on one level, and any rematch. An edit of the level counts from the next round.
type matchScreen struct {
	// The race's seating is nil while a round is being dealt.
	race
	dealer dealer
	match  *versus.Match
	// keeper is nil until the first round has begun.
	keeper *keeper.MatchKeeper
}

// newMatchScreen follows a level's file, if it has one.
func (a *App) newMatchScreen(name string, level *levels.Level) *matchScreen {
	s := &matchScreen{}
	if _, err := a.library.FindLevel(name, nil); err == nil && name != "" {
		s.dealer.follow(nil, a.watchLevel(name))
		s.dealer.takeVersion()
	}
	s.dealer.level = cmp.Or(s.dealer.level, level)
	return s
}

func (a *App) newMatch(chosen raceChoice, rival string) *matchScreen {
	s := a.newMatchScreen(chosen.name, chosen.level)
	s.match = &versus.Match{ID: record.NewID(a.Input.Date), Name: chosen.name, Rival: rival}
	s.deal(a)
	return s
}

// continueMatch takes up a saved match, paused, and reports whether it could.
func (a *App) continueMatch(id string) bool {
	playback, revision := a.openSaved(id)
	if playback == nil {
		return false
	}
	match := versus.Resume(playback)
	if match == nil {
		return false
	}
	s := a.newMatchScreen(match.Name, playback.Level)
	s.match, s.keeper = match, keeper.NewMatch(a.store, match, revision)
	s.seat(a)
	_, s.over = match.Round.Winner()
	s.paused, s.countdown, s.endedAt = !s.over, 0, a.Now-roundLastLook
	a.push(s)
	return true
}

// rematch gives this match up, unless it is over, for another against the same rival.
func (s *matchScreen) rematch(a *App) {
	s.keeper.GiveUp()
	s.match.Close()
	s.match, s.keeper = &versus.Match{ID: record.NewID(a.Input.Date), Name: s.match.Name, Rival: s.match.Rival}, nil
	s.deal(a)
}

// deal starts a round. A level that names its seed has the same deal in each.
func (s *matchScreen) deal(a *App) {
	s.race = race{}
	level := s.dealer.level
	seed, asks := level.Seed(a.Input.Date)
	if !asks {
		seed = a.system.Seed()
	}
	area := a.Screen
	cutRaceBar(&area)
	s.dealer.round = racedWords(a, level, seed, table.BoardAreaIn(splitSeats(area, s.match.Rival == versus.Friend)[0]))
	s.dealer.deal(record.Origin{Seed: seed, Untimed: a.playsUntimed(level)}, false)
}

// racedWords draws as many of a word list's pairs as can be read in an area, whatever either player
// has learnt. It is nil for a level that is dealt whole.
func racedWords(a *App, level *levels.Level, seed uint64, area kit.Rect) *levels.Level {
	lesson := level.Lesson
	if lesson == nil || lesson.PerRound == 0 || lesson.Round != nil {
		return nil
	}
	fitter, room := board.FitterFor(&a.Frame, area), learn.Board{Most: lesson.PerRound}
	if lesson.FreeBoard {
		room.Fitting = fitter.Most
	}
	pairs := learn.Drawn(lesson.Pairs, room, seed)
	columns, _ := fitter.Columns(pairs)
	round, _ := level.Round(pairs, columns) // a round that does not load leaves the whole level
	return round
}

func (s *matchScreen) collectDeal(a *App) {
	job, result := s.dealer.collect()
	if job == nil {
		return
	}
	if result.err == nil {
		result.err = s.match.Begin(job.origin, job.level, result.Deal, a.system.Seed(), a.Input.Date)
	}
	s.dealer.failure = result.err
	if result.err != nil {
		return
	}
	if s.keeper == nil {
		s.keeper = keeper.NewMatch(a.store, s.match, "")
	}
	s.seat(a)
	if result.Verdict != solve.Solved {
		a.tell(i18n.M("Not proven: no winning line was found for this deal."), "warning")
	}
}

// seat brings the round in hand to the screen.
func (s *matchScreen) seat(a *App) {
	first, second := s.match.Games[0], s.match.Games[1]
	first.SetPatience(moment)
	second.SetPatience(moment)
	drivers := [2]table.Driver{&table.Person{}, &table.Person{}}
	if s.match.Computer != nil {
		drivers[1] = table.Computer{Computer: s.match.Computer}
	}
	s.seating = a.newSeating(s.match.Rival, first.Level, first.Seed, [2]*session.Session{first.Session, second.Session}, drivers)
	s.seating.showWins(s.match.Rounds())
	s.resume()
}

func (s *matchScreen) close(a *App) {
	s.suspend(a)
	s.match.Close()
	s.dealer.close()
}

func (s *matchScreen) suspend(*App) {
	s.pause()
	if s.keeper != nil {
		s.keeper.Save()
	}
}

func (s *matchScreen) frame(a *App) {
	if s.keeper != nil {
		a.followRaceElsewhere(s.keeper.Elsewhere(), func() bool { return a.continueMatch(s.match.ID) })
	}
	if s.dealer.takeVersion() && s.seating == nil {
		s.deal(a)
	}
	s.collectDeal(a)
	a.notices.report(s.dealer.problems(), s.dealer.level)
	if s.seating == nil {
		a.showTheme(s.dealer.level)
		title := i18n.M("Waiting for the file to be fixed…")
		if s.dealer.busy() {
			title = i18n.M("Dealing…")
		}
		a.page(title, 600)
		return
	}
	a.showTheme(s.match.Games[0].Level)
	s.play(a)
	if winner, decided := s.match.Round.Winner(); decided && !s.over {
		s.endRound(a, winner)
	}
	s.keeper.Update(a.Input.Date)
	s.drawDialogs(a)
}

// play gives both boards the same time and their input, and then lets the round judge them.
func (s *matchScreen) play(a *App) {
	round, elapsed := s.match.Round, s.racedTime(a)
	if round.Held() {
		elapsed = 0
	}
	round.SetPaused(s.hidesBoards())
	for i, seat := range s.seating.seats {
		seat.Update(a.tableStyle(), elapsed)
		item, in := round.Coming(i)
		seat.Warn(item, float64(in)/float64(versus.Warning))
		seat.Waits = s.match.Games[1-i].Shuffling()
	}
	s.drawBoards(a, s.title())
	round.Update(elapsed)
}

func (s *matchScreen) title() i18n.Message {
	return roundTitle(s.match.Games[0].Level.Name, s.match.RoundNumber())
}

func roundTitle(level i18n.Message, number int) i18n.Message {
	return i18n.M("%s: round %d", level, number)
}

func (s *matchScreen) endRound(a *App, winner int) {
	s.seating.showWins(s.match.Rounds())
	if winner == 0 || s.seating.shared {
		s.end(a, audio.Win)
	} else {
		s.end(a, audio.Lose)
	}
}
