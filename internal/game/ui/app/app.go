// Package app is the game's screens. It turns one kit.Input into one list of ops, and
// needs no window, so tests can play it.
package app

import (
	"fmt"
	"io"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Options say what to start on.
type Options struct {
	Content content.Options
	// Level is a level, a pack or a zip; "" is the title screen.
	Level string
	// Challenge, if not "", is the file of one to open.
	Challenge string
	// Seed, if not nil, is that of the first deal.
	Seed *uint64
	// Theme is used in place of the player's and the levels' own.
	Theme string
	// Language overrides the player's setting.
	Language string
	// Edit opens Level in the editor; "" is then a new level.
	Edit bool
	// Link is nil but in a browser.
	Link *Link
	// Stderr hears of reloads and problems, and of what scripts print.
	Stderr io.Writer
}

// System is what the app is given of the machine.
type System struct {
	Language i18n.Language
	// Sound may be nil, for silence.
	Sound *audio.Player
	// Seed gives a new seed for each deal.
	Seed func() uint64
	// Speak says a word in a language, at a volume from 0 to 1. It may be nil.
	Speak func(text, language string, volume float64)
	// CanQuit is false in a browser.
	CanQuit bool
	// Device brings files in and hands them out.
	Device transfer.Device
	// OpenText shows a file in the system's text editor. It is nil where there is none.
	OpenText func(path string) error
}

// App is the whole game.
type App struct {
	kit.Frame
	// Settings are the player's. The window follows those that concern it.
	Settings profile.Settings
	// Done is set once the player has quit.
	Done bool
	// FrameTime is how long the window took over its last drawn frame, for the author's overlay.
	FrameTime time.Duration

	options    Options
	system     System
	library    *content.Library
	store      *profile.Store
	stored     profile.Settings
	live       *live.Set
	catalog    *live.Value[*content.Catalog]
	listed     map[string]*live.Value[*levels.Level]
	themeCache themeCache
	screens    []screen
	action     func()
	notices    notices
	transfer   *transfer.Transfer
	imports    imports
	logged     map[string]float64
	// refreshedAt is when the store last looked for the work of other copies.
	refreshedAt float64
	framesDone  int
}

// screen is one page of the game. Only the top one of the stack is shown.
type screen interface {
	frame(a *App)
}

// closer is a screen with something to save or release when it leaves the stack.
type closer interface {
	close(a *App)
}

// New opens the content and the player's files. Close it when done.
func New(options Options, system System) *App {
	a := &App{
		options: options, system: system, library: content.Open(options.Content), store: profile.Open(options.Content.Data),
		live: live.NewSet(options.Content.Roots()...), listed: map[string]*live.Value[*levels.Level]{}, logged: map[string]float64{},
	}
	a.Settings = a.store.Settings()
	a.stored = a.Settings
	if options.Link != nil && options.Language == a.Settings.DeclinedLanguage {
		a.options.Language = ""
	}
	a.applySettings()
	a.Clicked = func() { a.play(audio.Button) }
	a.transfer = transfer.New(&a.Frame, system.Device, a.remarkAtLength)
	a.live.Reloaded = a.reloaded
	a.mountLinked()
	a.catalog = live.Watch(a.live, func(trace *files.Trace) (*content.Catalog, diag.List) { return a.library.Scan(trace), nil })
	a.catalog.Same = (*content.Catalog).Same // the player's own files come and go in a watched folder
	a.screens = []screen{&titleScreen{}}
	return a
}

// Close saves the game in progress, and waits for the files to be written.
func (a *App) Close() {
	for len(a.screens) > 0 {
		a.pop()
	}
	a.store.SetSettings(a.Settings)
	a.live.Close()
	themes.StopCaching()
	a.store.Flush()
	a.imports.finish()
}

// Update runs one frame. Afterwards Ops holds what to draw.
func (a *App) Update(input kit.Input) {
	starting := a.Input.Date.IsZero()
	a.Begin(input)
	if starting {
		a.start()
	}
	a.live.Update()
	a.followOtherCopies()
	if a.PressedAnywhere("f11", "alt+enter") {
		a.Settings.Fullscreen = !a.Settings.Fullscreen
	}
	if a.PressedAnywhere(kit.MuteKey) {
		a.Settings.Muted = !a.Settings.Muted
	}
	a.takeDrops()
	for _, notice := range append(a.store.Notices(), a.live.Notices()...) {
		a.tell(notice, "warning")
		a.log(a.Say(notice))
	}
	a.transfer.HoldKeys()
	top := a.top()
	a.Layer(layerOf(top))
	top.frame(a)
	if act := a.action; act != nil && a.top() == top {
		act()
	}
	a.action = nil
	a.transfer.Draw()
	a.notices.draw(a)
	a.End()
	a.framesDone++
	if input.Closing || a.PressedAnywhere("ctrl+q") {
		a.quit()
	}
	a.applySettings()
	// A slider is saved when it is let go, not at each notch.
	if a.Settings != a.stored && !input.Left.Down {
		a.store.SetSettings(a.Settings)
		a.stored = a.Settings
	}
}

// followOtherCopies looks for their progress once a second.
func (a *App) followOtherCopies() {
	if a.Now-a.refreshedAt >= 1 {
		a.refreshedAt = a.Now
		a.store.Refresh()
	}
}

func (a *App) start() {
	if a.options.Link != nil {
		a.followLink(a.options.Link)
		return
	}
	if name := a.options.Level; a.options.Edit {
		a.editNamed(name)
	} else if name != "" {
		a.open(name, a.options.Seed)
	} else if a.options.Challenge != "" {
		a.openChallengeFile(a.options.Challenge)
	}
}

// open shows the level or the pack of a name or a path.
func (a *App) open(name string, seed *uint64) {
	if _, err := a.library.FindLevel(name, nil); err != nil {
		if pack, err := a.library.FindPack(name, nil); err == nil {
			a.push(&packScreen{name: pack.Name, found: pack})
			return
		}
	}
	a.push(a.newPlay(name, seed))
}

func (a *App) quit() { a.Done = a.system.CanQuit && !a.editorHoldsQuit() }

func (a *App) applySettings() {
	settings := a.Settings
	switch {
	case a.options.Language != "":
		a.Language = i18n.Match(a.options.Language)
	case settings.Language != "":
		a.Language = i18n.Match(settings.Language)
	default:
		a.Language = a.system.Language
	}
	a.Still = settings.ReducedMotion
	if settings.Muted {
		settings.Effects, settings.Music = 0, 0
	}
	a.system.Sound.SetVolumes(settings.Effects, settings.Music)
}

func (a *App) play(effect audio.Effect) { a.system.Sound.Play(effect, 0) }

// later acts once the screen has finished its frame, so that nothing is taken from under
// it. Of two inputs in one frame, the first counts.
func (a *App) later(action func()) {
	if a.action == nil {
		a.action = action
	}
}

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

// layerOf names a screen's layer, under which the focus is remembered.
func layerOf(s screen) string { return fmt.Sprintf("%T %p", s, s) }

func (a *App) push(s screen) {
	if covered, saves := a.top().(suspender); saves {
		covered.suspend(a)
	}
	a.screens = append(a.screens, s)
}

func (a *App) pop() {
	top := a.top()
	a.screens = a.screens[:len(a.screens)-1]
	a.ForgetFocus(layerOf(top))
	if c, closes := top.(closer); closes {
		c.close(a)
	}
}

// replace puts a screen in place of the top one.
func (a *App) replace(s screen) {
	a.pop()
	a.push(s)
}

// popTo closes the screens that lie over one.
func (a *App) popTo(s screen) {
	for a.top() != s {
		a.pop()
	}
}
