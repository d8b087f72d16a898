package app

import (
	"fmt"
	"path"
	"slices"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

const versusPack = "versus"

// rivals are the computer's strengths, and then a friend.
func rivals() []versus.Strength {
	return append(slices.Clone(versus.Strengths), versus.Strength{
		ID: versus.Friend, Name: i18n.M("A friend"),
		About: i18n.M("Two on one screen: by touch, the mouse, gamepads, or W A S D and Space against the arrows and Enter."),
	})
}

func rivalNamed(id string) versus.Strength {
	if all := rivals(); id == versus.Friend {
		return all[len(all)-1]
	}
	return versus.StrengthNamed(id)
}

// raceChoice is what a match is played on: a level's name, or a level that has no file.
type raceChoice struct {
	name  string
	level *levels.Level
}

// lobbyScreen sets a match up, and lists those that have been played.
type lobbyScreen struct {
	// brought is a level from outside the versus pack, if any.
	brought, chosen raceChoice
	rival           string
	matches         profile.Matches
	// stale is set while a match may have ended since the records were read.
	stale   bool
	list    kit.List
	words   wordCards
	dialogs dialog.Slot
}

// newLobby opens on a level, or with the zero choice on that of the last match, an unfinished one first.
func (a *App) newLobby(chosen raceChoice) *lobbyScreen {
	s := &lobbyScreen{brought: chosen, chosen: chosen, matches: a.store.Matches()}
	var last profile.Match
	if latest := s.matches.Latest; len(latest) > 0 {
		last = latest[0]
	}
	if saved, found := a.latestUnfinished(func(game profile.GameInfo) bool {
		return game.Rival != "" && (chosen.name == "" || game.Name == chosen.name)
	}); found {
		last.Name, last.Rival = saved.Name, saved.Rival
	}
	s.rival = rivalNamed(last.Rival).ID
	if _, listed := a.packs().Level(last.Name); listed && chosen == (raceChoice{}) {
		s.brought.name, s.chosen.name = last.Name, last.Name
	}
	return s
}

func (*lobbyScreen) close(a *App) { a.forgetListed() }

func (s *lobbyScreen) suspend(*App) { s.stale = true }

func (s *lobbyScreen) choices(a *App) (choices []raceChoice) {
	var entries []content.Entry
	if pack := a.packs().Pack(versusPack); pack != nil {
		entries = pack.All()
	}
	for _, entry := range entries {
		choices = append(choices, raceChoice{name: entry.Name})
	}
	if s.brought != (raceChoice{}) && !slices.ContainsFunc(choices, s.brought.is) {
		choices = slices.Insert(choices, 0, s.brought)
	}
	return choices
}

func (c raceChoice) is(other raceChoice) bool { return c.name == other.name }

// load gives the level as its file now has it, or nil while that is being read.
func (c raceChoice) load(a *App) *levels.Level {
	if entry, listed := a.packs().Level(c.name); listed {
		loaded := a.listedLevel(entry)
		loaded.Wait(moment)
		a.notices.report(loaded.Problems, loaded.Current)
		return loaded.Current
	}
	return c.level
}

func (s *lobbyScreen) frame(a *App) {
	if s.stale {
		s.matches, s.stale = a.store.Matches(), false
	}
	a.showTheme(nil)
	body, _ := a.page(i18n.M("Versus"), 760)
	panel := body.Inset(0, 8)
	panel.H -= 4
	a.Panel(panel, 20)
	inside := panel.Inset(min(20, panel.W/30), 12)
	choices := s.choices(a)
	if len(choices) == 0 {
		return // the packs are still being read
	}
	index := max(slices.IndexFunc(choices, s.chosen.is), 0)
	s.chosen = choices[index]
	level := s.chosen.load(a)
	s.drawStart(a, inside.CutBottom(54), level)
	inside.CutBottom(8)
	s.list.Rows(&a.Frame, "lobby", inside, func(column *kit.Rect) {
		step := s.drawLevel(a, column, level)
		s.chosen = choices[kit.Cycle(index, step, len(choices))]
		s.drawRivals(a, column)
		s.drawLatest(a, column)
	})
	s.dialogs.Draw()
}

// drawStart offers the unfinished match on this level against this rival, if there is one, beside a new one.
func (s *lobbyScreen) drawStart(a *App, r kit.Rect, level *levels.Level) {
	begin := func() { a.push(a.newMatch(raceChoice{s.chosen.name, level}, s.rival)) }
	start := choice{"start", kit.Button{Label: i18n.M("Start the match"), Icon: "play", Primary: true, Keys: []kit.Key{kit.PadStart}, Disabled: level == nil}, begin}
	saved, found := a.latestUnfinished(func(game profile.GameInfo) bool {
		return game.Rival == s.rival && game.Name == s.chosen.name && game.Name != ""
	})
	if !found {
		a.offer(start, r.Centred(min(r.W, 300), 52))
		return
	}
	r = r.Centred(min(r.W, 520), 52)
	start.Label, start.Disabled = i18n.M("%s (%s)", i18n.M("Continue"), scoreLine(saved.Wins[0], saved.Wins[1])), false
	start.do = func() { a.continueGame(saved) }
	a.offer(start, r.CutLeft(r.W*0.56))
	r.CutLeft(10)
	again := commandChoice(newMatchCommand, func() {
		s.dialogs.Frame = &a.Frame
		s.dialogs.Ask(i18n.M("Give this match up?"), unfinishedTitle(saved), "cancel", dialog.Cancel(), dialog.Answer{ID: "discard", Label: newMatchCommand.Label, Do: func() {
			a.store.RemoveGame(saved.ID, saved.Revision)
			a.later(begin)
		}})
	})
	again.Disabled = level == nil
	a.offer(again, r)
}

// latestUnfinished finds the game of some kind that was last played.
func (a *App) latestUnfinished(wanted func(profile.GameInfo) bool) (profile.GameInfo, bool) {
	for _, game := range a.store.Games() {
		if wanted(game) {
			return game, true
		}
	}
	return profile.GameInfo{}, false
}

// drawLevel gives the step to another level that was asked for.
func (s *lobbyScreen) drawLevel(a *App, column *kit.Rect, level *levels.Level) int {
	name := i18n.Raw(path.Base(s.chosen.name))
	if level != nil {
		name = level.Name
	}
	step := a.Stepper("level", column.CutTop(52).Inset(0, 3), i18n.M("Level"), name)
	about := column.CutTop(min(max(a.Screen.H-470, 96), 190)).Inset(0, 4)
	picture := about.CutLeft(min(about.W*0.45, 260))
	a.Well(picture, 12)
	if level != nil {
		look := board.Look{Theme: a.theme(), Words: s.words.of(level)}
		look.DrawLevel(&a.Frame, picture.Inset(8, 8), level)
		about.CutLeft(12)
		a.Fitted(a.Say(i18n.M("The same deal for both. Best of three.")), about.CutBottom(36), kit.Type{Size: 14, Colour: a.Faint(), Align: kit.Start})
		a.Fitted(a.Say(level.Intro), about, kit.Type{Size: 16, Align: kit.Start})
	}
	return step
}

func (s *lobbyScreen) drawRivals(a *App, column *kit.Rect) {
	a.Heading(column, i18n.M("Rival"))
	all, cells := rivals(), newGrid(column.W, 100, 58)
	area := column.CutTop(cells.heightOf(len(all)) - 10)
	for i, rival := range all {
		cell := cells.cell(area, i)
		foot := cell.CutBottom(16).Moved(0, 3)
		if a.Button("rival/"+rival.ID, cell, kit.Button{Label: rival.Name, Quiet: true, Primary: rival.ID == s.rival}) {
			s.rival = rival.ID
		}
		if rival.ID == versus.Friend {
			continue
		}
		drawPips(a, foot, i+1, len(versus.Strengths))
		if s.matches.Tallies[rival.ID].Won > 0 {
			a.Icon("trophy", foot.Centred(16, 16).Moved(40, 0), 14, a.Colors.Highlight)
		}
	}
	a.Fitted(a.Say(rivalNamed(s.rival).About), column.CutTop(46), kit.Type{Size: 15})
	if tally, played := s.matches.Tallies[s.rival]; played {
		a.Text(a.Say(i18n.M("Matches won: %s", standing(s.rival, [2]int{tally.Won, tally.Lost}))), column.CutTop(22).Moved(0, -4), kit.Type{Size: 15, Bold: true})
	}
}

// drawPips shows a strength as so many dots of a row.
func drawPips(a *App, r kit.Rect, lit, count int) {
	r = r.Centred(float64(count)*11, 7)
	for i := range count {
		colour := kit.Faded(a.Colors.Text, 0.25)
		if i < lit {
			colour = a.Colors.Highlight
		}
		a.Box(r.Column(i, count, 0).Centred(7, 7), 3.5, colour)
	}
}

func scoreLine(first, second int) string { return fmt.Sprintf("%d : %d", first, second) }

func (s *lobbyScreen) drawLatest(a *App, column *kit.Rect) {
	if len(s.matches.Latest) > 0 {
		a.Heading(column, i18n.M("Watch a match again"))
	}
	for _, match := range s.matches.Latest {
		id, r := "match/"+match.ID, column.CutTop(recordRow).Inset(0, 3)
		use, names := a.Sense(id, r, true), playerNames(match.Rival)
		mark := a.drawFacts(id, r, use, i18n.Variants(match.Title), 28,
			fact{i18n.Raw(a.Say(names[0]) + " : " + a.Say(names[1])), scoreLine(match.Rounds.Wins(0), match.Rounds.Wins(1)), 90},
			fact{i18n.M("Date"), match.Date.Local().Format("2006-01-02"), 96})
		if winner, _ := match.Rounds.Winner(); winner == 0 && match.Rival != versus.Friend {
			a.Icon("trophy", mark, 20, a.Colors.Highlight)
		}
		if use.Activated {
			a.later(func() { a.openMatch(match) })
		}
	}
}

func (a *App) openMatch(match profile.Match) {
	boards, err := a.store.LoadMatch(match)
	if err != nil {
		a.tellError(match.ID, err)
		return
	}
	a.watchMatch(match, boards)
}

// race offers a match on the level in hand.
func (m playMenus) race() choice {
	return choice{"race", kit.Button{Label: i18n.M("Race this level"), Icon: "flag"}, func() {
		m.a.push(m.a.newLobby(raceChoice{m.s.origin.Name, m.s.dealer.level}))
	}}
}

// leadsToLobby has a level that is made for racing open there, unless one deal of it was asked for.
func (s *playScreen) leadsToLobby(a *App) bool {
	level := s.dealer.level
	if s.purpose != forPlay || s.game != nil || s.askedSeed != nil || level == nil || !versus.IsFor(level) {
		return false
	}
	a.later(func() { a.replace(a.newLobby(raceChoice{s.origin.Name, level})) })
	return true
}
