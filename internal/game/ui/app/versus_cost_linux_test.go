package app

import "testing"

// BenchmarkARaceOnTwoFullBoards plays 16×10 rounds with every item, with a pair each second against the
// strongest rival. Its CPU time is that of the whole process, searches and proofs included.
func BenchmarkARaceOnTwoFullBoards(b *testing.B) {
	d, s := inAMatch(b, "theme: mahjong\nsize: 16x10\npictures: 20\nrules: [{rivalry: {marks: 8, shields: 3, ice: 12, pairs: 3}}]", "falcon")
	var frames int
	var seconds float64
	for b.Loop() {
		before := usage()
		for ; !s.over; frames += 60 {
			d.frames(56)
			d.playMatchPair(s)
		}
		seconds += (usage().cpu - before.cpu).Seconds()
		s.rematch(d.App)
		d.awaitRound()
	}
	b.ReportMetric(1000*seconds/float64(frames), "cpu-ms/frame")
}
