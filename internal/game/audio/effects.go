package audio

import (
	"slices"

	"lianliankan/internal/game/audio/synth"
)

// run is notes of one instrument, evenly spaced, that cross the stereo field a little.
func run(instrument *synth.Instrument, start, gap, level float64, degrees ...int) []synth.Note {
	notes := make([]synth.Note, len(degrees))
	for i, degree := range degrees {
		pan := 0.6 * ((float64(i)+0.5)/float64(len(degrees)) - 0.5)
		notes[i] = synth.Note{At: start + gap*float64(i), Instrument: instrument, Degree: degree, Level: level, Pan: pan}
	}
	return notes
}

// effectNotes is the score of a built-in effect, or nil for an unknown one. A step
// moves each note along the scale, so that an effect stays in the music's key.
func effectNotes(effect Effect, step int) []synth.Note {
	notes := slices.Clone(scores[effect])
	for i := range notes {
		notes[i].Degree += step
	}
	return notes
}

// Degrees 0, 5 and 10 are the keynote. The levels make the effects about equally
// loud, except that those heard at every click are softer.
var scores = map[Effect][]synth.Note{
	Button: run(synth.Wood, 0, 0, 0.24, 8),
	Select: slices.Concat(
		run(synth.Wood, 0, 0, 0.11, 10),
		run(synth.Marimba, 0, 0, 0.07, 10),
	),
	Link: slices.Concat(
		run(synth.Marimba, 0, 0.065, 0.14, 5, 8),
		run(synth.Bell, 0.065, 0, 0.03, 13),
	),
	Combo: slices.Concat(
		run(synth.Marimba, 0, 0.055, 0.11, 5, 7, 10),
		run(synth.Bell, 0.11, 0, 0.06, 10),
	),
	Blocked: run(synth.Thud, 0, 0.11, 0.21, 2, 1),
	Undo:    run(synth.Marimba, 0, 0.07, 0.12, 8, 6, 4),
	Hint:    run(synth.Bell, 0, 0.1, 0.125, 9, 11, 13),
	Shuffle: slices.Concat(
		run(synth.Wood, 0, 0.036, 0.11, 9, 6, 11, 7, 12, 8, 10, 13, 9),
		run(synth.Harp, 0.06, 0.042, 0.055, 3, 4, 5, 6, 7, 8, 9, 10),
	),
	Star: slices.Concat(
		run(synth.Marimba, 0, 0, 0.09, 5),
		run(synth.Bell, 0, 0, 0.145, 10),
		run(synth.Bell, 0.06, 0, 0.035, 15),
	),
	LowTime: slices.Concat(
		run(synth.Wood, 0, 0, 0.35, 11),
		run(synth.Wood, 0.15, 0, 0.29, 9),
	),
	Win: slices.Concat(
		run(synth.Marimba, 0, 0.1, 0.15, 5, 7, 8, 10),
		run(synth.Marimba, 0.5, 0.1, 0.16, 9, 11),
		run(synth.Zither, 0.72, 0.025, 0.075, 0, 3, 7, 10),
		run(synth.Bell, 0.8, 0.11, 0.075, 12, 13, 15),
	),
	Lose: slices.Concat(
		run(synth.Zither, 0, 0.24, 0.1, 7, 6, 5),
		run(synth.Harp, 0.78, 0.04, 0.08, -1, 2, 4),
	),
}
