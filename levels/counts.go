package levels

import (
	"maps"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
)

// checkCounts applies the even-pair rule. Where a script decides what matches, the test is
// instead that all tiles can be paired off, which Check makes.
func (r *reader) checkCounts() {
	recipe := &r.level.Recipe
	if r.inDoubt("rules", "script") {
		return
	}
	if r.level.toPair() == 0 && r.rules.Script == nil {
		r.errorAt(i18n.M("the layout has no tiles"), i18n.M("put ? in the cells that are to hold one"), "layout")
		return
	}
	if r.rules.Set > 2 {
		r.checkSets()
		return
	}
	equalsMatch := r.rules.Script == nil || !r.rules.Script.Traits().Match
	if r.level.Words != nil {
		r.checkWordCounts()
	} else if equalsMatch {
		r.checkFixedPictures()
	}
	dealt, pictures := recipe.Dealt(), r.rules.Pictures
	switch {
	case r.inDoubt("pairs"), dealt == 0 && !r.rules.Endless:
	case dealt%2 == 1 && (equalsMatch || r.level.toPair()%2 == 1):
		r.errorAt(i18n.M("the number of dealt tiles is odd (%d), so one would be left over", dealt), i18n.M("add or remove a tile"), "layout", "size")
	case r.level.Words != nil, r.inDoubt("pictures", "refill", "spread"), pictures == 0 && r.unread[anyKey] && r.hasStrangeKey():
	case pictures == 0:
		r.errorAt(i18n.M("pictures is missing"), i18n.M("say how many different pictures to deal, as in `pictures: %d`", UsualPictures(max(dealt, 2))), "layout", "size")
	case dealt == 0, !equalsMatch && dealt%pictures == 0:
	case 2*pictures > dealt:
		r.errorAt(i18n.M("%d dealt tiles are too few for a pair each of %d pictures", dealt, pictures), i18n.M("use `pictures: %d` or fewer, or add tiles", dealt/2), "pictures")
	case r.level.spread:
	case dealt%pictures != 0:
		r.errorAt(i18n.M("%d dealt tiles do not divide by %d pictures", dealt, pictures), picturesFix(dealt, pictures), "pictures")
	case dealt/pictures%2 == 1:
		r.errorAt(i18n.M("%d dealt tiles with %d pictures give %d of each, which is not even", dealt, pictures, dealt/pictures), picturesFix(dealt, pictures), "pictures")
	}
}

// NearestPictures gives the picture counts next below and above wanted, where there are
// any, that deal an even number of tiles out evenly.
func NearestPictures(dealt, wanted int) []int {
	var nearest []int
	for count := 1; count <= dealt/2; count++ {
		if dealt/2%count != 0 {
			continue
		}
		if count > wanted {
			return append(nearest, count)
		}
		nearest = []int{count}
	}
	return nearest
}

// UsualPictures is a count that deals an even number of tiles out evenly, about six of each
// where it can, and that every bundled theme has.
func UsualPictures(dealt int) int {
	const most = 42
	nearest := NearestPictures(dealt, min(dealt/6, most))
	if last := nearest[len(nearest)-1]; nearest[0] == 1 && last <= most {
		return last
	}
	return nearest[0]
}

func picturesFix(dealt, pictures int) i18n.Message {
	nearest := NearestPictures(dealt, pictures)
	if len(nearest) == 1 {
		return i18n.M("use %d pictures, or add `spread: true`", nearest[0])
	}
	return i18n.M("use %d or %d pictures, or add `spread: true`", nearest[0], nearest[1])
}

func (r *reader) checkFixedPictures() {
	cells := map[engine.Picture][]engine.Point{}
	for p, tile := range r.level.Recipe.Layout.Tiles() {
		if tile.Picture != engine.Undealt && !r.rules.IsSingle(tile) {
			cells[tile.Picture] = append(cells[tile.Picture], p)
		}
	}
	for _, picture := range slices.Sorted(maps.Keys(cells)) {
		places := cells[picture]
		count, last := len(places), places[len(places)-1]
		if set := r.rules.Set; set > 2 && count%set != 0 {
			r.Problems.Add(r.level.problemAt(i18n.M("picture %d, last at [%d, %d], does not come in sets of %d", picture, last.X, last.Y, set),
				i18n.M("remove %d or add %d", count%set, set-count%set), places...))
		} else if set <= 2 && count%2 == 1 {
			r.Problems.Add(r.level.problemAt(
				i18n.N(count, "picture %d occurs %d time, at [%d, %d], which is not even", "picture %d occurs %d times, last at [%d, %d], which is not even", picture, count, last.X, last.Y),
				i18n.M("add or remove one"), places...))
		}
	}
}

// pairs is the number of matches that the board and the reserve hold.
func (l *Level) pairs() int { return (l.toPair() + 2*l.Recipe.Reserve) / l.Recipe.Rules.SetSize() }

// toPair counts the layout's tiles that need a partner.
func (l *Level) toPair() (count int) {
	for _, tile := range l.Recipe.Layout.Tiles() {
		if !l.Recipe.Rules.IsSingle(tile) {
			count++
		}
	}
	return count
}
