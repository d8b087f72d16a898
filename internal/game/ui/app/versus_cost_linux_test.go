package app

import "testing"

// BenchmarkARaceOnTwoFullBoards plays rounds of versus/final, with a pair each second against the
// strongest rival. Its CPU time is that of the whole process, searches and proofs included.
func BenchmarkARaceOnTwoFullBoards(b *testing.B) {
	d := newDriver(b, Options{Level: "versus/final"})
	s := d.startMatch("falcon")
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
