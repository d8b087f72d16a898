// Package photos reads large pictures in the background, keeps only so many of them in memory,
// and keeps small copies on disk for the next start.
package photos

import (
	"image"
	"runtime"
	"slices"
	"sync"
	"time"
	"weak"
)

// Key tells one version of a file from all others.
type Key struct {
	Path        string
	Size, Saved int64
}

// Photo is one picture. It is safe for concurrent use.
type Photo struct {
	key    Key
	cache  string
	decode func() (*image.RGBA, error)
	// reading is held while it is read, so that it is read once.
	reading sync.Mutex

	// The rest belongs to shelf.
	pixels  *image.RGBA
	err     error
	askedAt time.Time
	queued  bool
}

// shelf has all photos of the process, so that they outlast the reloads of their theme.
var shelf struct {
	sync.Mutex
	known map[Key]weak.Pointer[Photo]
	// held are those in memory. wanted are read from the end, and then toCache from the start.
	held, wanted, toCache []*Photo
	readers               int
	caching               bool
}

// Find gives the photo of a file, which decode reads at a small size. The folder cache may be "".
func Find(key Key, cache string, decode func() (*image.RGBA, error)) *Photo {
	shelf.Lock()
	defer shelf.Unlock()
	if p := shelf.known[key].Value(); p != nil {
		return p
	}
	if shelf.known == nil {
		shelf.known = map[Key]weak.Pointer[Photo]{}
	}
	p := &Photo{key: key, cache: cache, decode: decode}
	shelf.known[key] = weak.Make(p)
	runtime.AddCleanup(p, forget, key)
	return p
}

func forget(key Key) {
	shelf.Lock()
	defer shelf.Unlock()
	if shelf.known[key].Value() == nil {
		delete(shelf.known, key)
	}
}

// Request reports whether Pixels would return at once, and if not has the photo read.
func (p *Photo) Request() bool {
	const mostReaders = 4
	shelf.Lock()
	defer shelf.Unlock()
	p.askedAt = time.Now()
	if p.pixels != nil || p.err != nil {
		return true
	}
	if !p.queued {
		p.queued, shelf.wanted = true, append(shelf.wanted, p)
	}
	if shelf.readers < min(runtime.GOMAXPROCS(0), mostReaders, len(shelf.wanted)+shelf.readers) {
		shelf.readers++
		go readWanted()
	}
	return false
}

func readWanted() {
	for p := nextWanted(); p != nil; p = nextWanted() {
		p.Pixels()
	}
}

// nextWanted gives nil, and counts its reader as gone, when there is none.
func nextWanted() *Photo {
	shelf.Lock()
	defer shelf.Unlock()
	last := len(shelf.wanted) - 1
	if last < 0 {
		shelf.readers--
		return nil
	}
	p := shelf.wanted[last]
	shelf.wanted = slices.Delete(shelf.wanted, last, last+1)
	return p
}

// Pixels waits for the photo, and gives nil if it is damaged. They must not be changed.
func (p *Photo) Pixels() *image.RGBA {
	p.reading.Lock()
	defer p.reading.Unlock()
	shelf.Lock()
	img, err := p.pixels, p.err
	shelf.Unlock()
	if img == nil && err == nil {
		img, err = p.read()
		p.hold(img, err)
	}
	return img
}

// Err says why the photo could not be read, once that has been tried.
func (p *Photo) Err() error {
	shelf.Lock()
	defer shelf.Unlock()
	return p.err
}

func (p *Photo) read() (*image.RGBA, error) {
	if img := p.readCopy(); img != nil {
		return img, nil
	}
	img, err := p.decode()
	if err == nil {
		p.writeCopy(img)
	}
	return img, err
}

// mostHeld is about 40 MB of them. More are held only while all are being asked for.
const mostHeld = 128

func (p *Photo) hold(img *image.RGBA, err error) {
	const inUse = 2 * time.Second
	shelf.Lock()
	defer shelf.Unlock()
	p.pixels, p.err, p.askedAt, p.queued = img, err, time.Now(), false
	shelf.held = append(shelf.held, p)
	slices.SortFunc(shelf.held, func(a, b *Photo) int { return b.askedAt.Compare(a.askedAt) })
	for last := len(shelf.held) - 1; last >= mostHeld && time.Since(shelf.held[last].askedAt) > inUse; last-- {
		shelf.held[last].pixels = nil
		shelf.held = slices.Delete(shelf.held, last, last+1)
	}
}
