package editor

import (
	"bytes"

	"lianliankan/internal/textfile"
)

// step turns one state's bytes into its neighbour's. It holds only the part that differs,
// so that an unlimited history stays small.
type step struct {
	head, tail int
	middle     []byte
}

func stepBetween(from, to []byte) step {
	var s step
	shorter := min(len(from), len(to))
	for s.head < shorter && from[s.head] == to[s.head] {
		s.head++
	}
	for s.head+s.tail < shorter && from[len(from)-1-s.tail] == to[len(to)-1-s.tail] {
		s.tail++
	}
	s.middle = bytes.Clone(to[s.head : len(to)-s.tail])
	return s
}

func (d *Document) record(data []byte, next *version) {
	d.undo, d.redo = append(d.undo, stepBetween(data, d.data)), nil
	d.data = data
	d.show(next)
}

// CanUndo reports whether there is a step to take back.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to do again.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, if there is one.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo does again the last step taken back, if there is one.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]step) {
	if len(*from) == 0 {
		return
	}
	s := (*from)[len(*from)-1]
	data := bytes.Join([][]byte{d.data[:s.head], s.middle, d.data[len(d.data)-s.tail:]}, nil)
	*from, *to = (*from)[:len(*from)-1], append(*to, stepBetween(data, d.data))
	d.data = data
	text, _ := textfile.Decode("", data) // it was read once already
	d.show(newVersion(d.now.location, text))
}
