package app

import (
	"cmp"
	"image"
	"slices"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// themeScreen lets the player choose a theme, also in the middle of a game.
type themeScreen struct {
	scroll   kit.Scroll
	previews themePreviews
}

func (s *themeScreen) close(*App) { s.previews.close() }

// chooseTheme makes a theme the player's own, whatever a level names. With "", each level has its own.
func (a *App) chooseTheme(name string) {
	a.Settings.Theme, a.options.Theme = name, ""
	for _, below := range a.screens {
		if play, playing := below.(*playScreen); playing {
			play.themePicked = true
		}
	}
	a.showTheme(a.themeCache.level)
}

func (s *themeScreen) frame(a *App) {
	a.keepTheme()
	body, corner := a.page(i18n.M("Themes"), 1000)
	if a.Button("new", corner, kit.Button{Label: i18n.M("New"), Icon: "plus", Primary: true, Keys: []kit.Key{"ctrl+n"}, Tip: i18n.M("Make a theme of your own")}) {
		a.later(func() { a.openStudio(themedoc.New()) })
	}
	entries, cards := a.packs().Themes, newGrid(body.W, 330, 218)
	tip := a.Say(i18n.M("To make your own, choose New, or drop photos or a sprite sheet on this window."))
	tipType := kit.Type{Size: 16, Bold: true, Colour: kit.White, Edge: kit.Faded(kit.Black, 0.6)}
	if a.Input.Touch {
		tip = ""
	}
	s.scroll.View(&a.Frame, "cards", body, cards.heightOf(1+len(entries))+a.ParagraphHeight(tip, tipType, body.W)+4, func(r kit.Rect) {
		r.CutTop(4)
		s.ownThemesCard(a, cards.cell(r, 0), entries)
		for i, entry := range entries {
			s.themeCard(a, cards.cell(r, 1+i), entry)
		}
		r.CutTop(cards.heightOf(1 + len(entries)))
		a.Paragraph(tip, &r, tipType)
	})
}

// ownThemesCard is the choice of no one theme. It shows a strip of each that the campaign's chapters have.
func (s *themeScreen) ownThemesCard(a *App, r kit.Rect, entries []content.Entry) {
	inside, chosen := a.card("theme/", r)
	if chosen {
		a.chooseTheme("")
	}
	if !a.Visible(r) {
		return
	}
	foot, size := cardFoot(&inside), sampleSize(a, r)
	names := []string{"fruit", "animals", "mahjong"}
	for i, name := range names {
		if index := slices.IndexFunc(entries, func(entry content.Entry) bool { return entry.Name == name }); index >= 0 {
			a.Clipped(inside.Column(i, len(names), 0), func() { s.drawSample(a, inside, entries[index], size) })
		}
	}
	drawThemeName(a, foot, "", a.Say(i18n.M("Each level's own")))
}

func (s *themeScreen) themeCard(a *App, r kit.Rect, entry content.Entry) {
	inside, chosen := a.card("theme/"+entry.Name, r)
	if chosen {
		a.chooseTheme(entry.Name)
	}
	if !a.Visible(r) {
		return
	}
	foot, name := cardFoot(&inside), entry.Name
	preview := s.drawSample(a, inside, entry, sampleSize(a, r))
	drawStudioButtons(a, &foot, entry)
	if preview != nil {
		name = a.Say(preview.name)
		count, t := a.Say(i18n.N(preview.pictures, "%d picture", "%d pictures", preview.pictures)), kit.Type{Size: 12, Bold: true, Colour: a.Colors.CardText}
		label := inside.Inset(5, 5)
		label = label.CutBottom(20)
		label = label.CutRight(a.Width(count, t) + 14)
		a.Box(label, 10, kit.Faded(a.Colors.Card, 0.92))
		a.Text(count, label, t)
	}
	drawThemeName(a, foot, entry.Name, name)
}

// drawStudioButtons cuts Copy, and Edit where the theme can be saved, off the end of its card's foot.
func drawStudioButtons(a *App, foot *kit.Rect, entry content.Entry) {
	offer := func(id string, label i18n.Message, icon string, asCopy bool) {
		if a.Button(id+"/"+entry.Name, foot.CutRight(78).Moved(4, 0), kit.Button{Label: label, Icon: icon, Primary: !asCopy}) {
			a.later(func() { a.editTheme(entry, asCopy) })
		}
		foot.CutRight(5)
	}
	offer("copy", i18n.M("Copy"), "copy", true)
	if isEditable(entry) {
		offer("edit", i18n.M("Edit"), "pencil", false)
	}
}

func cardFoot(inside *kit.Rect) kit.Rect { return inside.CutBottom(32).Inset(4, 0).Moved(0, 4) }

// sampleSize goes by the card, whose inside moves under the pointer.
func sampleSize(a *App, card kit.Rect) image.Point {
	return image.Pt(max(a.Pixels(card.W-18), 1), max(a.Pixels(card.H-55), 1))
}

// drawSample gives the theme's preview, once it has one.
func (s *themeScreen) drawSample(a *App, r kit.Rect, entry content.Entry, size image.Point) *themePreview {
	a.Box(r, 4, kit.Faded(a.Colors.CardText, 0.2))
	preview, broken := s.previews.get(a, entry, size)
	if preview != nil {
		a.DrawBackdrop(preview.sample, r)
	} else if broken {
		a.Icon("warning", r, 48, a.Colors.Danger)
	}
	return preview
}

// drawThemeName ticks the theme that the player has chosen.
func drawThemeName(a *App, foot kit.Rect, name, label string) {
	chosen := cmp.Or(a.options.Theme, a.Settings.Theme)
	if name == chosen || a.options.Theme != "" && name == a.themeCache.shown.Name {
		tick := foot.CutLeft(32).Centred(26, 26).Moved(-3, 0)
		a.Box(tick, 13, a.Colors.Good)
		a.Icon("check", tick, 16, kit.InkOn(a.Colors.Good))
	}
	a.Text(label, foot, kit.Type{Size: 19, Bold: true, Colour: a.Colors.CardText, Align: kit.Start})
}
