package app

import (
	"cmp"

	"lianliankan/internal/audio"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/content"
	"lianliankan/internal/live"
	"lianliankan/internal/ui/board"
	"lianliankan/levels"
	"lianliankan/themes"
)

// wardrobe keeps the theme that the screens wear up to date.
type wardrobe struct {
	wanted  outfitKey
	level   *levels.Level
	loading *live.Value[outfit]
	// loads is how many of loading's loads have been taken in.
	loads      int
	worn       outfit
	background board.Background
}

// outfitKey is all that the choice of theme depends on.
type outfitKey struct {
	preferred, forced, named, folder string
	pictures                         int
}

type outfit struct {
	content.Choice
	clips map[audio.Effect]*audio.Clip
}

func (a *App) theme() *themes.Theme { return a.wardrobe.worn.Theme }

// wear asks for the theme that suits a level, or the menus if that is nil, and draws the background.
func (a *App) wear(level *levels.Level, forced string) {
	w := &a.wardrobe
	key := w.wanted
	key.preferred, key.forced = a.Settings.Theme, cmp.Or(forced, a.options.Theme)
	if level == nil {
		key.named, key.folder, key.pictures = "", "", 0
	} else if level != w.level {
		key.named, key.folder, key.pictures = level.Theme, level.Path.Dir().String(), level.Pictures()
	}
	if w.level = level; key != w.wanted || w.loading == nil {
		w.loading.Close()
		w.wanted, w.loads = key, 0
		w.loading = live.Watch(a.live, func(trace *files.Trace) (outfit, diag.List) { return a.loadOutfit(level, key, trace) })
		if !w.loading.Wait(3*moment) && w.worn.Theme == nil {
			w.worn.Choice = a.library.ThemeFor(nil, "", "", nil) // to be seen while a large theme loads
		}
	}
	a.keepTheme()
}

// keepTheme draws the background of the theme that the screen below asked for.
func (a *App) keepTheme() {
	w := &a.wardrobe
	if w.loading == nil {
		a.wear(nil, "")
		return
	}
	if w.loads != w.loading.Loads {
		if next := w.loading.Current; w.loads == 0 || next.Theme != w.worn.Theme {
			a.system.Sound.Replace(next.clips)
			if next.Notice.String() != w.worn.Notice.String() {
				a.tell(next.Notice, "palette")
			}
			w.worn = next
		}
		if w.loads == 0 {
			a.logProblems(w.loading.Problems)
		}
		w.loads = w.loading.Loads
	}
	a.Colors = a.theme().Colors
	w.background.Draw(&a.Frame, a.theme())
	a.notices.report(w.loading.Problems, nil)
}

func (a *App) loadOutfit(level *levels.Level, key outfitKey, trace *files.Trace) (outfit, diag.List) {
	loaded := outfit{a.library.ThemeFor(level, key.preferred, key.forced, trace), map[audio.Effect]*audio.Clip{}}
	problems := loaded.Problems
	for _, effect := range audio.Effects() {
		if sound, replaced := loaded.Theme.Sound(string(effect)); replaced {
			if clip, err := audio.Decode(sound.File, sound.Data); err != nil {
				problems.Add(diag.From(sound.File, err))
			} else {
				loaded.clips[effect] = clip
			}
		}
	}
	return loaded, problems
}
