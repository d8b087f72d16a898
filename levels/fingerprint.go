package levels

import (
	"crypto/sha256"
	"fmt"
	"io"
)

// Fingerprint names the level's rules. Names, comments, stars and the theme do not change it.
// Players' stars hang on it, so what it writes for a level that exists must never change.
func (l *Level) Fingerprint() string {
	if l.Lesson != nil && l.Lesson.Round != nil {
		return l.Lesson.Round.Of
	}
	rules, hash := l.Recipe.Rules, sha256.New()
	fmt.Fprintln(hash, rules.Links.Turns, rules.Links.Outside, rules.Gravity, rules.Goal.Score, rules.Goal.Pairs, rules.TimeLimit,
		rules.Endless, rules.Pictures, rules.StuckLoses, l.Recipe.Reserve, l.Recipe.Couples, l.Aids.Hints, l.Aids.Shuffles, l.Aids.Undos, l.seed)
	l.writeChangedKeys(hash, keys)
	for p := range l.Recipe.Layout.Points() {
		tile := l.Recipe.Layout.At(p)
		fmt.Fprintln(hash, p.X, l.Recipe.Layout.Terrain(p), tile.Picture, tile.Letter)
	}
	if l.bare {
		fmt.Fprintln(hash, l.Words) // bare lists have no rules to tell them apart
	}
	if l.script != nil {
		l.script.Fingerprint(hash)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// writeChangedKeys writes the keys that change play and do not have their default.
func (l *Level) writeChangedKeys(w io.Writer, table []key) {
	for _, key := range table {
		switch {
		case key.parts != nil:
			l.writeChangedKeys(w, key.parts)
		case key.effect == changesPlay && key.show(l) != key.show(defaultLevel()):
			fmt.Fprintf(w, "%s %q\n", key.name, key.show(l))
		}
	}
}
