package files

import (
	"maps"
	"path/filepath"
	"sync"
)

// Trace notes each place on disk that a loader looked at, found or not: a change to
// any of them, and to nothing else, can change what it loaded.
type Trace struct {
	mutex  sync.Mutex
	listed map[string]bool
}

// Traced gives p such that it, and every path reached from it, reports to trace.
func (p Path) Traced(trace *Trace) Path {
	p.trace = trace
	return p
}

// Places maps each absolute path looked at to whether it was listed as a folder.
func (t *Trace) Places() map[string]bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return maps.Clone(t.listed)
}

func (t *Trace) note(p Path, listed bool) {
	name, onDisk := p.OnDisk()
	if t == nil || !onDisk {
		return
	}
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.listed == nil {
		t.listed = map[string]bool{}
	}
	t.listed[name] = t.listed[name] || listed
}
