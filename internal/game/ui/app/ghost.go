package app

import (
	"lianliankan/engine/session"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/keeper"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// ghostScreen is a race against a finished game. The player's own is kept like any other.
type ghostScreen struct {
	race
	rival  *ghostRival
	game   *record.Play
	keeper *keeper.Keeper
}

func (a *App) unfinishedRace(rival *ghostRival) (profile.GameInfo, bool) {
	return a.latestUnfinished(func(game profile.GameInfo) bool {
		return game.Ghost == rival.text && game.Fingerprint == rival.game.Summary.Fingerprint
	})
}

// raceGhost takes up the unfinished race against a ghost, or else begins one.
func (a *App) raceGhost(rival *ghostRival) {
	if saved, found := a.unfinishedRace(rival); found && a.continueRace(saved.ID) {
		return
	}
	if err := a.beginRace(rival); err != nil {
		a.push(a.refusedChallenge("", err))
	}
}

func (a *App) beginRace(rival *ghostRival) error {
	playback, err := a.playbackOf(rival.game)
	if err != nil {
		return err
	}
	level := playback.Level
	origin := record.Origin{
		ID: record.NewID(a.Input.Date), Name: rival.game.Name, Seed: rival.game.Seed, Ghost: rival.text,
		Untimed: rival.game.Untimed && !level.IsOpenEnded() || a.playsUntimed(level), Day: record.DayOf(level, rival.game.Seed, a.Input.Date),
	}
	game, err := record.Begin(origin, level, rival.deal)
	if err != nil {
		return err
	}
	if !rival.isDealt {
		game.Unrank()
	}
	return a.showRace(rival, game, keeper.New(a.store, game))
}

// continueRace takes up a saved game with its ghost, and reports whether it could.
func (a *App) continueRace(id string) bool {
	playback, revision := a.openSaved(id)
	if playback == nil {
		return false
	}
	game := playback.Resume()
	rival, err := savedRival(game.Game())
	if err != nil {
		game.Close()
	} else {
		err = a.showRace(rival, game, keeper.Resumed(a.store, game, revision))
	}
	if err != nil {
		a.tellError("", err)
	}
	return err == nil
}

// showRace owns the game, even if it fails.
func (a *App) showRace(rival *ghostRival, game *record.Play, kept *keeper.Keeper) error {
	playback, err := rival.game.Playback(game.Level)
	if err == nil {
		err = playback.SeekTo(game.Elapsed())
	}
	if err != nil {
		game.Close()
		return err
	}
	game.SetPatience(moment)
	s := &ghostScreen{rival: rival, game: game, keeper: kept}
	drivers := [2]table.Driver{&table.Person{}, &table.Recording{Playback: playback}}
	s.seating = a.newSeating("", game.Level, game.Seed, [2]*session.Session{game.Session, playback.Session()}, drivers)
	own, ghost := s.seating.seats[0], s.seating.seats[1]
	own.ToWin, ghost.ToWin, ghost.Player = 0, 0, rival.name()
	s.resume()
	s.paused = game.Paused()
	a.push(s)
	return nil
}

func (s *ghostScreen) suspend(*App) {
	if !s.over {
		s.pause()
		s.game.SetPaused(true)
		s.keeper.Save()
	}
}

func (s *ghostScreen) close(a *App) {
	s.keeper.Leave(a.Input.Date)
	s.game.Close()
}

func (s *ghostScreen) frame(a *App) {
	a.followRaceElsewhere(s.keeper.Elsewhere(), func() bool { return s.reopen(a) })
	a.showTheme(s.game.Level)
	s.play(a)
	s.keeper.Update(a.Input.Date, keeper.View{})
	if s.game.Over() && !s.over {
		s.finish(a)
	}
	leave := choice{"leave", kit.Button{Label: i18n.M("Back"), Icon: "back", Keys: []kit.Key{"q"}}, a.pop}
	switch {
	case s.question.IsOpen():
		s.question.draw(a)
	case s.over && a.Now-s.endedAt > lastLook:
		leave.Keys = []kit.Key{kit.Escape, "q"}
		s.drawResult(a, leave)
	case s.game.Fault() != nil:
		s.fault.draw(a, s.game, leave)
	case s.paused:
		s.drawPause(a, s.title(), s.again(a), leave)
	default:
		a.ForgetFocus("pause")
	}
}

func (s *ghostScreen) title() i18n.Message {
	return i18n.M("%s: beat %s", s.game.Level.Name, figureOf(s.rival.result))
}

// play keeps the ghost's clock at the player's, which stands during a pause or a shuffle.
func (s *ghostScreen) play(a *App) {
	own, ghost := s.seating.seats[0], s.seating.seats[1]
	elapsed, ghostPlayed := s.racedTime(a), ghost.Playing()
	s.game.SetPaused(s.hidesBoards())
	own.Update(a.tableStyle(), elapsed)
	ghost.Update(a.tableStyle(), max(s.game.Elapsed()-ghost.Game.Elapsed(), 0))
	if ghostPlayed && !ghost.Playing() && !s.game.Over() {
		own.Tell(i18n.M("The ghost's game is over. Play on!"), "flag")
	}
	title := s.title()
	if _, countsDown := s.game.TimeLeft(); countsDown && s.rival.result.Won && !s.rival.result.ForScore {
		title = i18n.M("%s (now %s)", title, table.ClockText(s.game.Elapsed()))
	}
	s.drawBoards(a, title)
}

// finish makes a loss final too, as a race has no undo.
func (s *ghostScreen) finish(a *App) {
	s.keeper.Leave(a.Input.Date)
	if record.ResultOf(s.game.Level, s.game.Session).Compare(s.rival.result) >= 0 {
		s.end(a, audio.Win)
	} else {
		s.end(a, audio.Lose)
	}
}

// reopen takes the race up as another window has left it, paused, and reports whether it could.
func (s *ghostScreen) reopen(a *App) bool {
	if !a.continueRace(s.game.ID) {
		return false
	}
	if taken, is := a.top().(*ghostScreen); is {
		taken.pause()
		taken.game.SetPaused(true)
		taken.keeper.Rest()
	}
	return true
}

// again starts the race over, and asks first if there are moves at stake.
func (s *ghostScreen) again(a *App) choice {
	restart := func() {
		s.keeper.GiveUp(a.Input.Date)
		a.pop()
		if s.rival.whose == record.OwnBest && a.store.BestReplay(s.game.Fingerprint(), s.game.Untimed) == s.game.ID {
			a.raceOwn(s.game.Game(), record.OwnBest) // the ghost has just lost that title
		} else {
			a.raceGhost(s.rival)
		}
	}
	command := sameDealCommand
	command.Label = i18n.M("Race again")
	return s.givingUp(a, command, s.keeper.AtStake(), i18n.M("Give this game up?"), restart)
}

func (s *ghostScreen) drawResult(a *App, leave choice) {
	results := [2]record.Result{record.ResultOf(s.game.Level, s.game.Session), s.rival.result}
	choices := []choice{s.again(a), a.challengeChoice(s.game.Game, nil), a.watchGhostChoice(s.rival.game), leave}
	if s.rival.whose == record.Friend {
		choices[0], choices[1] = a.challengeChoice(s.game.Game, &results[1]), choices[0]
	}
	inside := a.Dialog("result", a.menuWidth(), choicesHeight(choices)+226)
	a.Text(a.Say(raceVerdict(results[0], results[1], s.rival.whose)), inside.CutTop(48), kit.Type{Size: 30, Bold: true, Colour: a.Colors.Highlight})
	s.seating.drawCards(a, inside.CutTop(112), func(seat int, card kit.Rect) {
		a.Stars(card.CutBottom(24).Centred(63, 20), results[seat].Stars)
		a.Text(a.Say(figureOf(results[seat])), card, kit.Type{Size: 28, Bold: true})
	})
	a.Fitted(a.Say(s.note()), inside.CutTop(28), kit.Type{Size: 15})
	a.drawChoices(inside, choices)
}

func (s *ghostScreen) note() i18n.Message {
	improved, forScore := s.keeper.Improvement, s.game.Level.IsOpenEnded()
	switch verdict, _ := verdictOf(s.game.State().Outcome()); {
	case improved.Time && !forScore || improved.Score && forScore:
		return i18n.M("New best!")
	case !s.game.Ranked():
		return i18n.M("This game sets no record.")
	default:
		return verdict
	}
}
