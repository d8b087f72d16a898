package synth

// Instrument is a timbre.
type Instrument struct {
	attack   float64 // seconds
	partials []partial
}

type partial struct {
	ratio float64 // to the note's frequency
	level float64
	decay float64 // seconds to fall to 1/e, for the A at 440 Hz
}

var (
	// Marimba has bars tuned to overtones near 4 and 10, and the knock of a soft mallet.
	Marimba = &Instrument{0.002, []partial{
		{1, 1, 0.19}, {2, 0.05, 0.1}, {3.99, 0.28, 0.05}, {9.9, 0.06, 0.014}, {1.47, 0.14, 0.008},
	}}

	// Wood is a hollow block, with just enough pitch to follow the scale.
	Wood = &Instrument{0.0015, []partial{
		{1, 1, 0.038}, {1.59, 0.22, 0.014}, {2.72, 0.22, 0.011}, {4.3, 0.08, 0.006},
	}}

	// Thud is a damped bar under a felt beater. Its overtones carry it on small speakers.
	Thud = &Instrument{0.004, []partial{
		{1, 1, 0.055}, {2, 0.55, 0.04}, {3.05, 0.25, 0.025}, {4.2, 0.08, 0.015},
	}}

	// Bell is a small chime. Its two lowest partials beat slowly, which makes it shimmer.
	Bell = &Instrument{0.002, []partial{
		{1, 0.8, 0.5}, {1.003, 0.2, 0.6}, {2, 0.24, 0.3}, {3.01, 0.09, 0.17}, {4.18, 0.07, 0.09}, {5.43, 0.04, 0.05},
	}}

	// Zither is a plucked string: a little stiff, and darker as it rings.
	Zither = &Instrument{0.003, []partial{
		{1, 0.75, 0.75}, {1.0016, 0.25, 1}, {2.001, 0.46, 0.5}, {3.003, 0.26, 0.32}, {4.007, 0.12, 0.21},
		{5.013, 0.05, 0.15}, {6.022, 0.045, 0.1}, {7.035, 0.03, 0.07}, {8.05, 0.015, 0.05},
	}}

	// Harp is a string plucked near its middle with the flesh of a finger.
	Harp = &Instrument{0.006, []partial{
		{1, 1, 0.62}, {2, 0.3, 0.38}, {3.002, 0.13, 0.22}, {4.005, 0.035, 0.13},
	}}

	// Glow swells and fades, like a bowed glass.
	Glow = &Instrument{1.3, []partial{
		{0.9988, 0.65, 1.3}, {1.0016, 0.35, 1.3}, {2, 0.14, 1},
	}}
)
