package kit

// Cache keeps what has been made from Art, such as textures, and lets go of what is no
// longer drawn.
type Cache[T any] struct {
	Make    func(Bitmap) T
	Release func(T)
	entries map[Art]*cacheEntry[T]
}

type cacheEntry[T any] struct {
	made T
	cost int
	used float64
}

// Art that is off the screen is kept for a while, and only so much of it.
const (
	spareSeconds = 20
	spareBytes   = 12 << 20
)

// Lasting is Art that may look the same as other art, and is slow to render.
type Lasting interface {
	Art
	// Looks is equal for all that look the same. It is never rendered.
	Looks() Art
}

// Get gives what is made from art, and notes that it is in use at a time.
func (c *Cache[T]) Get(art Art, now float64) T {
	key := art
	if lasting, is := art.(Lasting); is {
		key = lasting.Looks()
	}
	entry := c.entries[key]
	if entry == nil {
		if c.entries == nil {
			c.entries = map[Art]*cacheEntry[T]{}
		}
		const overhead = 8 << 10
		bitmap := art.Render()
		entry = &cacheEntry[T]{made: c.Make(bitmap), cost: overhead}
		if bitmap.Image != nil {
			entry.cost += 4 * bitmap.Image.Bounds().Dx() * bitmap.Image.Bounds().Dy()
		}
		c.entries[key] = entry
	}
	entry.used = now
	return entry.made
}

// Sweep releases art that was not used at this time, if it is old or there is too much.
func (c *Cache[T]) Sweep(now float64) {
	spare := 0
	for _, entry := range c.entries {
		if entry.used != now {
			spare += entry.cost
		}
	}
	for art, entry := range c.entries {
		if entry.used != now && (spare > spareBytes || now-entry.used > spareSeconds) {
			c.Release(entry.made)
			delete(c.entries, art)
		}
	}
}

// Len is the number of things kept.
func (c *Cache[T]) Len() int { return len(c.entries) }
