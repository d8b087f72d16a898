package app

import (
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// playMenus makes the choices that a game offers: in its pause, with its result, and by keys.
type playMenus struct {
	a *App
	s *playScreen
}

// guarded asks first if there are moves at stake.
func (m playMenus) guarded(c table.Command, atStake bool, title, cost i18n.Message, do func()) choice {
	if !atStake {
		return commandChoice(c, do)
	}
	return commandChoice(c, func() {
		m.s.pause()
		m.s.question.ask(m.a, c, title, cost, do, m.s.resume)
	})
}

// givingUp spares an author, who deals again and again, the question, but not from a menu.
func (m playMenus) givingUp(c table.Command, deal func(*App)) choice {
	game := m.s.game
	atStake := m.s.keeper.AtStake() && (!m.s.authoring || m.s.hidesBoard() || game.AwaitsMend())
	return m.guarded(c, atStake, i18n.M("Give this game up?"), i18n.M("Its moves will be lost. To keep it for later, go to the menu instead."), func() { deal(m.a) })
}

func (m playMenus) sameDeal() choice { return m.givingUp(sameDealCommand, m.s.sameDeal) }

func (m playMenus) newDeal() choice { return m.givingUp(newDealCommand, m.s.newDeal) }

func (m playMenus) watch() choice {
	game := m.s.game
	atStake := m.s.keeper.AtStake() && game.Ranked() && game.CanWatch()
	return m.guarded(watchCommand, atStake, i18n.M("Watch the solution?"), i18n.M("This game will then set no record."), func() {
		m.s.resume()
		m.s.game.Watch()
	})
}

// covering opens a screen over the paused game.
func (m playMenus) covering(c table.Command, open func() screen) choice {
	return commandChoice(c, func() {
		m.s.pause()
		m.a.push(open())
	})
}

func (m playMenus) themes() choice {
	return m.covering(themesCommand, func() screen { return &themeScreen{} })
}

func (m playMenus) help() choice {
	return m.covering(helpCommand, func() screen { return &helpScreen{} })
}

func (m playMenus) leave() choice {
	label, icon := i18n.M("Menu"), "home"
	if m.s.purpose != forPlay {
		label, icon = i18n.M("Back"), "back"
	}
	return choice{"leave", kit.Button{Label: label, Icon: icon, Keys: []kit.Key{"q"}}, m.a.pop}
}

func (m playMenus) deals() []choice {
	if hasOtherDeals(m.s.dealer.level, m.a.Input.Date) {
		return []choice{m.sameDeal(), m.newDeal()}
	}
	return []choice{m.sameDeal()}
}

// hasOtherDeals is false for a level that names its seed, or leaves nothing to chance.
func hasOtherDeals(level *levels.Level, date time.Time) bool {
	_, seeded := level.Seed(date)
	rules := level.Recipe.Rules
	return !seeded && (level.Recipe.Dealt() > 0 || rules.Endless || rules.Script != nil)
}

func (m playMenus) drawPause() {
	a, s := m.a, m.s
	choices := append([]choice{{"resume", kit.Button{Label: i18n.M("Resume"), Icon: "play", Keys: pauseCommand.Keys}, s.resume}}, m.deals()...)
	if s.game.CanWatch() {
		choices = append(choices, m.watch())
	}
	if s.game.Level.IsOpenEnded() {
		choices = append(choices, m.bestChoices()...)
	}
	choices = append(choices, m.themes())
	if s.purpose == forPlay {
		choices = slices.Concat(choices, []choice{m.race(), commandChoice(editCommand, func() { s.edit(a) }), m.remix(), m.share()}, m.keep())
	}
	choices = append(choices, choice{"settings", kit.Button{Label: i18n.M("Settings"), Icon: "settings"}, func() { a.push(&settingsScreen{}) }}, m.help(), m.leave())
	inside := a.Dialog("pause", a.menuWidth(), choicesHeight(choices)+112)
	a.Text(a.Say(i18n.M("Paused")), inside.CutTop(42), kit.Type{Size: 30, Bold: true})
	a.Text(a.Say(s.dealName(a)), inside.CutTop(32).Moved(0, -3), kit.Type{Size: 14, Colour: a.Faint()})
	a.drawChoices(inside, choices)
}

func (m playMenus) afterResult() []choice {
	a, game, leave := m.a, m.s.game, m.leave()
	leave.Keys = []kit.Key{kit.Escape, "q"}
	if m.s.purpose == forDemonstration {
		return []choice{leave}
	}
	choices := m.deals()
	won := game.State().Outcome().Status == engine.Won
	if won || game.Level.IsOpenEnded() {
		choices[0], choices[len(choices)-1] = choices[len(choices)-1], choices[0]
	}
	if won {
		if next, found := a.packs().Next(game.Name); found && a.store.Cleared(game.Name) {
			button := kit.Button{Label: i18n.M("Next level"), Icon: "next"}
			choices = append([]choice{{"next", button, func() { a.replace(a.newPlay(next.Name, nil)) }}}, choices...)
		} else if pack := a.packs().EndedBy(game.Name); pack != nil && a.firstUncleared(pack.All()) < 0 {
			button := kit.Button{Label: i18n.M("The end"), Icon: "trophy"}
			choices = append([]choice{{"next", button, func() { a.replace(a.newEnding(pack)) }}}, choices...)
		}
		// The Daily has only one deal, so what is left to do is to tell of it.
		return leadWith("copy-result", slices.Concat(choices, m.friendlyChoices(), m.keep(), []choice{leave}))
	}
	if game.CanUndo() {
		back := commandChoice(table.UndoCommand, m.s.table.Undo)
		if game.Rewindable() > 1 {
			back = rewindChoice(m.s.table)
		}
		choices = append([]choice{back}, choices...)
	}
	if game.CanWatch() && !game.Level.IsOpenEnded() {
		choices = append(choices, m.watch())
	}
	if game.Level.IsOpenEnded() {
		choices = append(choices, m.friendlyChoices()...)
	}
	return append(choices, leave)
}

// leadWith puts a choice first, if it is among them.
func leadWith(id string, choices []choice) []choice {
	if i := slices.IndexFunc(choices, func(c choice) bool { return c.id == id }); i > 0 {
		return slices.Concat(choices[i:i+1], choices[:i], choices[i+1:])
	}
	return choices
}

// faultDialog shows a script's error over the board. The move that met it was not made.
type faultDialog struct{ panel problemPanel }

func (d *faultDialog) draw(a *App, game *record.Play, others ...choice) {
	problems := diag.List{diag.From(game.Level.Path.String(), game.Fault())}
	if d.panel.showing != problems.String() {
		a.logProblems(problems)
	}
	problem := d.panel.show(problems, game.Level)
	choices := append([]choice{{"continue", kit.Button{Label: i18n.M("Play on"), Icon: "play", Keys: []kit.Key{kit.Escape}}, func() {
		game.ClearFault()
		d.panel = problemPanel{}
	}}}, others...)
	height := d.panel.height(a, problem, min(720, a.Screen.W-16)-44)
	inside := a.Dialog("fault", 720, height+choicesHeight(choices)+90)
	a.Text(a.Say(i18n.M("A script failed, so that move was taken back")), inside.CutTop(44), kit.Type{Size: 21, Bold: true})
	d.panel.draw(a, inside.CutTop(height), problem)
	a.drawChoices(inside.Moved(0, 10), choices)
}
