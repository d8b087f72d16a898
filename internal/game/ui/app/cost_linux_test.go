package app

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// cost is what the process has used so far.
type cost struct {
	cpu             time.Duration
	written, peakKB int64
}

func usage() cost {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	c := cost{cpu: time.Duration(used.Utime.Nano() + used.Stime.Nano()), peakKB: used.Maxrss}
	counts, _ := os.ReadFile("/proc/self/io")
	_, _ = fmt.Sscanf(string(counts), "rchar: %d\nwchar: %d", new(int64), &c.written)
	return c
}

// BenchmarkAnHourOfTimers leaves each heavy script running for an hour, at 60 frames a second, and
// reports the first and the last minute's cost.
func BenchmarkAnHourOfTimers(b *testing.B) {
	for _, name := range []string{"heavy-state", "heavy-ticks"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				text, err := os.ReadFile("../../../../cmd/game/testdata/scripts/" + name + ".lua")
				if err != nil {
					b.Fatal(err)
				}
				d := newDriver(b, Options{Level: save(b, filepath.Join(b.TempDir(), name+".lua"), string(text))})
				d.awaitGame()
				for minute := range 60 {
					before := usage()
					for range 60 {
						d.frames(60)
						d.store.Flush()
					}
					if after := usage(); minute == 0 || minute == 59 {
						b.ReportMetric((after.cpu-before.cpu).Seconds()/60*100, fmt.Sprintf("%%core@%d", minute+1))
						b.ReportMetric(float64(after.written-before.written)/60, fmt.Sprintf("B/s@%d", minute+1))
					}
				}
				d.playAny(10)
				d.until("the search", func() bool { return !d.inPlay().game.Searching() })
				d = d.restart()
				before := usage()
				d.click("continue")
				b.ReportMetric((usage().cpu - before.cpu).Seconds(), "s/continue")
				b.ReportMetric(float64(usage().peakKB)/1024, "peak-MB")
			}
		})
	}
}
