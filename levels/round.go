package levels

import (
	"encoding/json"
	"maps"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
)

// Round gives the level with only some of its list's pairs. A free board gets so many columns.
// The round has the level's fingerprint, so that the level's stars are won in its rounds.
func (l *Level) Round(pairs []wordlist.Pair, columns int) (*Level, diag.List) {
	round := wordlist.Round{Pairs: pairs, Places: make([]int, len(pairs)), Total: len(l.Lesson.Pairs), Of: l.Fingerprint()}
	if l.Lesson.FreeBoard {
		round.Columns = columns
	}
	dealt, chosen := map[string]bool{}, map[[2]string]int{}
	for i, pair := range pairs {
		dealt[pair.Words[0]], dealt[pair.Words[1]], chosen[pair.Words] = true, true, i
	}
	for place, pair := range l.Lesson.Pairs {
		if i, isChosen := chosen[pair.Words]; isChosen {
			round.Places[i] = place
		} else if dealt[pair.Words[0]] && dealt[pair.Words[1]] {
			round.Links = append(round.Links, pair.Words)
		}
	}
	text, _ := json.Marshal(round) // it has only text and numbers
	source := Source{Main: l.Source.Main, Files: maps.Clone(l.Source.Files)}
	source.Files[wordlist.RoundFile] = string(text)
	if l.Lesson.File != "" {
		source.Files[l.Lesson.File] = ""
	}
	r := newReader(l.Path, source)
	r.sealed = true
	return r.read()
}

// readRound takes the pairs from the Source's round, which a record may have brought from anywhere.
func (r *reader) readRound(n *yamlfile.Node, text string, lesson *wordlist.Lesson) {
	var round wordlist.Round
	err := json.Unmarshal([]byte(text), &round)
	unfit := func(pair wordlist.Pair) bool { return !wordlist.Fits(pair.Words[0]) || !wordlist.Fits(pair.Words[1]) }
	count := len(round.Pairs)
	if err != nil || count == 0 || count > mostWordPairs || slices.ContainsFunc(round.Pairs, unfit) ||
		round.Columns < 0 || round.Columns > engine.MaxSide || round.Columns > 0 && 2*count > round.Columns*engine.MaxSide {
		r.Error(n, i18n.M("this round of the word list is damaged"), i18n.M("start a new one"))
		return
	}
	lesson.Pairs, lesson.Round = round.Pairs, &round
	if n.Kind == yamlfile.Scalar {
		lesson.File = n.Text
	}
}

// settleRounds says how the list can be played in rounds. A round numbers its words afresh, and may
// have a smaller board, so some levels cannot be.
func (r *reader) settleRounds() {
	lesson := r.level.Lesson
	if r.own != nil || r.rules.Script != nil && r.rules.Script.Traits().Match {
		return
	}
	isSet := func(key string) bool { return r.fields[key] != nil }
	lesson.PerRound = r.rules.Pictures
	lesson.FreeBoard = !slices.ContainsFunc([]string{"size", "layout", "stars"}, isSet) && r.rules.Goal == engine.Goal{} && r.level.Recipe.Reserve == 0
}
