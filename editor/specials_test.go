package editor

import (
	"testing"

	"lianliankan/engine"
)

// Portals and stacks come in twos, so the level has an error between the two strokes.
func TestPaintingSpecialTilesThatComeInTwos(t *testing.T) {
	for mark, picture := range map[string]engine.Picture{"portal": engine.Blank, "stack": engine.Undealt, "crate": engine.Blank} {
		d := open(t, "pictures: 1\n"+withLayout("????/????"))
		unpainted := d.Look(special(t, d, mark))
		must(t, dab(d, special(t, d, mark), at(1, 1)))
		half := d.Look(d.Grid().At(at(1, 1)))
		must(t, dab(d, special(t, d, mark), at(4, 2)))
		if whole := d.Look(d.Grid().At(at(4, 2))); whole.Picture != picture || whole.Mark != mark || half != whole || unpainted != whole {
			t.Errorf("%s looked %+v, then %+v, then %+v", mark, unpainted, half, whole)
		}
		if level, problems := d.Level(); level == nil || len(problems) > 0 {
			t.Errorf("%s%v", d.Text(), problems)
		}
	}
}
