// Package reader shows a guide: its text, screenshots and examples, in a column that scrolls.
package reader

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

var (
	headingType = kit.Type{Size: 22, Bold: true, Align: kit.Start}
	bodyType    = kit.Type{Size: 17, Align: kit.Start}
	codeType    = kit.Type{Size: 15, Mono: true, Align: kit.Start}
)

// Page is an open guide.
type Page struct {
	Guide guide.Guide
	// Try plays an example that is a whole level.
	Try func(fileName, text string)
	// Tell shows a passing message, with an icon.
	Tell func(text i18n.Message, icon string)

	list        kit.List
	screenshots screenshots
}

// Draw runs one frame. Up and down scroll, as most of a guide has nothing to focus.
func (p *Page) Draw(f *kit.Frame, r kit.Rect) {
	p.list.Rows(f, "guide", r, func(column *kit.Rect) {
		column.CutTop(6)
		for i, block := range p.Guide.Blocks {
			switch block.Kind {
			case guide.Heading:
				column.CutTop(12)
				f.Paragraph(block.Text, column, headingType)
			case guide.Paragraph:
				drawText(f, column, block)
			case guide.Item:
				drawItem(f, column, block)
			case guide.Picture:
				p.screenshots.draw(f, column, block)
			case guide.Example:
				p.drawExample(f, column, i, block)
			}
			column.CutTop(10)
		}
	})
	p.list.FollowUpAndDown(f)
}

// drawText wraps as if all were bold, so that a line fits whichever of its words are.
func drawText(f *kit.Frame, column *kit.Rect, block guide.Block) {
	label := bodyType
	label.Bold, label.Colour = true, f.Colors.Highlight
	end := 0
	for _, line := range f.Wrap(block.Text, label, column.W) {
		at := end + max(strings.Index(block.Text[end:], line), 0)
		end = min(at+len(line), len(block.Text))
		row := column.CutTop(1.5 * bodyType.Size)
		row.W += bodyType.Size // the runs' widths add up to a little more than the line's
		write := func(upTo int, t kit.Type, isCode bool) {
			text := block.Text[at:upTo]
			place := row
			place.W = row.CutLeft(f.Width(text, t)).W
			if isCode {
				f.Box(place.Inset(-2, 2), 5, kit.Faded(f.Colors.Text, 0.16))
			}
			f.Text(text, place, t)
			at = upTo
		}
		for _, mark := range block.Marks {
			if mark.End <= at || mark.Start >= end {
				continue
			}
			write(max(mark.Start, at), bodyType, false)
			if mark.IsCode {
				write(min(mark.End, end), bodyType, true)
			} else {
				write(min(mark.End, end), label, false)
			}
		}
		write(end, bodyType, false)
	}
}

func drawItem(f *kit.Frame, column *kit.Rect, block guide.Block) {
	text := *column
	margin := text.CutLeft(34)
	centre := kit.Vec{X: margin.X + 12, Y: margin.Y + 0.75*bodyType.Size}
	if block.Number == "" {
		f.Box(kit.Around(centre, 8, 8), 4, f.OnPanel(f.Colors.Accent))
	} else {
		disc := kit.Around(centre, 24, 24)
		f.Box(disc, 12, f.Colors.Accent)
		f.Text(block.Number, disc, kit.Type{Size: 14, Bold: true, Colour: f.Colors.AccentText})
	}
	drawText(f, &text, block)
	column.CutTop(text.Y - column.Y)
}

func (p *Page) drawExample(f *kit.Frame, column *kit.Rect, index int, block guide.Block) {
	const padding, buttonHeight, buttonWidth = 12, 40, 120
	box := column.CutTop(f.ParagraphHeight(block.Text, codeType, column.W-2*padding) + buttonHeight + 2.5*padding)
	f.Well(box, 12)
	inside := box.Inset(padding, padding)
	bar := inside.CutBottom(buttonHeight)
	f.Paragraph(block.Text, &inside, codeType)
	if !f.Visible(bar.Inset(0, buttonHeight/2-1)) { // or the keys could press a button that is out of sight
		return
	}
	if ending := path.Ext(block.File); ending == ".yaml" || ending == ".lua" {
		if f.Button("try/"+block.File, bar.CutLeft(buttonWidth), kit.Button{Label: i18n.M("Try it"), Icon: "play"}) {
			p.Try(block.File, block.Text+"\n")
		}
		bar.CutLeft(8)
	}
	if !f.Button("copy/"+cmp.Or(block.File, strconv.Itoa(index)), bar.CutLeft(buttonWidth), kit.Button{Label: i18n.M("Copy"), Icon: "copy", Quiet: true}) {
		return
	}
	if f.Copy(block.Text + "\n") {
		p.Tell(i18n.M("Copied."), "copy")
	} else {
		p.Tell(i18n.M("Copied, but only for pasting within the game."), "copy")
	}
}
