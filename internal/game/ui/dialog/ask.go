package dialog

import (
	"cmp"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// Answer is a button that closes its dialog, and then runs Do, which may be nil.
type Answer struct {
	ID    string
	Label i18n.Message
	Do    func()
}

// Cancel is the answer that does nothing. Its ID is "cancel".
func Cancel() Answer { return Answer{ID: "cancel", Label: i18n.M("Cancel")} }

// Ask puts a question. Enter gives the first answer, and Escape the one whose ID is safe.
func (s *Slot) Ask(title, text i18n.Message, safe string, answers ...Answer) {
	const width = 520
	s.Show("question", func() {
		f, t := s.Frame, kit.Type{Size: 16}
		inside := f.Dialog(s.layer, width, f.ParagraphHeight(f.Sentence(text), t, min(width, f.Screen.W-16)-44)+146)
		f.Text(f.Say(title), inside.CutTop(44), titleType)
		s.Answers(inside.CutBottom(44), safe, answers...)
		f.Paragraph(f.Sentence(text), &inside, t)
	})
	s.asking = true
}

// Alert says why something could not be done.
func (s *Slot) Alert(title, why i18n.Message, others ...Answer) {
	s.Ask(title, why, "ok", append([]Answer{{ID: "ok", Label: i18n.M("OK")}}, others...)...)
}

// Succeeded reports whether there is no error, and otherwise shows it under a title.
func (s *Slot) Succeeded(title i18n.Message, err error) bool {
	if err != nil {
		s.Alert(title, i18n.Raw(diag.From("", err).WithoutFolder().In(s.Frame.Language)))
	}
	return err == nil
}

// AskName asks what to save something as. A name left blank is the fallback.
func (s *Slot) AskName(title i18n.Message, name, fallback string, save func(name string)) {
	name = cmp.Or(name, fallback)
	confirm := func() { save(cmp.Or(strings.TrimSpace(name), fallback)) }
	s.Show("name", func() {
		f := s.Frame
		inside := f.Dialog(s.layer, 460, 190)
		f.Text(f.Say(title), inside.CutTop(44).Moved(0, -4), titleType)
		var ending kit.Ending
		name, ending = f.Field("new-name", inside.CutTop(42), kit.Field{Value: name, Eager: true})
		switch ending {
		case kit.Entered:
			s.Close()
			confirm()
		case kit.Cancelled:
			s.Close()
		case kit.NotEnded, kit.Blurred:
		}
		s.Answers(inside.CutBottom(44), "cancel", Answer{"save", i18n.M("Save"), confirm}, Cancel())
	})
}

// Answers draws a dialog's buttons in a row.
func (s *Slot) Answers(row kit.Rect, safe string, answers ...Answer) {
	row = row.Centred(min(row.W, 200*float64(len(answers))), row.H)
	for i, answer := range answers {
		button := kit.Button{Label: answer.Label, Primary: i == 0}
		if answer.ID == safe {
			button.Keys = escape
		}
		if !s.Frame.Button(answer.ID, row.Column(i, len(answers), gap), button) {
			continue
		}
		s.Close()
		if answer.Do != nil {
			answer.Do()
		}
	}
}
