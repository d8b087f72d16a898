package studio

import (
	"image"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/live"
	"lianliankan/internal/themeparts"
	"lianliankan/themes"
)

// inspection is one load of the document.
type inspection struct {
	theme    *themes.Theme // nil if it has an error
	parts    themeparts.Parts
	clips    map[audio.Effect]*audio.Clip
	problems diag.List
}

// findings are what the checks say of a theme.
type findings struct {
	theme      *themes.Theme
	confusions []themeparts.Confusion
	problems   diag.List
}

// preview keeps a loaded theme up to date with the document and its folder, beside the frame loop.
type preview struct {
	*shared
	watch *live.Value[inspection]
	// revision is the document's that watch loads, and loads how many of its loads have been taken in.
	revision, loads int
	// latest is the last load, and shown the last that gave a theme.
	latest, shown inspection
	// tile is the size in pixels at which the sample draws pictures.
	tile image.Point

	findings  findings
	examining chan findings
}

func (p *preview) isLoading() bool { return p.watch != nil && p.watch.Loads == 0 }

func (p *preview) isCurrent() bool { return p.revision == p.doc.Revision() && p.loads > 0 }

func (p *preview) follow() {
	const moment = 12 * time.Millisecond
	p.takeLoad()
	if p.revision != p.doc.Revision() && !p.isLoading() {
		p.load()
		p.watch.Wait(moment)
		p.takeLoad()
	}
	p.examine()
}

func (p *preview) load() {
	snapshot, library, tile := p.doc.Snapshot(), p.host.Library, p.tile
	p.watch.Close()
	p.revision, p.loads = p.doc.Revision(), 0
	p.watch = live.Watch(p.host.Live, func(trace *files.Trace) (found inspection, _ diag.List) {
		found.theme, found.parts, found.problems = themes.Inspect(snapshot(trace), library.ThemeFinder(trace), library.ThemeCache())
		if found.theme != nil {
			var unplayable diag.List
			found.clips, unplayable = audio.ClipsOf(found.theme)
			found.problems.Add(unplayable...)
			if found.parts.Sheet != nil || found.parts.Borrowed {
				found.theme.Picture(1, tile) // decodes a sharper sheet here, and not in a frame
			}
		}
		return found, nil
	})
}

func (p *preview) takeLoad() {
	if p.watch == nil || p.watch.Loads == p.loads {
		return
	}
	p.loads, p.latest = p.watch.Loads, p.watch.Current
	if p.latest.theme != nil {
		p.shown = p.latest
		p.host.Sound.Replace(p.shown.clips)
	}
	if p.isCurrent() {
		p.doc.Imply(p.latest.parts)
	}
}

// settle waits for the parts of the document as it is, unless they take too long.
func (p *preview) settle() (parts themeparts.Parts, known bool) {
	const patience = 3 * time.Second
	for p.follow(); !p.isCurrent(); p.follow() {
		if !p.watch.Wait(patience) {
			return parts, false
		}
	}
	return p.latest.parts, true
}

// examine checks the theme that is shown, one at a time.
func (p *preview) examine() {
	if found, done := live.Receive(p.examining, 0); done {
		p.findings, p.examining = found, nil
	}
	shown := p.shown
	if p.examining != nil || p.findings.theme == shown.theme || !p.isCurrent() || p.f.Input.Left.Down {
		return
	}
	done := make(chan findings, 1)
	p.examining = done
	go func() {
		confusions, problems := shown.parts.Examine()
		done <- findings{shown.theme, confusions, problems}
	}()
}

// hasOwnPictures is false while the default theme's only stand in.
func (p *preview) hasOwnPictures() bool {
	return len(p.shown.parts.Pictures) > 0 && (!p.shown.parts.Borrowed || p.doc.Get("pictures-from") != nil)
}
