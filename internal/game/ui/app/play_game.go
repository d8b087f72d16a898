package app

import (
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/keeper"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// gameInHand brings a level's games to a table, one after another: it deals them or takes them
// up, and carries them over edits of the level and the moves of other windows.
type gameInHand struct {
	purpose purpose
	dealer  dealer
	// origin is that of the game, or of the last deal that was asked for. Its ID is "" before that.
	origin record.Origin
	// askedSeed, if not nil, is that of the first deal.
	askedSeed *uint64
	study     study

	// These three are nil while there is no game.
	game   *record.Play
	keeper *keeper.Keeper
	table  *table.Table
}

// purpose is why a level is on the screen.
type purpose uint8

const (
	forPlay purpose = iota
	// forTest and forDemonstration come from the editor, and leave no trace in the player's files.
	forTest
	forDemonstration
	// forRemix is beside the level's source, and leaves none either.
	forRemix
)

// playsUntimed reports whether the player's settings take a level's clock away. Play for a
// high score needs one.
func (a *App) playsUntimed(level *levels.Level) bool {
	return a.Settings.NoTimeLimits && level.Recipe.Rules.TimeLimit > 0 && !level.IsOpenEnded()
}

// level is the one that is played, or else the one that is to be. It may be nil.
func (h *gameInHand) level() *levels.Level {
	if h.game != nil {
		return h.game.Level
	}
	return h.dealer.level
}

// start takes up the level's unfinished game, or else deals one.
func (h *gameInHand) start(a *App) {
	level := h.dealer.level
	if h.purpose == forPlay {
		saved, found := a.unfinishedGame(h.origin.Name, level, level.Fingerprint(), h.askedSeed)
		if found && h.takeUp(a, saved.ID) {
			a.remark(i18n.M("This is the game that you left unfinished."), "play")
			return
		}
	}
	if h.askedSeed == nil {
		h.newDeal(a)
		return
	}
	h.origin.Seed, h.origin.Day = *h.askedSeed, record.DayOf(level, *h.askedSeed, a.Input.Date)
	h.chooseRound(a, true)
	h.sameDeal(a)
}

// takeUp opens a saved game under the rules that it was saved with, and reports whether it could.
func (h *gameInHand) takeUp(a *App, id string) bool {
	playback, revision := a.store.OpenGame(id, h.dealer.level)
	if playback == nil {
		return false
	}
	game := playback.Resume()
	h.put(a, game, keeper.Resumed(a.store, game, revision))
	h.dealer.takeRound(game.Level)
	switch current := h.dealer.level; {
	case current == nil:
		h.dealer.level = game.Level
	case current != game.Level && game.AwaitsMend():
		h.dealer.deal(h.origin, true) // the file may have been mended meanwhile
	default:
		game.Level.Path = current.Path // a theme may lie beside it
	}
	return true
}

// newDeal gives the game up for one with another seed.
func (h *gameInHand) newDeal(a *App) {
	level := h.dealer.level
	seed, asks := level.Seed(a.Input.Date)
	if !asks {
		seed = a.system.Seed()
	}
	h.origin.Seed, h.origin.Day = seed, record.DayOf(level, seed, a.Input.Date)
	h.chooseRound(a, asks)
	h.sameDeal(a)
}

// sameDeal gives the game up for a new one of the same seed.
func (h *gameInHand) sameDeal(a *App) {
	if h.game != nil {
		h.keeper.GiveUp(a.Input.Date)
		h.putAway()
	}
	h.origin.ID, h.origin.Untimed = record.NewID(a.Input.Date), a.playsUntimed(h.dealer.level)
	h.dealer.deal(h.origin, false)
}

func (h *gameInHand) put(a *App, game *record.Play, kept *keeper.Keeper) {
	h.putAway()
	h.game, h.keeper, h.origin = game, kept, game.Origin
	game.SetPatience(moment)
	h.table = table.New(a.tableHost(), game.Session, game.Level, game.Seed, &table.Person{})
}

func (h *gameInHand) putAway() {
	if h.game != nil {
		h.game.Close()
	}
	h.game, h.keeper, h.table = nil, nil, nil
}

func (h *gameInHand) close(a *App) {
	if h.game != nil {
		h.keeper.Leave(a.Input.Date)
	}
	h.putAway()
	h.dealer.close()
}

// followOtherWindows takes up what another has done with the game, and reports whether there still is one to show.
func (h *gameInHand) followOtherWindows(a *App) bool {
	if h.game == nil {
		return true
	}
	switch news := h.keeper.Elsewhere(); {
	case news == keeper.Nothing:
		return true
	case news == keeper.PlayedOn && h.takeUp(a, h.game.ID):
		h.game.SetPaused(true)
		h.keeper.Rest()
		h.table.View.Hurry()
		a.remarkAtLength(i18n.M("This game has gone on in another window."), "info")
		return true
	}
	a.remarkAtLength(i18n.M("This game has ended in another window."), "info")
	return false
}

// followFile takes in a new version of the level, keeping the player's place.
func (h *gameInHand) followFile(a *App) {
	if !h.dealer.takeVersion() {
		return
	}
	h.followRound(a)
	switch {
	case h.origin.ID == "":
		h.start(a)
	case h.game == nil:
		h.sameDeal(a)
	case h.dealer.level.Fingerprint() == h.game.Fingerprint():
		h.dealer.stop()
		h.game.Restyle(h.dealer.next())
		h.game.SetPatience(moment)
		h.table.Follow(h.game.Session, h.game.Level)
	case h.dealer.edited() || h.game.AwaitsMend():
		h.dealer.deal(h.origin, true)
	}
}

func (h *gameInHand) collectDeal(a *App) {
	job, result := h.dealer.collect()
	if job == nil {
		return
	}
	if result.err == nil && job.forEdit {
		result.err = h.carry(a, job.level, result.Deal)
	} else if result.err == nil {
		result.err = h.begin(a, job, result.Deal)
	}
	h.dealer.failure = result.err
	switch {
	case result.err != nil:
		a.log(diag.From(job.level.Path.String(), result.err).In(a.Language))
		return
	case result.Verdict == solve.Impossible:
		a.tell(i18n.M("This board cannot be won as it stands."), "warning")
	case result.Verdict == solve.Unknown:
		a.tell(i18n.M("Not proven: no winning line was found for this deal."), "warning")
	}
	if h.purpose == forDemonstration {
		h.game.Watch()
	}
}

func (h *gameInHand) begin(a *App, job *dealing, deal solve.Deal) error {
	game, err := record.Begin(job.origin, job.level, deal)
	if err != nil {
		return err
	}
	if h.purpose == forPlay {
		h.put(a, game, keeper.New(a.store, game))
	} else {
		h.put(a, game, keeper.Trial(game))
	}
	return nil
}

func (h *gameInHand) carry(a *App, level *levels.Level, deal solve.Deal) error {
	carried, err := h.game.Carry(level, deal)
	if err != nil {
		return err
	}
	h.keeper.RulesChanged(a.Input.Date)
	h.origin = h.game.Origin
	h.game.SetPatience(moment)
	h.table = table.New(a.tableHost(), h.game.Session, level, h.game.Seed, &table.Person{})
	h.table.View.Hurry()
	a.remarkAtLength(changeNotice(carried), "restart")
	return nil
}

func changeNotice(carried record.Carried) i18n.Message {
	switch {
	case carried.Of == 0:
		return i18n.M("The rules changed. This game sets no record.")
	case carried.Moves < carried.Of:
		return i18n.M("The rules changed: %d of %d moves were replayed. Change them back, and the rest return.", carried.Moves, carried.Of)
	}
	return i18n.M("The rules changed: %d of %d moves were replayed. This game sets no record.", carried.Moves, carried.Of)
}

func (a *App) tableHost() table.Host {
	return table.Host{Frame: &a.Frame, Sound: a.system.Sound, Tell: a.tell, Remark: a.remark}
}

func (a *App) tableStyle() table.Style {
	style := table.Style{Theme: a.theme(), Loading: a.themeCache.loads == 0, Speed: a.Settings.AnimationSpeed, HighlightEqual: a.Settings.HighlightEqual}
	if a.Still {
		style.Speed = 0
	}
	return style
}

// continueGame takes up an unfinished game, and follows its level's file if that is still there.
func (a *App) continueGame(saved profile.GameInfo) {
	if saved.Rival != "" {
		a.continueMatch(saved.ID) // the store tells of one that is damaged
		return
	}
	if saved.Ghost != "" && a.continueRace(saved.ID) {
		return
	}
	s := newPlayScreen(forPlay, saved.Name, nil)
	if _, err := a.library.FindLevel(saved.Name, nil); err == nil && saved.Name != "" {
		s.dealer.follow(nil, a.watchLevel(saved.Name))
		s.dealer.takeVersion()
	}
	if s.takeUp(a, saved.ID) {
		a.push(s)
	} else {
		s.close(a)
	}
}
