package app

import (
	"fmt"
	"slices"

	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/sharing"
	"lianliankan/internal/i18n"
)

type settingsScreen struct {
	list kit.List
	// refusal says why a site's address was not taken.
	refusal i18n.Message
}

var (
	languageChoices = []string{"", string(i18n.English), string(i18n.Chinese)}
	speedChoices    = []float64{0.5, 0.75, 1, 1.5, 2, 3}
)

func languageName(language i18n.Language) i18n.Message {
	switch language {
	case i18n.English:
		return i18n.Raw("English")
	case i18n.Chinese:
		return i18n.Raw("简体中文")
	}
	return i18n.M("As the system")
}

func (a *App) chooseLanguage(code string) {
	if a.options.Link != nil && a.options.Language != "" {
		a.Settings.DeclinedLanguage = a.options.Language
	}
	a.Settings.Language, a.options.Language = code, ""
}

func (s *settingsScreen) frame(a *App) {
	const rowHeight = 48
	a.keepTheme()
	body, _ := a.page(i18n.M("Settings"), 640)
	panel := body.Inset(0, 8)
	panel = panel.CutTop(min(panel.H-4, s.list.Height+32))
	a.Panel(panel, 20)
	settings := &a.Settings
	s.list.Rows(&a.Frame, "form", panel.Inset(20, 8), func(r *kit.Rect) {
		row := func() kit.Rect { return r.CutTop(rowHeight).Inset(0, 3) }
		language := max(slices.Index(languageChoices, settings.Language), 0)
		if step := a.Stepper("language", row(), i18n.M("Language"), languageName(i18n.Language(languageChoices[language]))); step != 0 {
			a.chooseLanguage(languageChoices[kit.Cycle(language, step, len(languageChoices))])
		}
		if a.Slider("effects", row(), i18n.M("Sound effects"), &settings.Effects) {
			a.play(audio.Link)
		}
		a.Slider("music", row(), i18n.M("Music"), &settings.Music)
		a.Toggle("mute", row(), i18n.M("Mute"), &settings.Muted)
		a.Toggle("speak", row(), i18n.M("Speak words"), &settings.SpeakWords)
		a.Toggle("fullscreen", row(), i18n.M("Full screen"), &settings.Fullscreen)
		a.Toggle("motion", row(), i18n.M("Reduce motion"), &settings.ReducedMotion)
		if step := a.Stepper("speed", row(), i18n.M("Animation speed"), i18n.Raw(fmt.Sprintf("%g×", settings.AnimationSpeed))); step != 0 {
			speed, _ := slices.BinarySearch(speedChoices, settings.AnimationSpeed)
			settings.AnimationSpeed = speedChoices[kit.Cycle(speed, step, len(speedChoices))]
		}
		a.Toggle("equal", row(), i18n.M("Highlight matching tiles"), &settings.HighlightEqual)
		a.Toggle("lost", row(), i18n.M("Tell me when a board cannot be won"), &settings.LostNotice)
		a.Toggle("untimed", row(), i18n.M("No time limits (separate records)"), &settings.NoTimeLimits)
		if a.system.Device.Site == "" {
			field := a.FormRow("site/row", row(), i18n.M("Site for links"), kit.Use{}, 340).Inset(0, 5)
			if site, changed := sharing.SiteField(&a.Frame, field, settings.Site, &s.refusal); changed {
				settings.Site = site
			}
			a.Refusal(r, s.refusal)
		}
	})
}
