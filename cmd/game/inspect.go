package main

import (
	"context"
	"image"
	"slices"
	"strings"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/fonts"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/scripting"
	"lianliankan/themes"
)

// inspector finds all that is wrong with a level, theme, plugin or pack.
type inspector struct {
	library *content.Library
	deals   int
	timeout time.Duration
}

type finding struct {
	problems diag.List
	// theme is set for a theme that loads.
	theme *themes.Theme
	// notes say how a level's word list was read.
	notes []i18n.Message
	// proof is set for a level that loads.
	proof *levels.Report
}

func (in inspector) inspect(ctx context.Context, item content.Item, trace *files.Trace) finding {
	switch item.Kind {
	case content.LevelItem:
		return in.level(ctx, item.Entry, trace)
	case content.ThemeItem:
		return in.theme(item.Entry, trace)
	case content.PluginItem:
		problems := levels.CheckPlugin(item.Path.Traced(trace))
		if plugin, _ := levels.OpenPlugin(item.Path, nil); plugin != nil && !problems.HasErrors() {
			problems = slices.Concat(problems, content.CheckArt(plugin), checkSounds(plugin))
		}
		return finding{problems: problems}
	}
	return finding{problems: item.Problems}
}

func (in inspector) level(ctx context.Context, entry content.Entry, trace *files.Trace) finding {
	level, problems := in.library.LoadLevel(entry, trace)
	if level == nil {
		return finding{problems: problems}
	}
	theme, unfit := in.themeOf(level, trace)
	options := levels.CheckOptions{Deals: in.deals}
	if theme != nil {
		options.ThemeHas = func(mark string) bool {
			_, has := theme.Mark(mark, image.Pt(1, 1))
			return has
		}
	}
	ctx, cancel := context.WithTimeout(ctx, in.timeout)
	defer cancel()
	proof := level.Examine(ctx, options)
	problems.Add(proof.Problems...)
	problems.Add(unfit...)
	problems.Add(checkSounds(level.Plugins()...)...)
	for _, shown := range []struct{ key, text string }{
		{"name", inBoth(level.Name)}, {"intro", inBoth(level.Intro)}, {"turned_intro", inBoth(level.TurnedIntro)}, {"pairs", strings.Join(level.Words, " ")},
	} {
		problems.Add(undrawable(level.Path.String(), level.Line(shown.key), shown.text)...)
	}
	found := finding{problems: problems.Sorted(), proof: &proof}
	if level.Lesson != nil {
		found.notes = level.Lesson.Notes
	}
	return found
}

// checkSounds reports the plugins' sounds that the game cannot play. In play, such a sound is only silent.
func checkSounds(plugins ...*scripting.Plugin) (problems diag.List) {
	for _, plugin := range plugins {
		for _, asset := range plugin.Sounds {
			data, _ := plugin.ReadAsset(asset) // loading has read it
			if _, err := audio.Decode(asset.Path, data); err != nil {
				problems.Add(plugin.AssetProblem(asset, err))
			}
		}
	}
	return problems
}

func inBoth(text i18n.Message) string { return text.In(i18n.English) + text.In(i18n.Chinese) }

func undrawable(file string, line int, text string) (problems diag.List) {
	const mostListed = 5
	missing := fonts.Missing(text)
	for _, r := range missing[:min(len(missing), mostListed)] {
		problems.Warn(file, line, i18n.M("no font on this computer has the character %s (U+%04X)", diag.Quote(string(r)), r), i18n.M("install a font that has it, or use another character"))
	}
	return problems
}

// themeOf checks that there is a theme to show the level, and gives the one that it names.
func (in inspector) themeOf(level *levels.Level, trace *files.Trace) (theme *themes.Theme, problems diag.List) {
	file, needed := level.Path.String(), level.Pictures()
	if level.Theme == "" {
		if most := in.library.ThemeFor(level, "", "", nil).Theme.Count(); most < needed {
			problems.Warn(file, level.Line("pictures"), i18n.M("the level needs %d pictures and no bundled theme has more than %d, so the rest are numbered", needed, most),
				i18n.M("use fewer pictures, or name a theme that has enough"))
		}
		return nil, problems
	}
	entry, err := in.library.ThemeOf(level, trace)
	if err != nil {
		return nil, diag.List{diag.From(file, err)}
	}
	theme, broken := in.library.LoadTheme(entry, trace)
	if theme == nil {
		return nil, slices.DeleteFunc(broken, func(p diag.Problem) bool { return p.Severity == diag.Warning })
	}
	if theme.Count() < needed {
		problems.Error(file, level.Line("theme"), i18n.M("the level needs %d pictures, but the theme %s has %d", needed, diag.Quote(level.Theme), theme.Count()),
			i18n.M("use fewer pictures, or name a theme that has enough"))
	}
	return theme, problems
}

func (in inspector) theme(entry content.Entry, trace *files.Trace) finding {
	theme, problems := in.library.LoadTheme(entry, trace)
	if theme == nil {
		return finding{problems: problems}
	}
	problems.Add(themes.Check(theme)...)
	_, unplayable := audio.ClipsOf(theme)
	problems.Add(unplayable...)
	problems.Add(undrawable(entry.Path.String(), 0, inBoth(theme.Name))...)
	return finding{problems: problems, theme: theme}
}
