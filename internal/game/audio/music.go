package audio

import (
	"math/rand/v2"
	"strings"

	"lianliankan/internal/game/audio/synth"
)

const (
	eighthSeconds = 60.0 / 72 / 2
	barSeconds    = 8 * eighthSeconds
)

// The tunes are in numbered notation (简谱), a sign to each eighth: 1 2 3 5 6 are the
// scale, ' and , move a note an octave up and down, and a dot lets the last one ring.
const (
	question = `3 . . 5 6 . 5 . | 3 . 2 3 1 . 6, . | 1 . . 2 3 . 5 3 | 2 . . . . . . . |
		3 . . 5 6 . 1' . | 6 . 5 6 3 . . . | 2 . 3 2 1 . 6, 1 | 2 . . . . . . .`
	answer = `3 . . 5 6 . 5 . | 3 . 2 3 1 . 6, . | 1 . . 2 3 . 5 6 | 5 . . . . . 3 5 |
		6 . . 1' 2' . 1' 6 | 5 . 6 5 3 . 2 . | 6, . 1 . 3 . 2 . | 1 . . . . . . .`
	// The middle turns to the minor mode, on 6, and moves in longer notes.
	middle = `6 . . . 1' . 6 5 | 6 . . . 3 . . . | 5 . . . 6 . 5 3 | 2 . . . . . 3 5 |
		6 . . . 1' . 2' 3' | 2' . . 1' 6 . . . | 5 . 3 . 2 . 3 5 | 6 . . . . . . .`
	breath   = `. . . . 3 . 2 . | 6, . . . . . . . | . . . . 2 . 3 . | 5 . . . . . . .`
	farewell = `3 . . 5 6 . 5 . | 3 . 2 3 1 . . . | 1 . . 2 3 . 6 . | 5 . . . . . . . |
		6 . . 5 3 . 5 . | 2 . 3 2 6, . . . | 1 . . . 2 . 3 2 | 1 . . . . . 5, 6,`

	// The bells reply where a tune rests.
	questionReply = `. | . | . | . . . 5 6 . 2' . | . | . | . | . . . 6 5 . . .`
	answerReply   = `. | . | . | . . 2' 1' 6 . . . | . | . | . | . . . 3 5 . 1' .`
)

// chords are the degrees of a bass note and three notes above it, named by the bass.
// They keep to the scale, so no effect can clash with them.
var chords = map[string][4]int{
	"1": {-5, -2, 0, 2},
	"2": {-4, -1, 1, 4},
	"3": {-3, 0, 2, 3},
	"5": {-2, 1, 3, 4},
	"6": {-6, -3, 0, 2},
}

// section is a tune with its accompaniment.
type section struct {
	tune   string
	lead   *synth.Instrument
	level  float64
	reply  string
	chords string // one a bar
	figure string // which note of the chord the harp plays on each eighth
}

// piece lasts two minutes. It thins out and changes instruments so as not to tire.
var piece = []section{
	{question, synth.Zither, 0.06, questionReply, "1 6 3 5 6 3 2 5", "0.1.3..."},
	{answer, synth.Zither, 0.064, answerReply, "1 6 3 5 2 3 2 1", "012.3.2."},
	{middle, synth.Bell, 0.06, "", "6 6 3 2 6 2 5 6", "0.123.21"},
	{breath, synth.Zither, 0.048, "", "1 6 2 5", "0..2..1."},
	{farewell, synth.Marimba, 0.09, answerReply, "1 6 3 5 6 2 5 1", "0.1.3.2."},
}

// compose gives the notes of the piece and its length in seconds.
func compose() (notes []synth.Note, seconds float64) {
	for _, part := range piece {
		notes = append(notes, melody(part.tune, synth.Note{At: seconds, Instrument: part.lead, Degree: 5, Level: part.level, Pan: 0.15})...)
		notes = append(notes, melody(part.reply, synth.Note{At: seconds, Instrument: synth.Bell, Degree: 10, Level: 0.018, Pan: 0.5})...)
		for name := range strings.FieldsSeq(part.chords) {
			notes = append(notes, accompaniment(chords[name], part.figure, seconds)...)
			seconds += barSeconds
		}
	}
	// Slight unevenness keeps the playing from sounding like a clock.
	random := rand.New(rand.NewPCG(5, 8))
	for i := range notes {
		notes[i].At += 0.014 * random.Float64()
		notes[i].Level *= 0.9 + 0.2*random.Float64()
	}
	return notes, seconds
}

// melody reads a tune. The model is a 1 on its first beat.
func melody(tune string, model synth.Note) []synth.Note {
	var notes []synth.Note
	for bar, signs := range strings.Split(tune, "|") {
		for eighth, sign := range strings.Fields(signs) {
			if sign == "." {
				continue
			}
			note := model
			note.At += float64(bar)*barSeconds + float64(eighth)*eighthSeconds
			note.Degree += strings.IndexByte("12356", sign[0]) + 5*(strings.Count(sign, "'")-strings.Count(sign, ","))
			note.Level *= stress(eighth)
			notes = append(notes, note)
		}
	}
	return notes
}

func accompaniment(chord [4]int, figure string, start float64) []synth.Note {
	notes := []synth.Note{
		{At: start, Instrument: synth.Glow, Degree: chord[0] + 5, Level: 0.024, Pan: -0.5},
		{At: start, Instrument: synth.Glow, Degree: chord[1] + 5, Level: 0.017, Pan: 0.5},
	}
	for eighth, sign := range figure {
		if sign != '.' {
			notes = append(notes, synth.Note{
				At: start + float64(eighth)*eighthSeconds, Instrument: synth.Harp,
				Degree: chord[sign-'0'], Level: 0.034 * stress(eighth), Pan: -0.12 * float64(sign-'0'),
			})
		}
	}
	return notes
}

func stress(eighth int) float64 { return [4]float64{1, 0.7, 0.84, 0.7}[eighth%4] }

// builtInMusic plays the piece in a hall, for ever.
type builtInMusic struct {
	notes *synth.Sequence
	hall  *synth.Reverb
	dry   [blockFrames]synth.Frame
}

func newBuiltInMusic() *builtInMusic {
	return &builtInMusic{notes: synth.Loop(compose()), hall: synth.NewReverb(2.2, 0.2)}
}

func (m *builtInMusic) Add(out []synth.Frame) bool {
	dry := m.dry[:len(out)]
	clear(dry)
	m.notes.Add(dry)
	m.hall.Add(out, dry)
	return true
}
