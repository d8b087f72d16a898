package files

import (
	"hash/maphash"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"
)

// Trace notes each place on disk that a loader looked at, found or not: a change to
// any of them, and to nothing else, can change what it loaded.
type Trace struct {
	mutex  sync.Mutex
	stamps map[string]Stamp
}

// Traced gives p such that it, and every path reached from it, reports to trace.
func (p Path) Traced(trace *Trace) Path {
	if over, overlaid := p.fsys.(*overlay); overlaid {
		p.fsys = &overlay{over.below.Traced(trace), over.changes, over.made}
		return p
	}
	p.trace = trace
	return p
}

// Stamps gives each absolute path looked at, as it was at the first look.
func (t *Trace) Stamps() map[string]Stamp {
	if t == nil {
		return nil
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return maps.Clone(t.stamps)
}

// HasRead reports whether the bytes of a file on disk were read, under any of its names.
func (t *Trace) HasRead(p Path) bool {
	info, err := Stat(p.name)
	if t == nil || err != nil {
		return false
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, stamp := range t.stamps {
		if stamp.read && SameFile(stamp.info, info) {
			return true
		}
	}
	return false
}

// FilesRead lists, in order, the files on disk whose bytes were read.
func (t *Trace) FilesRead() []string {
	stamps := t.Stamps()
	maps.DeleteFunc(stamps, func(_ string, stamp Stamp) bool { return !stamp.read })
	return slices.Sorted(maps.Keys(stamps))
}

// note comes before the look itself, so that a change during a load shows as one after it.
func (t *Trace) note(p Path, refine func(name string, s *Stamp)) {
	name, onDisk := p.OnDisk()
	if p.archive != "" {
		name, onDisk, refine = p.archive, true, markOpened
	}
	if t == nil || !onDisk {
		return
	}
	name = absolute(name)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	stamp, known := t.stamps[name]
	if !known {
		stamp = stampOf(name)
	}
	if refine != nil {
		refine(name, &stamp)
	}
	if t.stamps == nil {
		t.stamps = map[string]Stamp{}
	}
	t.stamps[name] = stamp
}

func markOpened(_ string, s *Stamp) { s.opened = true }

func (t *Trace) noteListing(p Path) {
	t.note(p, func(name string, s *Stamp) {
		if !s.Listed {
			s.Listed, s.entries = true, entriesOf(name)
		}
	})
}

func (t *Trace) noteContent(p Path, data []byte) {
	t.note(p, func(_ string, s *Stamp) {
		if !s.read {
			s.read, s.content = true, maphash.Bytes(hashSeed, data)
		}
	})
}

// Stamp is what a place on disk was like at one moment.
type Stamp struct {
	// Listed is set for a folder whose entries were asked for.
	Listed bool

	info    fs.FileInfo // nil if nothing was there
	taken   time.Time
	entries []string
	// Of a file that was not opened, only its presence matters. One that was read has its content's hash.
	opened, read bool
	content      uint64
}

// IsOpenedFile reports whether a file was there, and its content mattered.
func (s Stamp) IsOpenedFile() bool { return s.opened && s.info != nil && !s.info.IsDir() }

// coarsestClock is the step of file times on FAT. A file written that shortly before its
// stamp can be written again and keep its time.
const coarsestClock = 2 * time.Second

var hashSeed = maphash.MakeSeed()

func stampOf(name string) Stamp {
	stamp := Stamp{taken: time.Now()}
	if info, err := Stat(name); err == nil {
		stamp.info = info
	}
	return stamp
}

func entriesOf(folder string) []string {
	var names []string
	for _, entry := range readDir(folder) {
		if !IsStray(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Again stamps the place as it is now, and reports whether a loader would find it different.
// For a listed folder, entry is one that came or went.
func (s Stamp) Again(name string) (now Stamp, entry string, changed bool) {
	now = stampOf(name)
	now.opened = s.opened
	if s.Listed {
		now.Listed, now.entries = true, entriesOf(name)
	}
	switch {
	case s.info == nil || now.info == nil:
		return now, "", (s.info == nil) != (now.info == nil)
	case s.info.Mode() != now.info.Mode():
		return now, "", true
	case now.info.IsDir():
		entry = firstDifference(s.entries, now.entries)
		return now, entry, entry != ""
	case !s.opened:
		return now, "", false
	case !SameFile(s.info, now.info) || s.info.Size() != now.info.Size() || !s.info.ModTime().Equal(now.info.ModTime()):
		return now, "", true
	}
	now.read, now.content = s.read, s.content
	if s.read && s.taken.Sub(s.info.ModTime()).Abs() < coarsestClock {
		data, err := Disk(name).Read(s.info.Size())
		now.content = maphash.Bytes(hashSeed, data)
		return now, "", err != nil || now.content != s.content
	}
	return now, "", false
}

// firstDifference gives a name that only one of two sorted lists has.
func firstDifference(a, b []string) string {
	for len(a) > 0 && len(b) > 0 {
		if a[0] != b[0] {
			return min(a[0], b[0])
		}
		a, b = a[1:], b[1:]
	}
	if rest := slices.Concat(a, b); len(rest) > 0 {
		return rest[0]
	}
	return ""
}
