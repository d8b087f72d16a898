package wordlist

import (
	"slices"
	"strings"

	"lianliankan/internal/i18n"
)

// Lesson is a list as a level uses it.
type Lesson struct {
	// Pairs are all of the list's, which may be more than one board can draw on.
	Pairs []Pair
	// Skipped are the rows of its file that gave no pair.
	Skipped []Pair
	// File is the name by which the level knows the list's file, or "" for pairs in the level itself.
	File string
	// Notes say what the reader decided.
	Notes []i18n.Message
	// Voices has the language in which each side is spoken: a tag such as en-GB, "" to go by the
	// script, or NoVoice.
	Voices [2]string
	// PerRound is how many pairs a round has at most, or 0 where the level cannot be played in rounds.
	PerRound int
	// FreeBoard is set where the level leaves the size of a round's board open.
	FreeBoard bool
	// OnlyRounds is set for a list that is too long to be kept with each game.
	OnlyRounds bool
	// Round is set where the level is one round of a list. Pairs are then that round's.
	Round *Round
}

// NoVoice is the voice of a side that is not spoken.
const NoVoice = "none"

// RoundFile is the name under which a level's Source holds a Round. Such a Source loads as that round.
const RoundFile = "round:"

// Round is a few of a list's pairs, for one board. A record keeps it in place of the whole list.
type Round struct {
	Pairs []Pair `json:"pairs"`
	// Links are the list's other pairs among the same words.
	Links [][2]string `json:"links,omitempty"`
	// Places are the indexes that the pairs had in the list, which had Total of them.
	Places []int `json:"places"`
	Total  int   `json:"total"`
	// Columns is the width of a free board.
	Columns int `json:"columns,omitempty"`
	// Of is the fingerprint of the whole list's level.
	Of string `json:"of"`
}

// In gives the round's pairs as an edit of its list has left them: where a pair is gone, the one
// that has its place, so that a mended word shows. It is not whole if the list has no such pair.
func (r *Round) In(list []Pair) (pairs []Pair, whole bool) {
	pairs, whole = slices.Clone(r.Pairs), true
	for i, pair := range pairs {
		place := slices.IndexFunc(list, func(other Pair) bool { return other.Words == pair.Words })
		if place < 0 && len(list) == r.Total && i < len(r.Places) {
			place = r.Places[i]
		}
		if place >= 0 && place < len(list) {
			pairs[i] = list[place]
		} else {
			whole = false
		}
	}
	// A pair that has moved may now be where a mended one was.
	if len(WithoutRepeats(slices.Clone(pairs))) < len(pairs) {
		return r.Pairs, false
	}
	return pairs, whole
}

// Language gives the language in which to speak one side of the pairs, or "" for silence. Unless
// the level says otherwise, only the words are spoken, in the likeliest language of its script.
func (l *Lesson) Language(side int) string {
	voice, wordSide := l.Voices[side], l.Pairs[0].WordSide()
	if side == wordSide && voice == "" {
		voice = l.Voices[0]
	}
	switch {
	case voice == NoVoice, voice == "" && side != wordSide:
		return ""
	case voice != "":
		return voice
	}
	var texts []string
	for _, pair := range sample(l.Pairs) {
		if !IsPicture(pair.Words[side]) {
			texts = append(texts, pair.Words[side])
		}
	}
	foreign := func(text string) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return r > 'z' && scriptOf(r) == latin })
	}
	switch own := usualScript(texts, mainScript); {
	case own == cjk && share(texts, func(text string) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return r >= 0x3041 && r <= 0x30fa })
	}) > 0.1:
		return "ja"
	case own == latin && share(texts, foreign) > 0.05:
		return "" // an English voice would teach French or pinyin wrong
	default:
		return [scriptCount]string{latin: "en", cjk: "zh", hangul: "ko", cyrillic: "ru", greek: "el"}[own]
	}
}
