package app

import (
	"path/filepath"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/themes"
)

// themeCache keeps the theme that the screens show up to date.
type themeCache struct {
	wanted  themeKey
	level   *levels.Level
	loading *live.Value[loadedTheme]
	// loads is how many of loading's loads have been taken in.
	loads      int
	shown      loadedTheme
	background board.Background
	// unreadable is how many damaged photos of the shown theme have been told of.
	unreadable int
}

// themeKey is all that the choice of theme depends on.
type themeKey struct {
	chosen, forced, named, folder string
	pictures                      int
}

type loadedTheme struct {
	content.Choice
	clips map[audio.Effect]*audio.Clip
}

func (a *App) theme() *themes.Theme { return a.themeCache.shown.Theme }

// showTheme asks for the theme that suits a level, or the menus if that is nil, and draws the background.
func (a *App) showTheme(level *levels.Level) { a.showChosenTheme(level, a.Settings.Theme) }

// showOwnTheme is showTheme for a level's author, who must see the theme that it names.
func (a *App) showOwnTheme(level *levels.Level) {
	if level != nil && level.Theme != "" {
		a.showChosenTheme(level, "")
	} else {
		a.showTheme(level)
	}
}

func (a *App) showChosenTheme(level *levels.Level, chosen string) {
	c := &a.themeCache
	key := c.wanted
	key.chosen, key.forced = chosen, a.options.Theme
	if level == nil {
		key.named, key.folder, key.pictures = "", "", 0
	} else if level != c.level {
		key.named, key.folder, key.pictures = level.Theme, level.Path.Dir().String(), level.Pictures()
	}
	c.level = level
	if key != c.wanted || c.loading == nil {
		c.loading.Close()
		c.wanted, c.loads = key, 0
		c.loading = live.Watch(a.live, func(trace *files.Trace) (loadedTheme, diag.List) { return a.loadTheme(level, key, trace) })
		if !c.loading.Wait(3*moment) && c.shown.Theme == nil {
			c.shown.Choice = a.library.ThemeFor(nil, "", "", nil) // to be seen while a large theme loads
		}
	}
	a.keepTheme()
}

// keepTheme draws the background of the theme that the screen below asked for.
func (a *App) keepTheme() {
	c := &a.themeCache
	if c.loading == nil {
		a.showTheme(nil)
		return
	}
	if c.loads != c.loading.Loads {
		if next := c.loading.Current; c.loads == 0 || next.Theme != c.shown.Theme {
			a.system.Sound.Replace(next.clips)
			if next.Notice.String() != c.shown.Notice.String() {
				a.tell(next.Notice, "palette")
			}
			c.shown, c.unreadable = next, 0
			next.Theme.FillCache()
		}
		if c.loads == 0 {
			a.logProblems(c.loading.Problems)
		}
		c.loads = c.loading.Loads
	}
	if damaged := a.theme().Unreadable(); len(damaged) > c.unreadable {
		c.unreadable = len(damaged)
		a.logProblems(damaged)
		a.tell(i18n.N(len(damaged), "%s cannot be read, so another picture stands in for it.", "%s and other files cannot be read, so other pictures stand in for them.", filepath.Base(damaged[0].File)), "warning")
	}
	a.SetTheme(a.theme())
	c.background.Draw(&a.Frame, a.theme())
	a.notices.report(c.loading.Problems, nil)
}

func (a *App) loadTheme(level *levels.Level, key themeKey, trace *files.Trace) (loadedTheme, diag.List) {
	choice := a.library.ThemeFor(level, key.chosen, key.forced, trace)
	clips, unplayable := audio.ClipsOf(choice.Theme)
	for i := range unplayable {
		unplayable[i].Severity = diag.Warning // the game's own sound takes its place
	}
	return loadedTheme{choice, clips}, slices.Concat(choice.Problems, unplayable)
}
