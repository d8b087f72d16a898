package solve

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"lianliankan/engine"
)

var benchmarkBoards = []struct{ width, height, pictures int }{{16, 10, 40}, {18, 8, 36}, {30, 16, 120}, {60, 60, 900}}

func BenchmarkDeal(b *testing.B) {
	for _, size := range benchmarkBoards {
		for _, gravity := range []engine.Gravity{engine.NoGravity, engine.Down, engine.Inward} {
			b.Run(fmt.Sprintf("%dx%d/%v", size.width, size.height, gravity), func(b *testing.B) {
				recipe := fullRecipe(size.width, size.height, size.pictures, gravity)
				for seed := uint64(0); b.Loop(); seed++ {
					if deal, _ := recipe.Deal(b.Context(), seed); deal.Verdict != Solved {
						b.Fatalf("seed %d: %v", seed, deal.Verdict)
					}
				}
			})
		}
	}
}

// BenchmarkSolve gives each plain shuffle one second. Run it with -benchtime 2000x.
func BenchmarkSolve(b *testing.B) {
	for _, gravity := range []engine.Gravity{engine.NoGravity, engine.Down} {
		b.Run(gravity.String(), func(b *testing.B) {
			recipe := fullRecipe(18, 8, 36, gravity)
			var times []time.Duration
			verdicts := map[Verdict]float64{}
			for seed := uint64(0); b.Loop(); seed++ {
				state, began := plainShuffle(recipe, seed), time.Now()
				ctx, cancel := context.WithTimeout(b.Context(), time.Second)
				result, _ := Solve(ctx, state, Options{})
				cancel()
				verdicts[result.Verdict]++
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(100-100*verdicts[Unknown]/float64(len(times)), "%decided")
			b.ReportMetric(100*verdicts[Impossible]/float64(len(times)), "%impossible")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/(1<<20), "peak-MB") // all that the process has ever taken
		})
	}
}
