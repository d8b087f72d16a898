package photos

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
)

// mostCopies bounds the folder at about 100 MB.
const mostCopies = 3000

func (p *Photo) copyName() string {
	sum := sha256.Sum256(fmt.Append(nil, p.key))
	return filepath.Join(p.cache, fmt.Sprintf("%x", sum[:16]))
}

// readCopy gives nil if there is none, or it is damaged.
func (p *Photo) readCopy() *image.RGBA {
	if p.cache == "" {
		return nil
	}
	file, err := imagefile.Open(files.Disk(p.copyName()))
	if err != nil {
		return nil
	}
	img, err := file.Decode()
	if err != nil {
		return nil
	}
	return imagefile.RGBA(img)
}

// writeCopy may fail, at no cost but time at the next start.
func (p *Photo) writeCopy(img *image.RGBA) {
	if p.cache == "" {
		return
	}
	var encoded bytes.Buffer
	if img.Opaque() {
		_ = jpeg.Encode(&encoded, img, &jpeg.Options{Quality: 92})
	} else {
		_ = png.Encode(&encoded, img)
	}
	_ = files.WriteAtomic(p.copyName(), encoded.Bytes())
}

// FillCache has a copy made of each of the photos, in place of any earlier list, one at a time
// and only while none is wanted.
func FillCache(photos []*Photo) {
	shelf.Lock()
	defer shelf.Unlock()
	shelf.toCache = photos
	if len(photos) > 0 && photos[0].cache != "" && !shelf.caching {
		shelf.caching = true
		go fillCache(photos[0].cache)
	}
}

// StopCaching empties FillCache's list, and waits for the copy in hand.
func StopCaching() {
	FillCache(nil)
	copying.Lock()
	defer copying.Unlock()
}

// copying is held for each step of filling the cache.
var copying sync.Mutex

func fillCache(folder string) {
	const breath = 50 * time.Millisecond // leaves a slow machine time for its frames
	time.Sleep(time.Second)
	dropOldCopies(folder, mostCopies)
	for {
		copying.Lock()
		p, more := nextToCache()
		pause := p == nil || p.makeCopy()
		copying.Unlock()
		if !more {
			return
		} else if pause {
			time.Sleep(breath)
		}
	}
}

// nextToCache gives no photo while others are being read.
func nextToCache() (p *Photo, more bool) {
	shelf.Lock()
	defer shelf.Unlock()
	shelf.caching = len(shelf.toCache) > 0
	if shelf.caching && shelf.readers == 0 {
		p, shelf.toCache = shelf.toCache[0], shelf.toCache[1:]
	}
	return p, shelf.caching
}

// makeCopy reports whether there was none yet.
func (p *Photo) makeCopy() bool {
	if p.cache == "" || files.Exists(p.copyName()) {
		return false
	}
	if img, err := p.decode(); err == nil {
		p.writeCopy(img)
	}
	return true
}

func dropOldCopies(folder string, most int) {
	copies := files.Disk(folder).List()
	if len(copies) <= most {
		return
	}
	saved := map[files.Path]time.Time{}
	for _, p := range copies {
		saved[p] = p.Saved()
	}
	slices.SortFunc(copies, func(a, b files.Path) int { return saved[b].Compare(saved[a]) })
	for _, p := range copies[most:] {
		_ = files.Remove(p.String()) // it is tried again the next time
	}
}
