package levels

import (
	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting"
)

// agreeOnSets settles how many tiles go in one match, and reports whether the plugins that say so agree.
func (r *reader) agreeOnSets(uses []scripting.Use) bool {
	var first *scripting.Plugin
	for _, use := range uses {
		switch plugin := use.Plugin; {
		case plugin.Set() == 0:
		case first == nil:
			first = plugin
		case plugin.Set() != first.Set():
			r.errorAt(i18n.M("the plugin %s matches %d tiles at a time, but %s matches %d", diag.Quote(first.ID), first.Set(), diag.Quote(plugin.ID), plugin.Set()),
				i18n.M("keep one of the two"), "rules", "script")
			return false
		}
	}
	if first != nil && first.Set() > 2 {
		r.rules.Set = first.Set()
	}
	return true
}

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
	if !r.Problems.HasErrors() {
		r.checkSetsMatch()
	}
}

// checkSetsMatch refuses a match hook, such as that of sum, by which the tiles of a set do not go together.
// A script's error is left for a deal to meet.
func (r *reader) checkSetsMatch() {
	if !r.rules.Script.Traits().Match {
		return
	}
	opening, err := r.level.unproven(1)
	if err != nil {
		return
	}
	state, err := engine.Start(r.rules, opening, nil)
	if err != nil {
		return
	}
	if picture, found, _ := solve.UnlikeItself(state); found {
		r.errorAt(i18n.M("tiles go in sets of %d of one picture, but a plugin does not let picture %d match itself", r.rules.Set, picture),
			i18n.M("remove the plugin that has sets, or the one that changes what matches"), "rules", "script")
	}
}
