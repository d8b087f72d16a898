package workshop

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// shared is what every part of the editor works with.
type shared struct {
	host     Host
	f        *kit.Frame
	level    workingCopy
	dialogs  dialog.Slot
	commands editing.Commands
	// catchUp brings all parts up to date with the document, for one that has just changed it.
	catchUp func()
}

// report tells of an edit that was refused, and reports whether there was none.
func (s *shared) report(err error) bool {
	if err != nil {
		s.host.Tell(i18n.Raw(s.f.Sentence(messageOf(err))), "warning")
	}
	return err == nil
}

func (s *shared) drawProblem(column *kit.Rect, problem diag.Problem) {
	problem = problem.WithoutFolder()
	if problem.Line > 0 && (!s.level.untitled || problem.File != starterName) {
		s.f.Text(problem.Place(), column.CutTop(18), kit.Type{Size: 12, Mono: true, Align: kit.Start, Colour: s.f.Colors.Highlight})
	}
	s.f.Paragraph(s.f.Sentence(problem.Cause), column, kit.BodyType)
	s.f.Paragraph(s.f.Sentence(problem.Fix), column, kit.Type{Size: 14, Align: kit.Start, Colour: s.f.Faint()})
	column.CutTop(12)
}

func messageOf(err error) i18n.Message { return diag.From("", err).Message() }
