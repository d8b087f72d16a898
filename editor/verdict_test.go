package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lianliankan/engine/solve"
)

func settled(d *Document) Verdict {
	d.Verdict()
	<-d.checker.ended
	return d.Verdict()
}

func TestVerdicts(t *testing.T) {
	for text, want := range map[string]string{
		"size: 4x4\npictures: 4\n":                      "Winnable 16/16 [] rated",
		withLayout("12/21") + "outside: false":          "Impossible 4/0 [[1 1]]",
		withLayout("1?1?1") + "pictures: 1":             "Not playable yet 5/2 [[1 1] [3 1] [5 1]]",
		withLayout("?#???") + "pictures: 1\nturns: 0\n": "Impossible 4/4 [[1 1]]",
	} {
		v := settled(open(t, text))
		cells := [][2]int{}
		for _, problem := range v.Problems {
			cells = append(cells, problem.Cells...)
		}
		got := fmt.Sprintf("%s %d/%d %v", v.Status.Message(), v.Tiles, v.Dealt, cells)
		if v.Rating != nil {
			got += " rated"
		}
		if got != want || !v.Done {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAnEditCancelsTheVerdict(t *testing.T) {
	d := open(t, "size: 60x60\npictures: 900\ngravity: inward\n")
	d.Verdict()
	old := d.checker
	must(t, d.Resize(2, 2))
	<-old.ended
	if cut, now := old.latest.Load(), settled(d); cut.Rating != nil || now.Tiles != 4 || now.Status != Broken {
		t.Errorf("the old verdict is %+v, and the new one %+v", cut, now)
	}
}

func TestEachFixMendsTheLevel(t *testing.T) {
	for text, want := range map[string]string{
		"size: 4x4\npictures: 3\n":                  "Use 2 pictures; Use 4 pictures; Allow unequal counts",
		"size: 6x6\n":                               "Use 6 pictures",
		"size: 2x2\npictures: 7\n":                  "Use 2 pictures",
		"size: 3x3\npictures: 1\n":                  "Remove the tile at [2, 2]",
		withLayout("????/???.") + "pictures: 1":     "Add a tile at [4, 2]; Remove the tile at [1, 2]",
		withLayout("111.") + "pictures: 1":          "Put picture 1 at [4, 1]; Remove the tile at [3, 1]",
		withLayout("x??x") + "pictures: 1":          `Turn each "x" into a dealt tile`,
		withLayout("????/??/????") + "pictures: 1":  "Write the layout as shown",
		withLayout("??") + "pictures: 1\nsize: 4x4": "Write the layout as shown",
	} {
		d := open(t, text)
		var labels []string
		for _, fix := range settled(d).Fixes {
			labels = append(labels, fix.Label.String())
			must(t, d.Apply(fix))
			wantError(t, d.Apply(fix), "has changed since")
			if level, problems := d.Level(); level == nil {
				t.Errorf("%q after %s: %v", text, fix.Label, problems)
			}
			d.Undo()
		}
		if got := strings.Join(labels, "; "); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestFixDealFreezesTheSample(t *testing.T) {
	for text, bySeed := range map[string]bool{
		"size: 6x4\npictures: 12\ngravity: down\n":                 false,
		withLayout("I??I/?11?") + "pictures: 3\nrules: [ice]\n":    false,
		withLayout("????/????") + "pictures: 2\nrules: [stages]\n": true,
		"size: 4x2\npictures: 2\nrefill: 2\n":                      true,
		"pairs: [[a, b], [c, d], [e, f]]\n":                        true,
	} {
		d := open(t, text)
		d.NextSample()
		sample := settled(d).Sample
		must(t, d.FixDeal())
		d.NextSample()
		frozen := settled(d)
		if frozen.Status != Winnable || frozen.Sample.Verdict != solve.Solved || d.IsSet("seed") != bySeed || (frozen.Dealt > 0) != bySeed ||
			!slices.EqualFunc(frozen.Sample.Opening.Board.Rows(), sample.Opening.Board.Rows(), slices.Equal) {
			t.Errorf("%v became\n%s%v", sample.Opening.Board.Rows(), d.Text(), frozen.Problems)
		}
		if mark := d.Look(d.Grid().At(at(1, 1))).Mark; (mark == "ice") != strings.Contains(text, "[ice]") {
			t.Errorf("the first tile's mark is %q in\n%s", mark, d.Text())
		}
	}
	d := open(t, "size: 3x3\n")
	settled(d)
	wantError(t, d.FixDeal(), "there is no deal to fix")
}
