package app

import (
	"math"
	"path"
	"slices"
	"strconv"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

var (
	shallowSea = kit.Colour{R: 72, G: 182, B: 228, A: 255}
	deepSea    = kit.Colour{R: 36, G: 124, B: 200, A: 255}
	mist       = kit.Colour{R: 140, G: 165, B: 200, A: 235}
)

// chapterMap shows a pack's chapters as islands along a route, and where on it the player is.
type chapterMap struct {
	scroll kit.Scroll
	// The view is brought to the player's chapter whenever that, or the map's shape, changes.
	here  int
	route route
}

func (m *chapterMap) draw(a *App, pack *content.Pack, progress *progress, body kit.Rect) {
	body.CutBottom(10)
	here := slices.IndexFunc(pack.Packs, func(chapter *content.Pack) bool { return len(progress.clearedIn(a, chapter)) < len(chapter.All()) })
	foot := body.CutBottom(62)
	body.CutBottom(6)
	a.Glow(body.Moved(0, 3), 18, 7, kit.Faded(kit.Black, 0.3))
	a.Gradient(body, 18, shallowSea, deepSea)
	a.Ring(body, 18, 2, kit.Faded(kit.White, 0.6))
	sea := body.Inset(16, 2)
	route := newRoute(sea, len(pack.Packs))
	if here >= 0 && (m.here != here || m.route != route) {
		a.Focus("pack/" + pack.Packs[here].Name)
		m.scroll.To(route.stop(kit.Rect{W: sea.W}, here).Centre().Y - sea.H/2)
	}
	m.here, m.route = here, route
	about, steered := pack.Intro, false // the keys' chapter comes before the pointer's
	if here >= 0 {
		about = describeChapter(pack.Packs[here])
	}
	m.scroll.View(&a.Frame, "map", sea, route.height(), func(r kit.Rect) {
		a.drawWaves(r)
		for i := 1; i < len(pack.Packs); i++ {
			route.drawLeg(&a.Frame, r, i, here < 0 || i <= here)
		}
		for i, chapter := range pack.Packs {
			stop := island{chapter: chapter, number: i + 1, open: a.chapterOpen(pack, i), here: i == here}
			use := stop.draw(a, progress, route.stop(r, i))
			if use.Ringed || use.Hovered && !steered {
				about, steered = describeChapter(chapter), use.Ringed
			}
		}
	})
	a.drawMapFoot(foot, pack, about)
}

// describeChapter names it too, since it need not be the one that the button beside it leads to.
func describeChapter(chapter *content.Pack) i18n.Message {
	if chapter.Intro.IsZero() {
		return chapter.Title
	}
	return i18n.M("%s: %s", chapter.Title, chapter.Intro)
}

// levelsBefore counts those that precede a chapter on its map, so that its cards have the numbers
// that the map gives them.
func (a *App) levelsBefore(chapter *content.Pack) int {
	whole := a.packs().Pack(path.Dir(chapter.Name))
	if whole == nil || !whole.IsMap() || len(chapter.Levels) == 0 {
		return 0
	}
	return max(slices.IndexFunc(whole.All(), func(entry content.Entry) bool { return entry.Name == chapter.Levels[0].Name }), 0)
}

// drawMapFoot says what a chapter holds, beside a way straight into the next level.
func (a *App) drawMapFoot(r kit.Rect, pack *content.Pack, about i18n.Message) {
	a.SolidPanel(r, 18)
	r = r.Inset(8, 7)
	if next := a.firstUncleared(pack.All()); next >= 0 {
		entry := pack.All()[next]
		button, width := kit.Button{Label: i18n.M("Level %d", next+1), Icon: "play", Primary: true}, 136.0
		if !a.Narrow() {
			button.Label, width = a.withLevelName(button.Label, entry), 330
		}
		a.offer(choice{"play", button, func() { a.push(a.newPlay(entry.Name, nil)) }}, r.CutRight(width))
	}
	a.Fitted(a.Say(about), r.Inset(8, 0), kit.Type{Size: 16, Bold: true, Align: kit.Start})
}

func (a *App) drawWaves(r kit.Rect) {
	const across, down, size = 150.0, 64.0, 30.0
	for row := 0; float64(row)*down < r.H; row++ {
		for x := math.Mod(float64(row)*93, across); x+size < r.W; x += across {
			if wave := (kit.Rect{X: r.X + x, Y: r.Y + float64(row)*down + 14*math.Sin(x), W: size, H: size / 3}); a.Visible(wave) {
				a.Draw(a.Asset("wave", size), wave, kit.Faded(kit.White, 0.28))
			}
		}
	}
}

// island is a chapter on the map: its picture over a plate.
type island struct {
	chapter    *content.Pack
	number     int
	open, here bool
}

const (
	islandAspect = 1.25
	plateHeight  = 50
	// plateOverlap is how much of the picture's foot the plate covers.
	plateOverlap = 10
)

func (s island) draw(a *App, progress *progress, r kit.Rect) kit.Use {
	id := "pack/" + s.chapter.Name
	use := a.Sense(id, r, true)
	if use.Activated {
		a.enterChapter(s.chapter, s.open)
	}
	if !a.Visible(r) {
		return use
	}
	plate := r.CutBottom(plateHeight)
	r.H += plateOverlap
	picture, tint := r.Centred(r.H*islandAspect, r.H), kit.White
	if !s.open {
		tint = mist
	}
	if s.here {
		a.Glow(picture.Scaled(0.8), picture.H/2, 18, kit.Faded(kit.White, 0.55))
	}
	board.DrawFile(&a.Frame, picture.Moved(0, -4*a.Glint(id, use)), s.chapter.Picture, s.chapter.PictureSaved, tint)
	if !s.open {
		lock := picture.Centred(38, 38).Moved(0, picture.H*0.1)
		a.Box(lock, 19, kit.Faded(kit.Black, 0.55))
		a.Icon("lock", lock, 22, kit.White)
	}
	face := a.Card(id, plate, use)
	a.FocusRing(use, plate, 16)
	s.drawPlate(a, progress, face)
	if s.here {
		a.drawHereTag(kit.Vec{X: picture.Centre().X, Y: picture.Y + 8})
	}
	return use
}

// drawPlate has the chapter's number and title over a bead for each level, and its stars.
func (s island) drawPlate(a *App, progress *progress, r kit.Rect) {
	tag := kit.Rect{X: r.X - 5, Y: r.Y - 12, W: 26, H: 22}
	a.Box(tag, 9, a.Colors.Accent)
	a.Text(strconv.Itoa(s.number), tag, kit.Type{Size: 13, Bold: true, Colour: a.Colors.AccentText})
	r = r.Inset(9, 3)
	a.Fitted(a.Say(s.chapter.Title), r.CutTop(r.H*0.58), kit.Type{Size: 16, Bold: true, Colour: a.Colors.CardText})
	earned, most := progress.stars(a, s.chapter)
	a.starCount(r.CutRight(64), earned, most, a.Colors.CardText)
	const mostBeads = 16
	levels, cleared := len(s.chapter.All()), len(progress.clearedIn(a, s.chapter))
	beads := min(levels, mostBeads)
	for i := range beads {
		colour := kit.Faded(a.Colors.CardText, 0.2)
		if i < cleared*beads/levels {
			colour = a.Colors.Good
		}
		bead := r.Column(i, beads, 1.5)
		a.Box(bead.Centred(bead.W, 7), 3, colour)
	}
}

func (a *App) drawHereTag(at kit.Vec) {
	t, text := kit.Type{Size: 14, Bold: true, Colour: a.Colors.AccentText}, a.Say(i18n.M("You are here"))
	tag := kit.Around(at, a.Width(text, t)+22, 24)
	a.Arrowhead(at.Add(kit.Vec{Y: 13}), kit.Vec{Y: 1}, 22, kit.White)
	a.Box(tag.Inset(-2, -2), 14, kit.White)
	a.Box(tag, 12, a.Colors.Accent)
	a.Text(text, tag, t)
}
