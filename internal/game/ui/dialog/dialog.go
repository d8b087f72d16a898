// Package dialog has the questions, sheets and file browser that a screen shows over itself.
package dialog

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const gap = 8

var (
	titleType = kit.Type{Size: 22, Bold: true}
	escape    = []kit.Key{kit.Escape}
)

// Slot holds the one dialog that a screen has open. The screen calls Draw at the end of each frame.
type Slot struct {
	Frame *kit.Frame
	// Opened, if not nil, is called whenever a dialog opens.
	Opened func()

	layer  string
	draw   func()
	asking bool
}

// Show opens a dialog, on its first widget, in place of any other. It is drawn until Close.
func (s *Slot) Show(layer string, draw func()) {
	s.Frame.ForgetFocus(layer)
	s.layer, s.draw, s.asking = layer, draw, false
	if s.Opened != nil {
		s.Opened()
	}
}

// Close puts the dialog away, if there is one.
func (s *Slot) Close() { s.draw, s.asking = nil, false }

// IsOpen reports whether a dialog has the input.
func (s *Slot) IsOpen() bool { return s.draw != nil }

// IsAsking reports whether the open dialog needs an answer.
func (s *Slot) IsAsking() bool { return s.asking }

// Draw draws the open dialog over the rest of the frame.
func (s *Slot) Draw() {
	if s.IsOpen() {
		s.draw()
	}
}

// AfterClosing runs then when the open dialog closes itself without leading to another.
func (s *Slot) AfterClosing(then func()) {
	draw := s.draw
	s.draw = func() {
		draw()
		if !s.IsOpen() {
			then()
		}
	}
}

// Sheet is for a dialog's draw. It gives it a title, a way to close, and room for a content of this height.
func (s *Slot) Sheet(title i18n.Message, width, height float64) kit.Rect {
	f := s.Frame
	inside := f.Dialog(s.layer, width, height+80)
	heading := inside.CutTop(44)
	closing := kit.Button{Icon: "close", Quiet: true, Keys: escape, Tip: i18n.M("Close"), Unfocusable: true}
	if f.Button("close", heading.CutRight(38).Centred(38, 38).Moved(0, -4), closing) {
		s.Close()
	}
	heading.CutLeft(38)
	f.Text(f.Say(title), heading.Moved(0, -4), titleType)
	return inside
}

// ListSheet is a Sheet as tall as its rows, which scroll if the window is not.
func (s *Slot) ListSheet(title i18n.Message, width float64, list *kit.List, draw func(column *kit.Rect)) {
	f := s.Frame
	if list.Height == 0 { // measure them unseen, so that the sheet opens at its size
		f.Clipped(kit.Rect{}, func() { list.Rows(f, s.layer, kit.Rect{W: min(width, f.Screen.W-16) - 44}, draw) })
	}
	list.Rows(f, s.layer+"/list", s.Sheet(title, width, list.Height+16), draw)
}
