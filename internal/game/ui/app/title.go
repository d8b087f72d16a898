package app

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// titleScreen is the bottom of the stack.
type titleScreen struct{}

func (*titleScreen) frame(a *App) {
	const buttonHeight, gap, logoAspect = 60, 12, kit.LogoAspect
	a.showTheme(nil)
	main := a.mainChoices()
	others := []choice{
		{"themes", kit.Button{Label: i18n.M("Themes"), Icon: "palette"}, func() { a.push(&themeScreen{}) }},
		{"editor", kit.Button{Label: i18n.M("Editor"), Icon: "pencil"}, func() { a.editNamed("") }},
		{"things", kit.Button{Label: i18n.M("My things"), Icon: "folder"}, a.showThings},
		{"records", kit.Button{Label: i18n.M("Records"), Icon: "trophy"}, func() { a.push(&recordScreen{}) }},
		{"settings", kit.Button{Label: i18n.M("Settings"), Icon: "settings"}, func() { a.push(&settingsScreen{}) }},
		commandChoice(helpCommand, func() { a.push(&helpScreen{}) }),
	}
	menuHeight := float64(len(main))*(buttonHeight+gap) + 94
	logoWidth := min(a.Screen.W-24, 560, max(a.Screen.H-menuHeight-50, 60)*logoAspect)
	column := a.Screen.Centred(logoWidth, logoWidth/logoAspect+menuHeight+16).Moved(0, -8)
	a.Logo(column.CutTop(logoWidth / logoAspect))
	column.CutTop(16)
	for i, c := range main {
		c.Primary = i == 0
		row := column.CutTop(buttonHeight).Centred(min(340, a.Screen.W-24), buttonHeight)
		if i < len(main)-1 {
			a.offer(c, row)
		} else {
			a.offer(c, row.Column(0, 2, 10))
			a.offer(choice{"versus", kit.Button{Label: i18n.M("Versus"), Icon: "flag"}, func() { a.push(a.newLobby(raceChoice{})) }}, row.Column(1, 2, 10))
		}
		column.CutTop(gap)
	}
	row := column.Centred(min(float64(len(others))*92, a.Screen.W-24), 76).Moved(0, 4)
	for i, c := range others {
		c.Stacked = true
		a.offer(c, row.Column(i, len(others), min(10, row.W/70)))
	}

	corner := a.Screen.Inset(12, 12)
	corner = corner.CutTop(42)
	if a.system.CanQuit {
		a.offer(choice{"quit", kit.Button{Icon: "quit", Tip: i18n.M("Quit")}, a.quit}, corner.CutRight(46))
		corner.CutRight(8)
	}
	a.offer(a.muteChoice(), corner.CutRight(46))
	other := map[i18n.Language]i18n.Language{i18n.English: i18n.Chinese, i18n.Chinese: i18n.English}[a.Language]
	// The icon alone, since the first Chinese label would load a font before the first frame.
	a.offer(choice{"language", kit.Button{Icon: "globe", Tip: languageName(other)}, func() { a.chooseLanguage(string(other)) }}, corner.CutRight(54).Inset(4, 0).Moved(-4, 0))
}

func (a *App) muteChoice() choice {
	icon := "sound"
	if a.Settings.Muted {
		icon = "mute"
	}
	button := kit.Button{Icon: icon, Tip: i18n.M("Mute"), Keys: []kit.Key{kit.MuteKey}}
	return choice{"mute", button, func() { a.Settings.Muted = !a.Settings.Muted }}
}

func (a *App) mainChoices() []choice {
	var choices []choice
	if games := a.store.Games(); len(games) > 0 {
		title := games[0].Title
		if games[0].Rival != "" { // with the players' names it would not fit
			title = i18n.M("%s (%s)", title, scoreLine(games[0].Wins[0], games[0].Wins[1]))
		}
		button := kit.Button{Label: i18n.M("%s: %s", i18n.M("Continue"), title), Icon: "play"}
		choices = append(choices, choice{"continue", button, func() { a.continueGame(games[0]) }})
	}
	if next, found := a.nextToPlay(); found {
		button := kit.Button{Label: i18n.M("Play"), Icon: "play"}
		if len(choices) > 0 || a.store.Statistics().Cleared > 0 {
			button = kit.Button{Label: a.withLevelName(i18n.M("Next level"), next), Icon: "map"}
		}
		choices = append(choices, choice{"play", button, func() { a.push(a.newPlay(next.Name, nil)) }})
	}
	return append(choices, choice{"levels", kit.Button{Label: i18n.M("Levels"), Icon: "levels"}, func() { a.push(&packScreen{}) }})
}

// withLevelName adds a listed level's name to a label, once the level has loaded.
func (a *App) withLevelName(label i18n.Message, entry content.Entry) i18n.Message {
	if level := a.listedLevel(entry).Current; level != nil {
		return i18n.M("%s: %s", label, level.Name)
	}
	return label
}

// tellError tells of an error, in a file or with "" in none.
func (a *App) tellError(file string, err error) { a.tellProblems(diag.List{diag.From(file, err)}) }

func (a *App) tellProblems(problems diag.List) {
	a.logProblems(problems)
	if len(problems) > 0 {
		a.tell(problems[0].Message(), "warning")
	}
}

// nextToPlay is the first level that the player has not cleared, or else the very first.
func (a *App) nextToPlay() (first content.Entry, found bool) {
	for _, pack := range a.packs().Packs {
		for _, entry := range pack.All() {
			if !a.store.Cleared(entry.Name) && entry.Bundled {
				return entry, true
			}
			if !found && entry.Bundled {
				first, found = entry, true
			}
		}
		if found {
			break
		}
	}
	return first, found
}
