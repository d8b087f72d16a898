package app

import (
	"cmp"
	"fmt"
	"path"
	"strconv"
	"time"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// starCount draws a star and a count at the right of r.
func (a *App) starCount(r kit.Rect, earned, most int, colour kit.Colour) {
	t, text := kit.Type{Size: min(r.H*0.75, 18), Bold: true, Colour: colour}, fmt.Sprintf("%d / %d", earned, most)
	a.Text(text, r.CutRight(min(a.Width(text, t), r.W-t.Size*1.5)), t)
	a.Draw(a.Asset("star-full", t.Size*1.3), r.CutRight(t.Size*1.7).Centred(t.Size*1.3, t.Size*1.3), kit.White)
}

// badgeColours tell the cards of a list apart at a glance.
var badgeColours = []kit.Colour{
	{R: 240, G: 110, B: 40, A: 255}, {R: 52, G: 136, B: 226, A: 255}, {R: 62, G: 164, B: 78, A: 255}, {R: 226, G: 70, B: 104, A: 255},
	{R: 138, G: 92, B: 222, A: 255}, {R: 22, G: 160, B: 160, A: 255}, {R: 196, G: 124, B: 24, A: 255},
}

// modeCard draws the wide card at an index of a list, and gives the room at its foot.
func (a *App) modeCard(id string, r kit.Rect, index int, icon string, title, intro i18n.Message) (foot kit.Rect, chosen bool) {
	inside, chosen := a.card(id, r)
	badge := inside.CutLeft(76).Centred(68, 68)
	colour := badgeColours[index%len(badgeColours)]
	if icon == "lock" {
		colour = kit.Blend(a.Colors.Card, a.Colors.CardText, 0.45)
	}
	a.Gradient(badge, 18, kit.Blend(colour, kit.White, 0.25), colour)
	a.Icon(icon, badge, 40, kit.White)
	inside.CutLeft(10)
	a.Text(a.Say(title), inside.CutTop(28), kit.Type{Size: 21, Bold: true, Colour: a.Colors.CardText, Align: kit.Start})
	foot = inside.CutBottom(20)
	a.Fitted(a.Say(intro), inside, kit.Type{Size: 13.5, Colour: a.Softened(a.Colors.CardText, 0.85), Align: kit.Start})
	return foot, chosen
}

func (s *packScreen) packCard(a *App, r kit.Rect, index int, pack *content.Pack, open bool) {
	icon := cmp.Or(pack.Icon, "folder")
	if !open {
		icon = "lock"
	}
	foot, chosen := a.modeCard("pack/"+pack.Name, r, index, icon, pack.Title, pack.Intro)
	if a.Visible(r) && pack.Name != versusPack { // races earn no stars
		earned, most := s.progress.stars(a, pack)
		a.starCount(foot, earned, most, a.Colors.CardText)
	}
	entries := pack.All()
	alone := len(entries) == 1 && entries[0].Bundled
	if alone {
		level := a.listedLevel(entries[0]).Current
		if level != nil && level.IsDaily() {
			a.drawStreak(foot, a.Colors.CardText)
		}
		if _, unfinished := s.progress.unfinished(a, entries[0].Name, level); unfinished {
			a.drawContinueTag(kit.Rect{X: r.X + 9, Y: r.Y + 9, W: 76, H: r.H - 20})
		}
	}
	switch {
	case chosen && open && alone:
		a.push(a.newPlay(entries[0].Name, nil))
	case chosen:
		a.enterChapter(pack, open)
	}
}

func (a *App) drawStreak(r kit.Rect, colour kit.Colour) {
	days, doneToday := a.store.Streak(a.Input.Date)
	if days == 0 {
		return
	}
	icon := "flame"
	if doneToday {
		icon = "check"
	}
	a.Icon(icon, r.CutLeft(20), 16, a.Colors.Danger)
	a.Text(a.Say(i18n.M("%d-day streak", days)), r, kit.Type{Size: 13, Bold: true, Colour: colour, Align: kit.Start})
}

func (s *packScreen) levelCard(a *App, r kit.Rect, entry content.Entry, number int, open bool) {
	inside, chosen := a.card("level/"+entry.Name, r)
	if chosen && open {
		a.push(a.newPlay(entry.Name, nil))
	} else if chosen {
		a.remark(i18n.M("Clear the level before this one to open it."), "lock")
	}
	if !a.Visible(r) {
		return
	}
	loaded := a.listedLevel(entry)
	level, name := loaded.Current, path.Base(entry.Name)
	picture := inside.CutTop(96)
	a.Gradient(picture, 10, kit.Blend(a.Colors.Panel, kit.White, 0.25), kit.Blend(a.Colors.Panel, kit.White, 0.08))
	if level != nil {
		name = a.Say(level.Name)
		look := board.Look{Theme: a.theme(), Words: s.words.of(level)}
		look.DrawLevel(&a.Frame, picture.Inset(7, 7), level)
	}
	if !open || loaded.Problems.HasErrors() {
		icon := "lock"
		if open {
			icon = "warning"
		}
		a.Box(picture, 10, kit.Faded(kit.Black, 0.55))
		a.Icon(icon, picture, 36, kit.White)
	}
	if number > 0 {
		tag := kit.Rect{X: picture.X - 3, Y: picture.Y - 3, W: 28, H: 24}
		a.Box(tag, 9, a.Colors.Accent)
		a.Text(strconv.Itoa(number), tag, kit.Type{Size: 14, Bold: true, Colour: a.Colors.AccentText})
	}
	a.Text(name, inside.CutTop(31), kit.Type{Size: 16, Bold: true, Colour: a.Colors.CardText})
	best, words := s.progress.best(a, level), i18n.Message{}
	if level != nil && level.Lesson != nil {
		words = s.words.drawStanding(a, entry.Name, level, picture)
		if !a.store.Cleared(entry.Name) {
			best = profile.Best{} // lists of one length have one fingerprint
		}
	}
	a.Stars(inside.CutLeft(63).Centred(63, 20), best.Stars)
	t := kit.Type{Size: 12.5, Colour: a.Softened(a.Colors.CardText, 0.85), Align: kit.End}
	if game, unfinished := s.progress.unfinished(a, entry.Name, level); unfinished {
		a.drawContinueTag(picture)
		a.Text(a.Say(tilesLeft(game)), inside, t)
	} else if !words.IsZero() {
		a.Text(a.Say(words), inside, t)
	} else if level != nil {
		a.Text(a.Say(summary(level, best)), inside, t)
	}
}

// drawContinueTag marks, at the foot of a picture, a level that has an unfinished game.
func (a *App) drawContinueTag(picture kit.Rect) {
	t, text := kit.Type{Size: 13, Bold: true, Colour: a.Colors.AccentText}, a.Say(i18n.M("Continue"))
	tag := picture.CutBottom(26).Centred(a.Width(text, t)+34, 22)
	a.Box(tag.Inset(-1.5, -1.5), 12.5, kit.White)
	a.Box(tag, 11, a.Colors.Accent)
	tag = tag.Inset(8, 0)
	a.Icon("play", tag.CutLeft(14), 12, t.Colour)
	a.Text(text, tag, t)
}

// summary is a level's best result, or until there is one, its size.
func summary(level *levels.Level, best profile.Best) i18n.Message {
	switch width, height := level.Recipe.Layout.Size(); {
	case best.Wins > 0 && best.Time >= time.Second:
		return i18n.Raw(fmt.Sprintf("%d · %s", best.Score, table.ClockText(best.Time)))
	case best.Score > 0:
		return i18n.Raw(strconv.Itoa(best.Score))
	default:
		return i18n.Raw(fmt.Sprintf("%d×%d", width, height))
	}
}
