package app

import (
	"fmt"
	"math"
	"strconv"

	"lianliankan/engine"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// endingScreen follows the last level of a pack that is played in order.
type endingScreen struct {
	pack     *content.Pack
	progress progress
	beganAt  float64
}

func (a *App) newEnding(pack *content.Pack) *endingScreen {
	a.play(audio.Win)
	return &endingScreen{pack: pack, beganAt: a.Now}
}

func (*endingScreen) close(a *App) { a.forgetListed() }

func (s *endingScreen) frame(a *App) {
	const words, tallestParade = 208, 170
	a.keepTheme()
	seconds := a.Now - s.beganAt
	if a.Still {
		seconds = math.MaxInt32
	}
	choices := s.choices(a)
	inside := a.Dialog("ending", a.menuWidth(), words+tallestParade+choicesHeight(choices))
	a.Text(a.Say(i18n.M("Congratulations!")), inside.CutTop(46), verdictType(a.Colors))
	a.drawChoices(inside.CutBottom(choicesHeight(choices)), choices)
	inside.CutBottom(12)
	earned, most := s.progress.stars(a, s.pack)
	figures := inside.CutBottom(72)
	a.figure(figures.Column(0, 2, 10), i18n.M("Levels cleared"), strconv.Itoa(len(s.pack.All())))
	a.figure(figures.Column(1, 2, 10), i18n.M("Stars earned"), fmt.Sprintf("%d / %d", earned, most))
	praise := i18n.M("You have cleared every level of “%s”.", s.pack.Title)
	if earned == most {
		praise = i18n.M("You have every star in “%s”.", s.pack.Title)
	}
	a.Fitted(a.Say(praise), inside.CutBottom(42), kit.Type{Size: 16})
	s.drawParade(a, inside, seconds)
	drawConfetti(&a.Frame, seconds)
}

// choices lead to the first level that has stars left to earn, if any has.
func (s *endingScreen) choices(a *App) []choice {
	leave := choice{"leave", kit.Button{Label: i18n.M("Menu"), Icon: "home", Keys: []kit.Key{kit.Escape, "q"}}, a.pop}
	for i, entry := range s.pack.All() {
		if level := a.listedLevel(entry).Current; level != nil && s.progress.best(a, level).Stars < 3 {
			button := kit.Button{Label: i18n.M("More stars: level %d", i+1), Icon: "star"}
			return []choice{{"play", button, func() { a.replace(a.newPlay(entry.Name, nil)) }}, leave}
		}
	}
	return []choice{leave}
}

// drawParade brings on a map's islands one by one, or else a trophy.
func (s *endingScreen) drawParade(a *App, r kit.Rect, seconds float64) {
	if !s.pack.IsMap() {
		a.Icon("trophy", r, min(r.H*0.8, 120), a.Colors.Highlight)
		return
	}
	chapters, rows := s.pack.Packs, 1
	widthIn := func(rows int) float64 {
		return min(r.W/math.Ceil(float64(len(chapters))/float64(rows)), r.H/float64(rows)*islandAspect)
	}
	for rows < len(chapters) && widthIn(rows+1) > widthIn(rows) {
		rows++
	}
	across, width := (len(chapters)+rows-1)/rows, widthIn(rows)
	r = r.Centred(r.W, float64(rows)*width/islandAspect)
	for i, chapter := range chapters {
		row, height := i/across, width/islandAspect
		left := r.Centre().X - width*float64(min(across, len(chapters)-row*across))/2
		arrived := kit.EaseOut(3*seconds - 4*float64(i)/float64(len(chapters)))
		place := kit.Rect{X: left + width*float64(i%across), Y: r.Y + height*float64(row) + 16*(1-arrived), W: width, H: height}
		board.DrawFile(&a.Frame, place, chapter.Picture, chapter.PictureSaved, kit.Faded(kit.White, arrived))
	}
}

// drawConfetti falls once, so that the screen comes to rest.
func drawConfetti(f *kit.Frame, seconds float64) {
	const pieces, size = 60, 18
	random := engine.Random(1)
	share := func() float64 { return float64(random.Below(1000)) / 1000 }
	for i := range pieces {
		x, fallen := share(), (seconds-2*share())/(2.5+share())
		if fallen > 0 && fallen < 1 {
			at := kit.Vec{X: x*f.Screen.W + 20*math.Sin(3*seconds+float64(i)), Y: fallen*(f.Screen.H+2*size) - size}
			f.DrawTurned(f.Asset("icons/star", size), kit.Around(at, size, size), kit.Blend(badgeColours[i%len(badgeColours)], kit.White, 0.3), 2*seconds+float64(i))
		}
	}
}
