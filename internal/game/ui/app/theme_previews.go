package app

import (
	"image"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/i18n"
)

// themePreview is all that a card keeps of its theme, which may be many times larger.
type themePreview struct {
	name     i18n.Message
	pictures int
	sample   *board.Sample
}

// themePreviews loads those of the cards in view, and lets go of those long out of it.
type themePreviews struct{ byPath map[string]*watchedPreview }

type watchedPreview struct {
	*live.Value[*themePreview]
	size   image.Point
	seenAt float64
	// outgrown is shown until the one of the new size has loaded.
	outgrown *themePreview
}

// get gives nil until the theme has loaded, and for one that is broken.
func (p *themePreviews) get(a *App, entry content.Entry, size image.Point) (preview *themePreview, broken bool) {
	key := entry.Path.String()
	w := p.byPath[key]
	if (w == nil || w.size != size) && p.makeRoom(a.Now) {
		fresh := &watchedPreview{size: size}
		fresh.Value = live.Watch(a.live, func(trace *files.Trace) (*themePreview, diag.List) {
			theme, problems := a.library.GlanceAtTheme(entry, trace)
			if theme == nil {
				return nil, problems
			}
			return &themePreview{theme.Name, theme.Count(), board.NewSample(theme, size)}, problems
		})
		if w != nil {
			fresh.outgrown = w.Current
			w.Close()
		}
		if p.byPath == nil {
			p.byPath = map[string]*watchedPreview{}
		}
		w, p.byPath[key] = fresh, fresh
	}
	if w == nil {
		return nil, false
	}
	w.seenAt = a.Now
	if w.Loads == 0 {
		return w.outgrown, false
	}
	w.outgrown = nil
	return w.Current, w.Current == nil
}

// makeRoom reports whether another may start to load. Cards that fly past are not to queue up before those at rest.
func (p *themePreviews) makeRoom(now float64) bool {
	const mostLoading, mostKept, inView = 2, 16, 0.2 // the last in seconds
	loading, oldest := 0, ""
	for key, w := range p.byPath {
		if w.Loads == 0 {
			loading++
		} else if now-w.seenAt > inView && (oldest == "" || w.seenAt < p.byPath[oldest].seenAt) {
			oldest = key
		}
	}
	if len(p.byPath) >= mostKept && oldest != "" {
		p.byPath[oldest].Close()
		delete(p.byPath, oldest)
	}
	return loading < mostLoading
}

func (p *themePreviews) close() {
	for _, w := range p.byPath {
		w.Close()
	}
}
