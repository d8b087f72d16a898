package app

import (
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/content"
	"lianliankan/internal/live"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
	"lianliankan/themes"
)

// themeScreen lets the player choose a theme, also in the middle of a game.
type themeScreen struct {
	scroll   kit.Scroll
	previews map[string]*live.Value[*themes.Theme]
}

func (s *themeScreen) close(*App) {
	for _, preview := range s.previews {
		preview.Close()
	}
}

// chooseTheme makes a theme the player's own. A game in progress takes it too, whatever its level names.
func (a *App) chooseTheme(name string) {
	a.Settings.Theme, a.options.Theme = name, ""
	for _, below := range a.screens {
		if play, playing := below.(*playScreen); playing {
			play.theme = name
		}
	}
	a.showTheme(a.themeCache.level, name)
}

func (s *themeScreen) frame(a *App) {
	a.keepTheme()
	body, _ := a.page(i18n.M("Themes"), 1000)
	entries, cards := a.packs().Themes, newGrid(body.W, 330, 218)
	tip := a.Say(i18n.M("To make your own, drop a folder of pictures or a sprite sheet on this window."))
	tipType := kit.Type{Size: 16, Bold: true, Colour: kit.White, Edge: kit.Faded(kit.Black, 0.6)}
	if !a.system.CanQuit {
		tip = "" // a browser has no folder to keep them in
	}
	s.scroll.View(&a.Frame, "cards", body, cards.heightOf(len(entries))+a.ParagraphHeight(tip, tipType, body.W)+4, func(r kit.Rect) {
		r.CutTop(4)
		for i, entry := range entries {
			s.themeCard(a, cards.cell(r, i), entry)
		}
		r.CutTop(cards.heightOf(len(entries)))
		a.Paragraph(tip, &r, tipType)
	})
}

func (s *themeScreen) preview(a *App, entry content.Entry) *live.Value[*themes.Theme] {
	key := entry.Path.String()
	if s.previews[key] == nil {
		if s.previews == nil {
			s.previews = map[string]*live.Value[*themes.Theme]{}
		}
		s.previews[key] = live.Watch(a.live, func(trace *files.Trace) (*themes.Theme, diag.List) { return a.library.LoadTheme(entry, trace) })
	}
	return s.previews[key]
}

func (s *themeScreen) themeCard(a *App, r kit.Rect, entry content.Entry) {
	inside, chosen := a.card("theme/"+entry.Name, r)
	if chosen {
		a.chooseTheme(entry.Name)
	}
	if !a.Visible(r) {
		return
	}
	preview := s.preview(a, entry)
	theme, foot, name := preview.Current, inside.CutBottom(32).Inset(4, 0).Moved(0, 4), entry.Name
	a.Box(inside, 4, kit.Faded(kit.Brown, 0.2))
	if theme != nil {
		name = a.Say(theme.Name)
		board.DrawSample(&a.Frame, inside, theme)
		count := a.Say(i18n.N(theme.Count(), "%d picture", "%d pictures", theme.Count()))
		a.Text(count, foot.CutRight(100), kit.Type{Size: 13, Colour: kit.Faded(kit.Brown, 0.85), Align: kit.End})
	} else if preview.Problems.HasErrors() {
		a.Icon("warning", inside, 48, kit.Danger)
	}
	if entry.Name == a.themeCache.shown.Name {
		tick := foot.CutLeft(32).Centred(26, 26).Moved(-3, 0)
		a.Box(tick, 13, kit.Good)
		a.Icon("check", tick, 16, kit.White)
	}
	a.Text(name, foot, kit.Type{Size: 19, Bold: true, Colour: kit.Brown, Align: kit.Start})
}
