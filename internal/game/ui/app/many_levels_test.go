package app

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

// BenchmarkManyLevels wins 16×10 levels through all the bundled themes, and reads what stays in use.
func BenchmarkManyLevels(b *testing.B) {
	const count = 60
	data, themes := b.TempDir(), content.Open(content.Options{}).Scan(nil).Themes
	for i := range count + 1 {
		save(b, filepath.Join(data, "levels", "long", fmt.Sprint(i, ".yaml")),
			"size: 16x10\npictures: 20\ngoal: {pairs: 2}\nrules: [time-bonus]\ntime: 900\ntheme: "+themes[i%len(themes)].Name)
	}
	for b.Loop() {
		d := newDriver(b, Options{Content: content.Options{Data: data}, Level: "long/0"})
		images := kit.Cache[bool]{Make: func(kit.Bitmap) bool { return true }, Release: func(bool) {}}
		render := func() {
			for _, op := range d.Ops {
				images.Get(op.Art, d.Now)
			}
			images.Sweep(d.Now)
		}
		for level := 1; level <= count; level++ {
			d.awaitGame()
			d.wait(time.Second)
			render()
			d.playAny(2)
			d.wait(3 * time.Second)
			render()
			if level == 1 || level%20 == 0 {
				runtime.GC()
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, fmt.Sprint("live-MB-after-", level))
			}
			d.click("next")
		}
	}
	b.ReportMetric(0, "ns/op")
}
