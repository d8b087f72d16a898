package watch

import (
	"path/filepath"
	"testing"
	"time"

	"lianliankan/internal/files"
)

func TestASaveInMemoryIsSeenWithoutAPatrol(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "memory")
	t.Cleanup(files.Mount(folder, files.NewMemory()))
	w := start(newNotifier, pace{quiet: time.Millisecond, longestBurst: time.Second, patrol: time.Hour, poll: time.Hour}, bounds{})
	t.Cleanup(w.Close)
	name := filepath.Join(folder, "levels", "a.yaml")
	for _, text := range []string{"one", "two"} {
		trace := new(files.Trace)
		_, _ = files.Disk(name).Traced(trace).ReadText() // it is missing at first
		w.Track("level", trace)
		time.Sleep(5 * time.Millisecond)
		if err := files.WriteAtomic(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(30 * time.Second); len(w.Changed()) == 0; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the save of %q went unseen", text)
			}
		}
	}
}
