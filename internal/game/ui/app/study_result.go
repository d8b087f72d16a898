package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/listedit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
)

const (
	standingHeight = 34
	missedHeight   = 48
)

// hasMore reports whether the list is longer than one game of it.
func (s *study) hasMore() bool {
	return s.level != nil && !s.practice && s.standing.Total > len(s.pairs)
}

// resultHeight is as much of a room as drawResult can use. On a low screen, the missed words come first.
func (s *study) resultHeight(room float64) (height float64) {
	if len(s.missed) > 0 && missedHeight <= room {
		height += missedHeight
	}
	if s.hasMore() && height+standingHeight <= room {
		height += standingHeight
	}
	return height
}

// drawResult shows, in a result, how much of the list is covered and what was missed.
func (s *study) drawResult(a *App, r kit.Rect) {
	if s.hasMore() && r.H > 0 && r.H != missedHeight {
		row, t := r.CutTop(standingHeight).Inset(4, 0).Moved(0, -4), kit.Type{Size: 14, Bold: true, Align: kit.End}
		text := a.Say(i18n.M("%d of %d words", s.standing.Covered, s.standing.Total))
		if s.standing.Section != "" {
			text = a.Say(i18n.M("%s · next: %s", text, s.standing.Section))
		}
		a.Text(text, row.CutRight(min(a.Width(text, t)+12, row.W*0.7)), t)
		a.Meter(row.Centred(row.W, 12), float64(s.standing.Covered)/float64(s.standing.Total), a.Colors.Good)
	}
	if r.H < missedHeight {
		return
	}
	var words []string
	for _, miss := range s.missed {
		words = append(words, strings.Join(slices.DeleteFunc(miss.Words[:], wordlist.IsPicture), " "))
	}
	r = r.CutTop(missedHeight - 6)
	a.Well(r, 10)
	t := kit.Type{Size: 14.5}
	lines := a.Wrap(a.Say(i18n.M("To look at again: %s", strings.Join(words, " · "))), t, r.W-30)
	if len(lines) > 2 {
		lines = []string{lines[0], lines[1] + " …"}
	}
	for i, line := range lines {
		a.Text(line, r.Inset(8, 2).Row(i, len(lines), 0), t)
	}
}

// withStudyChoices leads on to the next round, and offers the missed words.
func (m playMenus) withStudyChoices(choices []choice) []choice {
	a, s := m.a, &m.s.study
	if s.level == nil || m.s.purpose == forDemonstration {
		return choices
	}
	take := func(id string) (taken []choice) {
		if i := slices.IndexFunc(choices, func(c choice) bool { return c.id == id }); i >= 0 {
			taken = []choice{choices[i]}
			choices = slices.Delete(choices, i, i+1)
		}
		return taken
	}
	won := m.s.game.State().Outcome().Status == engine.Won
	var first, missed []choice
	switch {
	case s.practice && won:
		first = take("leave")
		first[0].Label, first[0].Icon = i18n.M("Back"), "back"
	case s.hasMore() && won && s.standing.Covered < s.standing.Total && hasOtherDeals(m.s.dealer.level, a.Input.Date):
		first = take(newDealCommand.ID)
		first[0].Label, first[0].Icon = i18n.M("Next round"), "next"
	default:
		first = take(choices[0].id)
	}
	if len(s.missed) > 0 {
		screen := &missedScreen{study: s, list: m.s.dealer.level, purpose: m.s.purpose}
		missed = []choice{
			{"practise", kit.Button{Label: i18n.M("Play just these"), Icon: "restart"}, func() { screen.practise(a) }},
			{"missed", kit.Button{Label: i18n.M("Missed words"), Icon: "book"}, func() { a.push(screen) }},
		}
		if won && len(choices) > 2 {
			take(sameDealCommand.ID)
		}
	}
	return slices.Concat(first, missed, choices)
}

// missedScreen lists the words that a game's player paired wrongly.
type missedScreen struct {
	study   *study
	list    *levels.Level
	purpose purpose

	look   board.Look
	scroll kit.Scroll
}

// level has only the missed words, on a free board. It lies where their pictures and sounds are.
func (s *missedScreen) level(a *App) (*levels.Level, diag.List) {
	var rows []listdoc.Row
	for _, miss := range s.study.missed {
		rows = append(rows, listdoc.Row{Words: miss.Words, Sound: miss.Sound})
	}
	text := fmt.Sprintf("name: %s\n%s", yamlfile.NewText(a.Say(i18n.M("Missed words"))).Inline(), listdoc.PairsText(rows))
	if s.list.Theme != "" {
		text += "theme: " + yamlfile.NewText(s.list.Theme).Inline() + "\n"
	}
	if voices := s.study.voice.languages; !s.study.voice.silent && voices[0] != "" {
		text += fmt.Sprintf("voice: [%s, %s]\n", voices[0], cmp.Or(voices[1], wordlist.NoVoice))
	} else if s.study.voice.silent {
		text += "voice: none\n"
	}
	return levels.Parse(s.study.voice.folder.Join("missed.yaml"), text, nil)
}

func (s *missedScreen) practise(a *App) {
	level, problems := s.level(a)
	if level == nil {
		a.tellProblems(problems)
		return
	}
	play := newPlayScreen(s.purpose, "", nil)
	play.workingTitle, play.dealer.level = level.Name, level
	play.study = study{list: s.study.list, practice: true}
	play.newDeal(a)
	a.push(play)
}

func (s *missedScreen) rows(a *App) [][]string {
	return learn.Rows(s.study.missed, [3]string{a.Say(i18n.M("Word")), a.Say(i18n.M("Meaning")), a.Say(i18n.M("Missed"))})
}

func (s *missedScreen) frame(a *App) {
	const rowHeight = 62
	a.keepTheme()
	if s.look.Theme != a.theme() {
		level, _ := s.level(a)
		s.look = board.Look{Theme: a.theme(), Words: board.WordsOf(level)}
	}
	body, _ := a.page(i18n.M("Missed words"), 640)
	missed := s.study.missed
	choices := []choice{
		{"practise", kit.Button{Label: i18n.M("Play just these"), Icon: "play"}, func() { s.practise(a) }},
		{"copy", kit.Button{Label: i18n.M("Copy"), Icon: "copy", Keys: []kit.Key{"ctrl+c"}}, func() {
			a.Copy(wordlist.TSV(s.rows(a)))
			a.remark(i18n.M("Copied."), "copy")
		}},
		{"csv", kit.Button{Label: i18n.M("Save as CSV"), Icon: "save"}, func() {
			a.transfer.Export(listedit.CSVName(a.Say(s.list.Name)+" "+a.Say(i18n.M("Missed words"))), wordlist.CSV(s.rows(a)))
		}},
	}
	panel := body.Inset(0, 8)
	panel = panel.CutTop(min(panel.H-4, rowHeight*float64(len(missed))+choicesHeight(choices)+44))
	a.Panel(panel, 20)
	inside := panel.Inset(16, 10)
	a.drawChoices(inside.CutBottom(choicesHeight(choices)), choices)
	s.scroll.View(&a.Frame, "words", inside, rowHeight*float64(len(missed)), func(r kit.Rect) {
		for i, miss := range missed {
			s.drawRow(a, r.CutTop(rowHeight).Inset(0, 2), i, miss)
		}
	})
}

// drawRow shows a pair as its tiles. A click speaks it.
func (s *missedScreen) drawRow(a *App, r kit.Rect, index int, miss learn.Miss) {
	a.Text(fmt.Sprintf("×%d", miss.Times), r.CutRight(40), kit.Type{Size: 15, Bold: true, Colour: a.Faint(), Align: kit.End})
	for side, word := range miss.Words {
		cell := r.Column(side, 2, 6)
		use := a.Sense(fmt.Sprintf("word/%d/%d", index, side), cell, true)
		if use.Activated {
			s.study.voice.say(a, miss.Pair, side)
		}
		s.look.DrawTile(&a.Frame, cell, board.Tile{Picture: s.look.Words.Picture(word)})
		a.FocusRing(use, cell.Inset(3, 3), 8)
	}
}
