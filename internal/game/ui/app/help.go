package app

import (
	"lianliankan/engine"
	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// helpScreen leads to the guides, and shows the rule and the keys.
type helpScreen struct {
	scroll kit.Scroll
	// titles are those of guide.Topics.
	titles []string
}

// linkExample is a small board on which the two tiles of picture 1 are linked by the real rules.
type linkExample struct {
	caption i18n.Message
	rows    [3]string
}

var linkExamples = []linkExample{
	{i18n.M("A straight line"), [3]string{"2345", "1..1", "6728"}},
	{i18n.M("One turn"), [3]string{"1..2", "34.5", "6718"}},
	{i18n.M("Two turns, even around the edge"), [3]string{"1231", "4567", "8254"}},
}

func (s *helpScreen) frame(a *App) {
	const exampleHeight, keyHeight = 190, 30
	a.keepTheme()
	body, _ := a.page(helpCommand.Label, 900)
	s.drawGuides(a, &body)
	rules := a.Say(i18n.M("Pick two matching tiles. They vanish if a line with at most two turns joins them across empty cells. Clear the board to win."))
	scoring := a.Say(i18n.M("Match again within %d seconds for a combo, worth up to %d times the points. Every deal can be won, and when no move is left the tiles are shuffled for free.",
		int(engine.ComboWindow/1000), engine.MaxCombo))
	ruleType, scoringType := kit.Type{Size: 18, Bold: true}, kit.Type{Size: 15}
	width := body.W - 40
	examples, keys := newGrid(width, 230, exampleHeight), newGrid(width, 250, keyHeight)
	keys.rowGap = 6
	commands := helpCommands()
	height := a.ParagraphHeight(rules, ruleType, width) + examples.heightOf(len(linkExamples)) +
		a.ParagraphHeight(scoring, scoringType, width) + keys.heightOf(len(commands)) + 30
	panel := body.Inset(0, 8)
	panel = panel.CutTop(min(panel.H-4, height+32))
	a.Panel(panel, 20)
	s.scroll.View(&a.Frame, "help", panel.Inset(20, 8), height, func(r kit.Rect) {
		a.Paragraph(rules, &r, ruleType)
		r.CutTop(12)
		for i, example := range linkExamples {
			example.draw(a, examples.cell(r, i))
		}
		r.CutTop(examples.heightOf(len(linkExamples)))
		a.Paragraph(scoring, &r, scoringType)
		r.CutTop(12)
		for i, c := range commands {
			row := keys.cell(r, i)
			a.Well(row, 8)
			row = row.Inset(10, 0)
			a.Text(a.KeyName(c.Keys), row.CutRight(84), kit.Type{Size: 14, Bold: true, Colour: a.Colors.Highlight, Align: kit.End})
			a.Text(a.Say(c.Label), row, kit.Type{Size: 14, Align: kit.Start})
		}
	})
	s.scroll.FollowUpAndDown(&a.Frame)
}

var guideIcons = map[guide.Topic]string{guide.Playing: "tiles", guide.Themes: "palette", guide.Words: "book", guide.Levels: "pencil"}

// drawGuides cuts a card for each guide off the top of the page.
func (s *helpScreen) drawGuides(a *App, body *kit.Rect) {
	across := len(guide.Topics)
	if a.Narrow() {
		across = 2
	}
	body.CutTop(2)
	for i, place := range kit.Slots(body, len(guide.Topics), across, 68) {
		topic := guide.Topics[i]
		if i == len(s.titles) {
			s.titles = append(s.titles, topic.Read(a.Language).Title)
		}
		inside, chosen := a.card("guide/"+string(topic), place.Inset(2, 2))
		badge := inside.CutLeft(40).Centred(40, 40)
		a.Gradient(badge, 11, kit.Blend(badgeColours[i], kit.White, 0.25), badgeColours[i])
		a.Icon(guideIcons[topic], badge, 25, kit.White)
		inside.CutLeft(8)
		a.Fitted(s.titles[i], inside, kit.Type{Size: 16, Bold: true, Colour: a.Colors.CardText, Align: kit.Start})
		if chosen {
			a.later(func() { a.push(a.newGuide(topic, a.screens[len(a.screens)-2])) })
		}
	}
}

func (e linkExample) draw(a *App, r kit.Rect) {
	a.Well(r, 14)
	a.Text(a.Say(e.caption), r.CutBottom(34).Inset(8, 0).Moved(0, -4), kit.Type{Size: 16, Bold: true})
	b := engine.NewBoard(len(e.rows[0]), len(e.rows), nil)
	var ends []engine.Point
	for p := range b.Points() {
		if cell := e.rows[p.Y-1][p.X-1]; cell != '.' {
			b.Put(p, engine.Tile{Picture: engine.Picture(cell - '0')})
			if cell == '1' {
				ends = append(ends, p)
			}
		}
	}
	look := board.Look{Theme: a.theme()}
	shape := look.Shape(b)
	shape.Margin = board.LineMargin
	g := board.Fit(&a.Frame, r.Inset(4, 2), shape)
	for p, tile := range b.Tiles() {
		look.DrawTile(&a.Frame, g.Rect(p), board.Tile{Picture: tile.Picture})
	}
	look.DrawLine(&a.Frame, g, b.Path(ends[0], ends[1], engine.Links{Turns: 2, Outside: true}), 1)
	for _, p := range ends {
		look.DrawTile(&a.Frame, g.Rect(p), board.Tile{Picture: 1, State: themes.Selected})
	}
}
