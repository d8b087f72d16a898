package app

import (
	"cmp"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// packScreen lists a pack's packs and levels. With no name, it lists all the packs.
type packScreen struct {
	name string
	// found stands in for a pack that the catalogue does not list.
	found    *content.Pack
	scroll   kit.Scroll
	focused  bool
	progress progress
	words    wordCards
	chapters chapterMap
}

func (*packScreen) close(a *App) { a.forgetListed() }

func (s *packScreen) frame(a *App) {
	if s.name == versusPack {
		a.later(func() { a.replace(a.newLobby(raceChoice{})) })
		return
	}
	pack := &content.Pack{Title: i18n.M("Levels"), Packs: a.packs().Packs}
	if s.name != "" {
		pack = cmp.Or(a.packs().Pack(s.name), s.found, &content.Pack{Title: i18n.Raw(s.name)})
	}
	// A chapter shows its own theme.
	var typical *levels.Level
	if len(pack.Levels) > 0 {
		first := a.listedLevel(pack.Levels[0])
		first.Wait(moment)
		if first.Current != nil && first.Current.Theme != "" {
			typical = first.Current
		}
	}
	a.showTheme(typical)
	a.notices.report(pack.Problems, nil)
	body, corner := a.page(pack.Title, 1100)
	if s.name != "" {
		earned, most := s.progress.stars(a, pack)
		a.starCount(corner.Inset(6, 0), earned, most, a.Colors.Text)
	}
	if s.name != "" && pack.IsMap() {
		s.chapters.draw(a, pack, &s.progress, body)
		return
	}
	packCards := len(pack.Packs)
	if s.name == "" {
		packCards++ // the custom game
	}
	packGrid, levelGrid := newGrid(body.W, 270, 112), newGrid(body.W, 158, 172)
	introType := kit.Type{Size: 16, Bold: true, Colour: kit.White, Edge: kit.Faded(kit.Black, 0.6)}
	introHeight := a.ParagraphHeight(a.Say(pack.Intro), introType, body.W)
	height := introHeight + 8 + packGrid.heightOf(packCards) + levelGrid.heightOf(len(pack.Levels)) + s.ownListsHeight(a, levelGrid)
	s.scroll.View(&a.Frame, "cards", body, height, func(r kit.Rect) {
		a.Paragraph(a.Say(pack.Intro), &r, introType)
		r.CutTop(8)
		s.drawOwnLists(a, &r, levelGrid)
		s.levelCards(a, pack, levelGrid, r)
		r.CutTop(levelGrid.heightOf(len(pack.Levels)))
		for i, inner := range pack.Packs {
			s.packCard(a, packGrid.cell(r, i), i, inner, a.chapterOpen(pack, i))
		}
		if s.name == "" {
			if _, chosen := a.modeCard("custom", packGrid.cell(r, packCards-1), packCards-1, "sliders", i18n.M("Custom"), i18n.M("Choose the size, pictures, time and gravity.")); chosen {
				a.push(&customScreen{})
			}
		}
	})
}

// chapterOpen reports whether a chapter has been begun, or the level before it won.
func (a *App) chapterOpen(pack *content.Pack, index int) bool {
	own, before := pack.Packs[index].All(), pack.Levels
	if index > 0 {
		before = pack.Packs[index-1].All()
	}
	return !pack.InOrder || len(own) == 0 || len(before) == 0 || a.store.Cleared(own[0].Name) || a.store.Cleared(before[len(before)-1].Name)
}

func (a *App) enterChapter(chapter *content.Pack, open bool) {
	if open {
		a.push(&packScreen{name: chapter.Name})
	} else {
		a.remark(i18n.M("Finish the chapter before this one to open it."), "lock")
	}
}

// levelCards draws the cards in view, and two rows on either side for the arrows to lead to.
func (s *packScreen) levelCards(a *App, pack *content.Pack, cards grid, r kit.Rect) {
	before := a.levelsBefore(pack)
	pitch := cards.height + cards.rowGap
	first := max(int(-r.Y/pitch)-2, 0) * cards.columns
	last := min((int((a.Screen.H-r.Y)/pitch)+3)*cards.columns, len(pack.Levels))
	if !s.focused && pack.InOrder && a.Active() { // until then, the view would not follow the focus
		s.focused = true
		if next := a.firstUncleared(pack.Levels); next >= 0 {
			a.Focus("level/" + pack.Levels[next].Name)
			first, last = min(first, next), max(last, next+1)
		}
	}
	for i := first; i < last; i++ {
		open := !pack.InOrder || i == 0 || a.store.Cleared(pack.Levels[i].Name) || a.store.Cleared(pack.Levels[i-1].Name)
		s.levelCard(a, cards.cell(r, i), pack.Levels[i], before+i+1, open)
	}
}
