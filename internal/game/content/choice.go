package content

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Choice is the theme to show, and why it is not the one asked for, if it is not.
type Choice struct {
	Entry
	// Theme is never nil.
	Theme  *themes.Theme
	Notice i18n.Message
	// Problems has an error if a theme that was asked for cannot be loaded.
	Problems diag.List
}

// ThemeFor picks the first that loads of the forced theme, the player's chosen one, the level's
// own and the default. If that has too few pictures for the level, which may be nil, the
// level's own or a bundled theme with enough takes its place.
func (l *Library) ThemeFor(level *levels.Level, chosen, forced string, trace *files.Trace) Choice {
	var choice Choice
	try := func(entry Entry, err error) {
		if err != nil {
			choice.Problems.Add(diag.From("", err))
			return
		}
		theme, problems := l.openTheme(entry, trace)
		choice.Entry, choice.Theme = entry, theme
		choice.Problems.Add(problems...)
	}
	if forced != "" {
		try(l.FindTheme(forced, trace))
	}
	hasOwn := level != nil && level.Theme != ""
	if level != nil && level.Lesson != nil && level.Pictures() > 0 {
		chosen = "" // its pictures stand for words, and another theme's would mean other things
	}
	if choice.Theme == nil && chosen != "" {
		// A remembered theme that has since been deleted is no file's mistake.
		if entry, err := l.FindTheme(chosen, trace); err == nil {
			try(entry, nil)
		} else {
			choice.Notice = i18n.M("The theme %s was not found.", diag.Quote(chosen))
		}
		if choice.Theme != nil && hasOwn {
			choice.Notice = l.remindOfOwnTheme(level, choice.Entry)
		}
	}
	if choice.Theme == nil && hasOwn {
		try(l.ThemeOf(level, trace))
	}
	if choice.Theme == nil {
		try(l.FindTheme(themes.Default, trace))
	}
	if choice.Theme == nil {
		try(bundledTheme(themes.Default), nil)
	}
	if level != nil && choice.Theme.Count() < level.Pictures() {
		l.enlarge(&choice, level, trace)
	}
	return choice
}

// remindOfOwnTheme tells of pictures that were made for a level, and that the player's choice hides.
func (l *Library) remindOfOwnTheme(level *levels.Level, shown Entry) i18n.Message {
	if own, err := l.ThemeOf(level, nil); err != nil || own.Bundled || own.Name == shown.Name {
		return i18n.Message{}
	}
	return i18n.M("This level comes with a theme. To see it, choose “Each level's own” in Themes.")
}

func bundledTheme(name string) Entry {
	return Entry{Name: name, Path: bundledThemes.Join(name), Bundled: true}
}

// enlarge swaps in a theme with enough pictures, or failing that the one with most.
func (l *Library) enlarge(choice *Choice, level *levels.Level, trace *files.Trace) {
	small, needed := choice.Theme, level.Pictures()
	if entry, own := l.ownTheme(level, trace); own != nil && own.Count() >= needed {
		choice.Entry, choice.Theme = entry, own
	} else if entry, theme := l.roomiest(needed, trace); theme.Count() > small.Count() {
		choice.Entry, choice.Theme = entry, theme
	}
	if choice.Theme.Count() >= needed {
		choice.Notice = i18n.M("This level needs %d pictures and %s has %d, so it uses %s.", needed, small.Name, small.Count(), choice.Theme.Name)
	} else {
		choice.Notice = i18n.M("This level needs %d pictures and %s has %d, so the rest are numbered.", needed, choice.Theme.Name, choice.Theme.Count())
	}
}

// ownTheme gives nil unless the level names a theme that loads.
func (l *Library) ownTheme(level *levels.Level, trace *files.Trace) (Entry, *themes.Theme) {
	if level.Theme == "" {
		return Entry{}, nil
	}
	entry, err := l.ThemeOf(level, trace)
	if err != nil {
		return entry, nil
	}
	theme, _ := l.openTheme(entry, trace)
	return entry, theme
}

// roomiest gives the first bundled theme with enough pictures, or else the one with most.
// A root's version of a bundled theme counts in its place, if it is large enough.
func (l *Library) roomiest(needed int, trace *files.Trace) (best Entry, largest *themes.Theme) {
	candidates := []string{themes.Default}
	for _, p := range bundledThemes.List() {
		if !slices.Contains(candidates, p.Base()) {
			candidates = append(candidates, p.Base())
		}
	}
	for _, name := range candidates {
		entry := bundledTheme(name)
		if theme, _ := l.LoadTheme(entry, nil); theme != nil && (largest == nil || theme.Count() > largest.Count()) {
			best, largest = entry, theme
			if theme.Count() >= needed {
				break
			}
		}
	}
	if entry, err := l.FindTheme(best.Name, trace); err == nil {
		if theme, _ := l.LoadTheme(entry, trace); theme != nil && theme.Count() >= min(needed, largest.Count()) {
			return entry, theme
		}
	}
	return best, largest
}

// ThemeOf finds the theme that a level names: beside it, in its pack, or by name in the roots.
// A level cannot name one by a path from the working folder. The error is a diag.Problem.
func (l *Library) ThemeOf(level *levels.Level, trace *files.Trace) (Entry, error) {
	name, file := level.Theme, level.Path.Traced(trace)
	fail := func(cause, fix i18n.Message) (Entry, error) {
		return Entry{}, diag.New(file.String(), level.Line("theme"), cause, fix)
	}
	if filepath.IsAbs(name) || strings.IndexAny(name, `/\`) == 0 || strings.Index(name, ":") == 1 {
		return fail(i18n.M("%s is a full path, which other computers will not have", diag.Quote(name)), i18n.M("put the theme beside the level, and give its name"))
	}
	beside := file.Dir().Join(name)
	if beside.Escapes() {
		return fail(i18n.M("the theme %s is outside the pack", diag.Quote(name)), beside.SuggestSibling())
	}
	catalog := l.Scan(nil)
	known := names(catalog.Themes)
	for _, dir := range surroundings(file) {
		for _, p := range []files.Path{dir.Join(name), dir.Join(themesFolder).Join(name)} {
			if theme, found := l.themeAt(p); found {
				return catalog.themeEntry(theme), nil
			}
		}
		for _, p := range dir.Traced(nil).Join(themesFolder).List() {
			known = append(known, p.Base())
		}
	}
	if matches := catalog.match(catalog.Themes, name); len(matches) == 1 {
		l.traceThemeOverrides(matches[0].Name, trace)
		return matches[0], nil
	}
	l.Scan(trace)
	for _, p := range file.Traced(nil).Dir().List() {
		if themes.IsTheme(p) {
			known = append(known, p.Base())
		}
	}
	slices.Sort(known)
	return fail(i18n.M("there is no theme called %s", diag.Quote(name)), diag.Suggest(path.Base(name), slices.Compact(known)))
}

// themeEntry gives a theme the name that it has in the catalog, if it is there.
func (c *Catalog) themeEntry(theme files.Path) Entry {
	entry := Entry{Name: theme.Absolute(), Path: theme.Traced(nil)}
	for _, known := range c.Themes {
		if !known.Bundled && known.Path.Absolute() == theme.Absolute() {
			entry.Name = known.Name
		}
	}
	return entry
}
