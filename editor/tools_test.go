package editor

import (
	"fmt"
	"testing"

	"lianliankan/internal/files"
)

func TestPaintingTools(t *testing.T) {
	for _, c := range []struct {
		tool   Tool
		mirror Axes
		want   string
	}{
		{Brush, Axes{}, "###./..##/..##/...."},
		{Line, Axes{}, "#.../.#../..#./...."},
		{Line, Axes{X: true}, "#..#/.##./.##./...."},
		{Line, Axes{X: true, Y: true}, "#..#/.##./.##./#..#"},
		{Rectangle, Axes{}, "###./###./###./...."},
		{Outline, Axes{}, "###./#.#./###./...."},
		{Fill, Axes{}, "####/####/####/####"},
	} {
		before := withLayout("..../..../..../....")
		d := open(t, before)
		stroke := d.Paint(c.tool, Wall, c.mirror, at(1, 1))
		for _, p := range [][2]int{{3, 1}, {3, 2}, {4, 2}, {1 << 30, 2}, {4, 2}, {4, 3}, {3, 3}} {
			stroke.Drag(at(p[0], p[1]))
		}
		if got := drawing(stroke.Grid()); got != c.want || d.Dirty() || drawing(d.Grid()) == got {
			t.Errorf("tool %d previews %s, want %s", c.tool, got, c.want)
		}
		must(t, stroke.Commit())
		wantText(t, d, withLayout(c.want))
		d.Undo()
		wantText(t, d, before)
	}
}

func TestBoardEdits(t *testing.T) {
	drag := func(s *Stroke, x, y int) error {
		s.Drag(at(x, y))
		return s.Commit()
	}
	corner := Span(at(2, 2), at(0, 0))
	for want, edit := range map[string]func(*Document) error{
		"12_/.3_/456": func(d *Document) error { return d.Paint(Fill, Empty, Axes{}, at(3, 1)).Commit() },
		"..?/.12/453": func(d *Document) error { return drag(d.Move(corner, at(1, 1)), 2, 2) },
		"12?/.3?/126": func(d *Document) error { return drag(d.Paste(d.Grid().Copy(corner), at(9, 9)), 1, 3) },
		"..?/..?/456": func(d *Document) error { return d.Erase(corner) },
		"21?/3.?/456": func(d *Document) error { return d.Flip(corner, Axes{X: true}) },
		"456/.3?/12?": func(d *Document) error { return d.Flip(d.Grid().Bounds(), Axes{Y: true}) },
		"?.3/645/?12": func(d *Document) error { return d.Shift(1, -4) },
		"12?./.3?.":   func(d *Document) error { return d.Resize(4, 2) },
	} {
		d := open(t, withLayout("12?/.3?/456"))
		must(t, edit(d))
		wantText(t, d, withLayout(want))
	}
}

func TestTheLayoutKeepsItsForm(t *testing.T) {
	for before, want := range map[string]string{
		"size: 2x2 # small\n\npictures: 1\n  # note\n":   "# small\n\npictures: 1\n  # note\nlayout: |\n  ??\n  ?#\n",
		"Layout: |- # c\n\n    ？？  \n    ??\n\n# end":    "Layout: |- # c\n\n    ？？  \n    ?#\n\n# end",
		"layout: |\n  12   12\n  ? ?\nsize: 2 × 2\n":     "layout: |\n  12   12\n  ?  #\nsize: 2 × 2\n",
		"layout:\n  - '??' # a\n  - '??' # b\ntime: 9\n": "layout:\n  - '??' # a\n  - \"?#\" # b\ntime: 9\n",
		"{size: 2x2, pictures: 1}\n":                     "{pictures: 1, layout: \"??\\n?#\\n\"}\n",
	} {
		d := open(t, before)
		must(t, dab(d, Wall, at(2, 2)))
		wantText(t, d, want)
	}
}

func TestSizes(t *testing.T) {
	d := open(t, "size: 2x2\n")
	must(t, d.Set("size", "3 × 1"))
	wantText(t, d, "size: 3x1\n")
	wantError(t, d.Resize(61, 1), "a board cannot be 61x1")
	must(t, dab(d, Fixed(12), at(1, 1)))
	wantText(t, d, withLayout("12 ?  ?"))
	wantError(t, d.Resize(1, 1), "two columns or more")
	must(t, d.unset("layout"))
	wantText(t, d, "size: 3x1\n")
}

func TestAStrokeOutlivesAnUndo(t *testing.T) {
	d := open(t, "size: 3x1\n")
	must(t, dab(d, Wall, at(1, 1)))
	stroke := d.Paint(Brush, Empty, Axes{}, at(3, 1))
	d.Undo()
	must(t, stroke.Commit())
	wantText(t, d, withLayout("??_"))
	if d.CanRedo() {
		t.Error("the old step can still be redone")
	}
}

func largest(b *testing.B) *Document {
	d, err := Open(files.Disk(b.TempDir()+"/a.yaml"), Options{})
	must(b, err)
	must(b, d.Resize(60, 60))
	return d
}

func BenchmarkDrag(b *testing.B) {
	for _, tool := range []Tool{Brush, Rectangle, Fill} {
		b.Run(fmt.Sprint(tool), func(b *testing.B) {
			stroke := largest(b).Paint(tool, Wall, Axes{X: true, Y: true}, at(1, 1))
			for i := 0; b.Loop(); i++ {
				stroke.Drag(at(60, 1+59*(i%2)))
			}
		})
	}
}

func BenchmarkCommit(b *testing.B) {
	d := largest(b)
	for i := 0; b.Loop(); i++ {
		must(b, dab(d, Fixed(1+i%7), at(1+i%60, 30)))
	}
}
