package app

import (
	"fmt"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// wordsPack is the pack that offers a new list, and shows the player's own.
const wordsPack = "words"

// wordCards keeps what the cards of word levels need in each frame.
type wordCards struct {
	looks map[*levels.Level]*board.Words
	// standings are as of so many changes to the player's progress.
	standings map[*levels.Level]learn.Standing
	changes   int
}

func (c *wordCards) of(level *levels.Level) *board.Words {
	if _, known := c.looks[level]; !known && level.Lesson != nil {
		if c.looks == nil {
			c.looks = map[*levels.Level]*board.Words{}
		}
		c.looks[level] = board.WordsOf(level)
	}
	return c.looks[level]
}

func (c *wordCards) standing(a *App, name string, level *levels.Level) learn.Standing {
	if changes := a.store.LearningChanges(); c.standings == nil || changes != c.changes {
		c.standings, c.changes = map[*levels.Level]learn.Standing{}, changes
	}
	if _, known := c.standings[level]; !known {
		c.standings[level] = a.store.Learning(listName(name, level)).Standing(level.Lesson.Pairs)
	}
	return c.standings[level]
}

// drawStanding shows how much of a list is covered: as a bar under its picture, and in words at its foot.
func (c *wordCards) drawStanding(a *App, name string, level *levels.Level, picture kit.Rect) i18n.Message {
	s := c.standing(a, name, level)
	if s.Covered == 0 {
		return i18n.N(s.Total, "%d word", "%d words", s.Total)
	}
	bar := kit.Rect{X: picture.X + 4, Y: picture.Bottom() - 3, W: picture.W - 8, H: 7}
	share := func(count int) kit.Rect {
		return kit.Rect{X: bar.X, Y: bar.Y, W: max(bar.W*float64(count)/float64(s.Total), bar.H), H: bar.H}
	}
	a.Box(bar.Inset(-1.5, -1.5), 5, a.Colors.Card)
	a.Box(bar, 3.5, kit.Faded(a.Colors.CardText, 0.25))
	a.Box(share(s.Covered), 3.5, a.Colors.Accent)
	if s.Covered > s.Shaky {
		a.Box(share(s.Covered-s.Shaky), 3.5, a.Colors.Good)
	}
	return i18n.Raw(fmt.Sprintf("%d / %d", s.Covered, s.Total))
}

// ownLists are the word levels among the first of the player's loose ones, as far as they have loaded.
func (a *App) ownLists(pack string) (lists []content.Entry) {
	const mostLooked = 100
	mine := a.packs().Pack(content.Mine)
	if pack != wordsPack || mine == nil {
		return nil
	}
	for _, entry := range mine.Levels[:min(len(mine.Levels), mostLooked)] {
		if level := a.listedLevel(entry).Current; level != nil && level.Lesson != nil {
			lists = append(lists, entry)
		}
	}
	return lists
}

// ownListsHeight is the room that drawOwnLists takes.
func (s *packScreen) ownListsHeight(a *App, cards grid) float64 {
	if s.name != wordsPack {
		return 0
	}
	return newListHeight + cards.rowGap + cards.heightOf(len(a.ownLists(s.name)))
}

const newListHeight = 96

// drawOwnLists puts "New list" and the player's lists at the top of the Words pack.
func (s *packScreen) drawOwnLists(a *App, r *kit.Rect, cards grid) {
	if s.name != wordsPack {
		return
	}
	place := r.CutTop(newListHeight)
	inside, chosen := a.card("new-list", place.Centred(min(place.W, 520), place.H))
	if chosen {
		a.later(func() { a.editList(nil) })
	}
	badge := inside.CutLeft(68).Centred(60, 60)
	a.Gradient(badge, 16, kit.Blend(a.Colors.Accent, kit.White, 0.25), a.Colors.Accent)
	a.Icon("plus", badge, 34, kit.InkOn(a.Colors.Accent))
	inside.CutLeft(10)
	a.Text(a.Say(i18n.M("New list")), inside.CutTop(32), kit.Type{Size: 21, Bold: true, Colour: a.Colors.CardText, Align: kit.Start})
	a.Fitted(a.Say(i18n.M("Paste your own words, or import them from a file.")), inside, kit.Type{Size: 14, Colour: a.Softened(a.Colors.CardText, 0.85), Align: kit.Start})
	r.CutTop(cards.rowGap)
	lists := a.ownLists(s.name)
	for i, entry := range lists {
		s.levelCard(a, cards.cell(*r, i), entry, 0, true)
	}
	r.CutTop(cards.heightOf(len(lists)))
}
