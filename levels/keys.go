package levels

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/yamlfile"
)

// Limits on the numbers in a level.
const (
	mostReserve = 2000
	mostPairs   = 5000
	mostScore   = 250_000
	mostAids    = 9999
	mostSeed    = 999_999_999
)

// key is one key of the format. Its reader reports whether the value was taken.
type key struct {
	name string
	read func(r *reader, value *yamlfile.Node) bool
}

// keys are read in this order, so each may rely on those before it.
var keys []key

// Readers consult the list that holds them, which a plain initializer does not allow.
func init() { keys = allKeys() }

func allKeys() []key {
	return []key{
		{"format", readEarlier},
		{"name", func(r *reader, n *yamlfile.Node) bool {
			r.level.Name = i18n.Variants(r.Translations(n))
			return true
		}},
		{"intro", func(r *reader, n *yamlfile.Node) bool {
			r.level.Intro = i18n.Variants(r.Translations(n))
			return true
		}},
		{"theme", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.level.Theme, ok = r.Text(n)
			return ok
		}},
		{"size", (*reader).readSize},
		{"legend", (*reader).readLegend},
		{"layout", (*reader).readLayout},
		{"pictures", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.rules.Pictures, ok = r.Int(n, 1, int(engine.MaxPicture))
			return ok
		}},
		{"spread", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.spread, ok = r.Bool(n)
			return ok
		}},
		{"time", (*reader).readTime},
		{"turns", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.rules.Links.Turns, ok = r.IntOr(n, 0, engine.MaxTurns, "free", engine.Free)
			return ok
		}},
		{"outside", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.rules.Links.Outside, ok = r.Bool(n)
			return ok
		}},
		{"gravity", func(r *reader, n *yamlfile.Node) bool {
			index, ok := r.Choice(n, engine.GravityNames()...)
			r.rules.Gravity = engine.Gravity(index)
			return ok
		}},
		{"refill", func(r *reader, n *yamlfile.Node) bool {
			pairs, ok := r.IntOr(n, 0, mostReserve, "endless", -1)
			r.level.Recipe.Reserve, r.rules.Endless = max(pairs, 0), pairs < 0
			return ok
		}},
		{"goal", (*reader).readGoal},
		{"stuck", func(r *reader, n *yamlfile.Node) bool {
			index, ok := r.Choice(n, "shuffle", "lose")
			r.rules.StuckLoses = index == 1
			return ok
		}},
		{"hints", func(r *reader, n *yamlfile.Node) bool { return r.readAid(n, &r.level.Aids.Hints) }},
		{"shuffles", func(r *reader, n *yamlfile.Node) bool { return r.readAid(n, &r.level.Aids.Shuffles) }},
		{"undos", func(r *reader, n *yamlfile.Node) bool { return r.readAid(n, &r.level.Aids.Undos) }},
		{"stars", (*reader).readStars},
		{"seed", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.level.seed, ok = r.IntOr(n, 1, mostSeed, "daily", dailySeed)
			return ok
		}},
		{"guide", func(r *reader, n *yamlfile.Node) (ok bool) {
			r.level.Guided, ok = r.Bool(n)
			return ok
		}},
		{"header", (*reader).readHeader},
		{"columns", (*reader).readColumns},
		{"pairs", (*reader).readPairs},
		{"rules", readEarlier},
		{"script", readEarlier},
	}
}

// readEarlier stands for the keys that decide how the others are read.
func readEarlier(*reader, *yamlfile.Node) bool { return true }

func keyNames() []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.name
	}
	return names
}

func (r *reader) readSize(n *yamlfile.Node) bool {
	width, height, ok := yamlfile.ParseSize(n.Text)
	switch {
	case !ok:
		r.Expected(n, i18n.M("columns x rows, such as 16x10"))
	case min(width, height) < 1 || max(width, height) > engine.MaxSide:
		r.Error(n, i18n.M("a board cannot be %dx%d", width, height), i18n.M("use from 1 to %d columns and rows", engine.MaxSide))
	default:
		r.width, r.height = width, height
		return true
	}
	return false
}

func (r *reader) readAid(n *yamlfile.Node, count *int) (ok bool) {
	*count, ok = r.IntOr(n, 0, mostAids, "unlimited", session.Unlimited)
	return ok
}

func (r *reader) readGoal(n *yamlfile.Node) (ok bool) {
	if n.Is("clear") {
		return true
	}
	if len(n.Entries) != 1 {
		r.Expected(n, i18n.M("clear, {score: 500} or {pairs: 20}"))
		return false
	}
	fields := r.Fields(n, "score", "pairs")
	if score := fields["score"]; score != nil {
		r.rules.Goal.Score, ok = r.Int(score, 1, mostScore)
	} else if pairs := fields["pairs"]; pairs != nil {
		r.rules.Goal.Pairs, ok = r.Int(pairs, 1, mostPairs)
	}
	return ok
}

func (r *reader) readStars(n *yamlfile.Node) bool {
	if len(n.Items) != 2 && len(n.Items) != 3 {
		r.Error(n, i18n.M("stars needs a list of two or three scores"), i18n.M("write %s", "[500, 1500, 2500]"))
		return false
	}
	scores := r.level.stars[3-len(n.Items):]
	for i, item := range n.Items {
		var ok bool
		if scores[i], ok = r.Int(item, 0, 100*mostScore); !ok {
			return false
		}
	}
	if !slices.IsSorted(scores) {
		r.Error(n, i18n.M("the scores for the stars do not rise"), i18n.M("put the lowest first"))
		return false
	}
	return true
}
