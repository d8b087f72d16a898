package levels

import "lianliankan/internal/i18n"

// checkSets is checkCounts for a level whose tiles go in sets of more than two.
func (r *reader) checkSets() {
	if r.level.Words != nil {
		r.errorAt(i18n.M("a word list has pairs, but a plugin matches tiles in sets of %d", r.rules.Set), i18n.M("remove it"), "rules", "script")
		return
	}
	r.checkFixedPictures()
	set, dealt, pictures := r.rules.Set, r.level.Recipe.Dealt(), r.rules.Pictures
	switch {
	case dealt == 0 && !r.rules.Endless:
	case dealt%set != 0:
		r.errorAt(i18n.M("%d dealt tiles do not divide into sets of %d", dealt, set), i18n.M("remove %d or add %d", dealt%set, set-dealt%set), "layout", "size")
	case r.inDoubt("pictures", "refill", "spread"):
	case pictures == 0:
		r.errorAt(i18n.M("pictures is missing"), i18n.M("say how many different pictures to deal, as in `pictures: %d`", UsualPictures(max(2*dealt/set, 2))), "layout", "size")
	case dealt > 0 && set*pictures > dealt:
		r.errorAt(i18n.M("%d dealt tiles are too few for a set each of %d pictures", dealt, pictures), i18n.M("use `pictures: %d` or fewer, or add tiles", dealt/set), "pictures")
	case !r.level.spread && dealt%(set*pictures) != 0:
		r.errorAt(i18n.M("%d dealt tiles do not give %d pictures the same number of sets of %d", dealt, pictures, set), picturesFix(2*dealt/set, pictures), "pictures")
	}
}
