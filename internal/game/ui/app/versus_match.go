package app

import (
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/profile"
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
	dealer dealer
	match  profile.Match
	// boards are those of the rounds that are over.
	boards []profile.RacedBoard

	// These are nil while a round is being dealt.
	games   [2]*record.Play
	round   *versus.Round
	seating *seating

	raceStart
	// over is set once the round has been counted, which was at a time.
	over     bool
	endedAt  float64
	fault    faultDialog
	question question
}

func (a *App) newMatch(chosen raceChoice, rival string) *matchScreen {
	s := &matchScreen{match: profile.Match{Name: chosen.name, Rival: rival}}
	s.dealer.level = chosen.level
	if _, err := a.library.FindLevel(chosen.name, nil); err == nil && chosen.name != "" {
		s.dealer.follow(chosen.level, a.watchLevel(chosen.name))
	}
	s.rematch(a)
	return s
}

func (s *matchScreen) rematch(a *App) {
	s.match.ID, s.match.Rounds, s.boards = record.NewID(a.Input.Date), nil, nil
	s.deal(a)
}

// deal starts a round. A level that names its seed has the same deal in each.
func (s *matchScreen) deal(a *App) {
	s.putAway()
	level := s.dealer.level
	seed, asks := level.Seed(a.Input.Date)
	if !asks {
		seed = a.system.Seed()
	}
	area := a.Screen
	cutRaceBar(&area)
	s.dealer.round = racedWords(a, level, seed, table.BoardAreaIn(splitSeats(area, s.match.Rival == friend)[0]))
	s.dealer.deal(record.Origin{Name: s.match.Name, Seed: seed, Untimed: a.playsUntimed(level)}, false)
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
	var games [2]*session.Session
	for i := 0; i < len(games) && result.err == nil; i++ {
		job.origin.ID = record.NewID(a.Input.Date)
		s.games[i], result.err = record.Begin(job.origin, job.level, result.Deal)
		if result.err == nil {
			games[i] = s.games[i].Session
			games[i].SetPatience(moment)
		}
	}
	s.dealer.failure = result.err
	if result.err != nil {
		s.putAway()
		return
	}
	drivers := [2]table.Driver{&table.Person{}, &table.Person{}}
	if s.match.Rival != friend {
		drivers[1] = table.Computer{Computer: versus.NewComputer(rivalNamed(s.match.Rival), a.system.Seed())}
	}
	s.round, s.seating = versus.NewRound(job.level, games), a.newSeating(s.match.Rival, job.level, job.origin.Seed, games, drivers)
	s.seating.showWins(s.match.Rounds)
	s.over = false
	s.resume()
	if result.Verdict != solve.Solved {
		a.tell(i18n.M("Not proven: no winning line was found for this deal."), "warning")
	}
}

func (s *matchScreen) putAway() {
	for _, game := range s.games {
		if game != nil {
			game.Close()
		}
	}
	s.games, s.round, s.seating = [2]*record.Play{}, nil, nil
}

func (s *matchScreen) close(*App) {
	s.putAway()
	s.dealer.close()
}

func (s *matchScreen) suspend(*App) { s.pause() }

func (s *matchScreen) pause() { s.paused = !s.over }

func (s *matchScreen) frame(a *App) {
	if s.dealer.takeVersion() && s.round == nil {
		s.deal(a)
	}
	s.collectDeal(a)
	a.notices.report(s.dealer.problems(), s.dealer.level)
	if s.round == nil {
		a.showTheme(s.dealer.level)
		title := i18n.M("Waiting for the file to be fixed…")
		if s.dealer.busy() {
			title = i18n.M("Dealing…")
		}
		a.page(title, 600)
		return
	}
	a.showTheme(s.games[0].Level)
	s.play(a)
	if winner, decided := s.round.Winner(); decided && !s.over {
		s.countRound(a, winner)
	}
	s.drawDialogs(a)
}

// play gives both boards the same time and their input, and then lets the round judge them.
func (s *matchScreen) play(a *App) {
	elapsed := s.racedTime(a, s.pause)
	if s.round.Held() || s.seating.loading() {
		elapsed = 0
	}
	s.round.SetPaused(s.hidesBoards())
	for i, seat := range s.seating.seats {
		seat.Update(a.tableStyle(), elapsed)
		item, in := s.round.Coming(i)
		seat.Warn(item, float64(in)/float64(versus.Warning))
	}
	area := a.Screen
	button := kit.Button{Icon: pauseCommand.Icon, Keys: pauseCommand.Keys, Tip: pauseCommand.Label, Unfocusable: true}
	place := a.drawRaceBar(&area, roundTitle(s.games[0].Level.Name, s.roundNumber()))
	s.seating.draw(a, area, s.hidesBoards(), true)
	if a.Button(pauseCommand.ID, place, button) {
		s.pause()
	}
	s.round.Update(elapsed)
	s.countDown(a, area, s.seating)
}

func roundTitle(level i18n.Message, number int) i18n.Message {
	return i18n.M("%s: round %d", level, number)
}

func (s *matchScreen) roundNumber() int {
	if s.over {
		return len(s.match.Rounds)
	}
	return len(s.match.Rounds) + 1
}

// drawSideKeys tells each of two people which keys are theirs.
func drawSideKeys(a *App, places [2]kit.Rect) {
	for i, keys := range []i18n.Message{i18n.M("W A S D and Space. Q hints, E shuffles."), i18n.M("Arrows and Enter. Comma hints, full stop shuffles.")} {
		if !a.Input.Touch {
			a.drawPill(places[i].CutBottom(40), "info", a.Say(keys))
		}
	}
}

func (s *matchScreen) countRound(a *App, winner int) {
	s.over, s.paused, s.endedAt = true, false, a.Now
	s.match.Rounds = append(s.match.Rounds, winner)
	s.seating.showWins(s.match.Rounds)
	for _, game := range s.games {
		s.boards = append(s.boards, profile.RacedBoard{Game: game.Game(), Result: game.Result(a.Input.Date)})
	}
	if _, decided := s.match.Rounds.Winner(); decided {
		s.match.Title, s.match.Date = s.games[0].Level.Name.ByLanguage(), a.Input.Date
		a.store.FinishMatch(s.match, s.boards)
	}
	a.ForgetFocus("result")
	if winner == 0 || s.seating.shared {
		a.play(audio.Win)
	} else {
		a.play(audio.Lose)
	}
}
