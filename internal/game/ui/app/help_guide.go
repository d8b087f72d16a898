package app

import (
	"slices"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/reader"
	"lianliankan/internal/i18n"
)

// guideScreen shows a guide, over the buttons that start what it teaches.
type guideScreen struct {
	topic guide.Topic
	// language is the page's. It can change in a screen that the guide has led to.
	language i18n.Language
	page     reader.Page
	// over is the title, the game or the editor that the reader came from.
	over screen
}

// guideOpener is for an editor, whose work waits under the guide.
func (a *App) guideOpener(topic guide.Topic) func() {
	return func() { a.later(func() { a.push(a.newGuide(topic, a.top())) }) }
}

func (a *App) newGuide(topic guide.Topic, over screen) *guideScreen {
	try := func(fileName, text string) {
		a.later(func() {
			remix, err := a.library.RemixTree(content.Tree{fileName: []byte(text)}, fileName)
			a.openRemix(remix, err, nil, "")
		})
	}
	return &guideScreen{topic: topic, over: over, page: reader.Page{Try: try, Tell: a.remark}}
}

func (s *guideScreen) frame(a *App) {
	const buttonHeight, buttonWidth = 52, 280
	if s.language != a.Language {
		s.language, s.page.Guide = a.Language, s.topic.Read(a.Language)
	}
	a.keepTheme()
	// On a phone the title needs the corner too, which other pages keep for a button.
	body, corner := a.page(i18n.Message{}, 760)
	a.Text(s.page.Guide.Title, kit.Rect{Y: corner.Y, W: a.Screen.W, H: corner.H}.Inset(76, 0), headingType)
	body.CutBottom(10)
	foot, starts := body.CutBottom(buttonHeight), s.starts(a)
	foot = foot.Centred(min(foot.W, buttonWidth*float64(len(starts))), foot.H)
	for i, start := range starts {
		start.Primary = i == 0
		a.offer(start, foot.Column(i, len(starts), 10))
	}
	panel := body.Inset(0, 6).Moved(0, -3)
	a.SolidPanel(panel, 20)
	s.page.Draw(&a.Frame, panel.Inset(20, 6))
	a.notices.area = kit.Rect{X: panel.X + 10, Y: panel.Bottom() - 46, W: panel.W - 20, H: 36}
}

// starts are the ways from a guide to doing what it says.
func (s *guideScreen) starts(a *App) []choice {
	start := func(label i18n.Message, icon string, do func()) choice {
		return choice{"start", kit.Button{Label: label, Icon: icon}, do}
	}
	switch s.over.(type) {
	case *editScreen, *listScreen, *studioScreen:
		return []choice{start(i18n.M("Back to your work"), "pencil", a.pop)}
	}
	switch s.topic {
	case guide.Themes:
		return []choice{start(i18n.M("Open the studio"), "palette", func() { a.openStudio(themedoc.New()) })}
	case guide.Words:
		return []choice{start(i18n.M("New list"), "plus", func() { a.editList(nil) })}
	case guide.Levels:
		starts := []choice{start(i18n.M("Open the editor"), "pencil", a.goToEditor)}
		if game, playing := s.over.(*playScreen); playing && game.purpose == forPlay {
			starts = append(starts, playMenus{a, game}.remix())
		}
		return starts
	case guide.Playing:
	}
	if _, atTitle := s.over.(*titleScreen); !atTitle {
		return []choice{start(i18n.M("Back to the game"), "play", func() { a.popTo(s.over) })}
	}
	// As on the title screen: the game that was left, or else the next level.
	first := a.mainChoices()[0]
	return []choice{start(first.Label, first.Icon, func() {
		a.popTo(s.over)
		first.do()
	})}
}

// goToEditor goes back from a playtest to its editor, and otherwise starts a new level.
func (a *App) goToEditor() {
	for _, each := range slices.Backward(a.screens) {
		if _, isEditor := each.(*editScreen); isEditor {
			a.popTo(each)
			return
		}
		if work, edits := each.(unsavedWork); edits && work.Unsaved() {
			break
		}
	}
	a.editNamed("")
}
