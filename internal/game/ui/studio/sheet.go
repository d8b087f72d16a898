package studio

import (
	"image"
	"slices"
	"strconv"

	"lianliankan/editor"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
	"lianliankan/internal/themeparts"
)

// sheetPane sets how the theme's sheet is cut.
type sheetPane struct {
	*shared
	intake *intake
	view   sheetView
	list   kit.List
	// doubt is why the importer was unsure of the cut, until the user has settled it.
	doubt i18n.Message
}

// sheet is the theme's, also while its cut does not fit it; or nil. Any change may take it away, even within a frame.
func (p *sheetPane) sheet() *themeparts.Sheet {
	if latest := p.preview.latest; latest.parts.Sheet != nil || latest.theme != nil {
		return latest.parts.Sheet
	}
	return p.preview.shown.parts.Sheet
}

// recut changes the cut.
func (p *sheetPane) recut(change func(cut *themeparts.Cut, sheet *themeparts.Sheet)) {
	p.doubt = i18n.Message{}
	p.changeParts(func(e *themedoc.Edit, _ themeparts.Parts) {
		if sheet := p.sheet(); sheet != nil {
			cut := sheet.Cut
			change(&cut, sheet)
			e.SetCut(sheet.Cut, cut)
		}
	})
}

func (p *sheetPane) draw(r kit.Rect) {
	f, sheet := p.f, p.sheet()
	if sheet == nil && p.preview.isLoading() {
		return
	}
	p.list.Rows(f, "sheet", r, func(column *kit.Rect) {
		if sheet == nil {
			p.note(column, i18n.M("A sheet is one image with many pictures on it. Bring its atlas along, if it has one: a file from Aseprite, TexturePacker or Tiled."))
			if f.Button("sheet/choose", column.CutTop(48), kit.Button{Label: i18n.M("Choose a sheet"), Icon: "plus", Primary: true}) {
				p.intake.chooseSheet()
			}
			return
		}
		p.drawQuestion(column, sheet.Cut)
		p.drawCut(column, sheet)
		p.drawTransparency(column, sheet.Cut)
		column.CutTop(6)
		p.drawFileRow(column, rowHeight, fileRow{id: "sheet", label: i18n.Raw(sheet.Cut.Sheet), own: true, choose: p.intake.chooseSheet,
			reset: func() { p.change(func(e *themedoc.Edit) { e.RemoveSheet(sheet.Cut) }) }})
	})
}

func (p *sheetPane) drawQuestion(column *kit.Rect, cut themeparts.Cut) {
	f := p.f
	if p.doubt.IsZero() {
		return
	}
	question := i18n.M("%s. Is each picture in a frame of its own? If not, set the grid below.", i18n.Raw(f.Sentence(p.doubt)))
	if cut.Gaps {
		question = i18n.M("%s. Is each picture in a frame of its own? If not, frame it by hand.", i18n.Raw(f.Sentence(p.doubt)))
	}
	t, text := kit.Type{Size: 14, Align: kit.Start, Colour: f.Colors.CardText}, f.Say(question)
	card := column.CutTop(f.ParagraphHeight(text, t, column.W-20) + 62)
	column.CutTop(6)
	f.Notice(skin.Card, card, 12)
	card = card.Inset(10, 8)
	row := card.CutBottom(38)
	f.Paragraph(text, &card, t)
	if f.Button("sheet/right", row.Column(0, 2, gap), kit.Button{Label: i18n.M("Yes, it is"), Primary: true}) {
		p.doubt = i18n.Message{}
	}
	if f.Button("sheet/single", row.Column(1, 2, gap), kit.Button{Label: i18n.M("It is one picture")}) {
		p.doubt = i18n.Message{}
		p.changeParts(func(e *themedoc.Edit, parts themeparts.Parts) { e.UnmakeSheet(parts) })
	}
}

func (p *sheetPane) drawCut(column *kit.Rect, sheet *themeparts.Sheet) {
	cut, way := sheet.Cut, "grid"
	options := []option{{"grid", i18n.M("A grid")}, {"gaps", i18n.M("Its gaps")}}
	if cut.Atlas != "" {
		way, options = "atlas", append(options, option{"atlas", i18n.M("Its atlas")})
	} else if cut.Gaps {
		way = "gaps"
	}
	p.drawOptions(column, "cut", i18n.M("Cut the sheet by"), way, func(word string) {
		p.recut(func(cut *themeparts.Cut, sheet *themeparts.Sheet) {
			if word == "grid" {
				*cut = sheet.Guess()
			} else if isBeside(cut.Mask) {
				cut.Mask, cut.MaskOpaque = "", ""
			}
			cut.Atlas, cut.Gaps = "", word == "gaps"
		})
	}, options...)
	if way == "gaps" {
		p.drawFraming(column, cut)
	}
	if way != "grid" {
		return
	}
	p.drawCount(column, sheet, "across", i18n.M("Columns"), func(p *image.Point) *int { return &p.X })
	p.drawCount(column, sheet, "down", i18n.M("Rows"), func(p *image.Point) *int { return &p.Y })
	p.drawPair(column, cut, "cell", i18n.M("Cell, in pixels"), themeparts.SmallestCell, func(c *themeparts.Cut) *image.Point { return &c.Cell })
	p.drawPair(column, cut, "margin", i18n.M("Margin"), 0, func(c *themeparts.Cut) *image.Point { return &c.Margin })
	p.drawPair(column, cut, "spacing", i18n.M("Spacing"), 0, func(c *themeparts.Cut) *image.Point { return &c.Spacing })
	if p.f.Button("guess", column.CutTop(32), kit.Button{Label: i18n.M("Guess again"), Icon: "dice", Quiet: true}) {
		p.recut(func(cut *themeparts.Cut, sheet *themeparts.Sheet) { *cut = sheet.Guess() })
	}
	column.CutTop(6)
}

func (p *sheetPane) drawFraming(column *kit.Rect, cut themeparts.Cut) {
	f, row := p.f, column.CutTop(38)
	column.CutTop(8)
	if len(cut.Boxes) > 0 {
		if f.Button("boxes/reset", row.CutRight(38), kit.Button{Icon: "close", Quiet: true, Tip: i18n.M("Forget the frames that you drew")}) {
			p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) { cut.Boxes = nil })
		}
		row.CutRight(4)
	}
	if f.Button("boxes/draw", row, kit.Button{Label: i18n.M("Frame a picture by hand"), Icon: "rectangle", Quiet: true, Primary: p.view.tool == framing}) {
		p.view.toggle(framing)
	}
}

// addBox makes one picture of what is in a box. Earlier boxes that it covers say nothing more.
func (p *sheetPane) addBox(box image.Rectangle) {
	p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) {
		cut.Boxes = append(slices.DeleteFunc(slices.Clone(cut.Boxes), func(old image.Rectangle) bool { return old.In(box) }), box)
	})
}

func isBeside(mask string) bool { return mask == "right" || mask == "below" }

// halves is how many cells a picture takes with its mask, across and down.
func halves(mask string) image.Point {
	switch mask {
	case "right":
		return image.Pt(2, 1)
	case "below":
		return image.Pt(1, 2)
	}
	return image.Pt(1, 1)
}

// drawCount sets the cell from how many pictures lie along an axis, which is easier to see than their size.
func (p *sheetPane) drawCount(column *kit.Rect, sheet *themeparts.Sheet, id string, label i18n.Message, along func(*image.Point) *int) {
	count := func(cut themeparts.Cut, size image.Point) int {
		parts := halves(cut.Mask)
		return (*along(&size) - *along(&cut.Margin) + *along(&cut.Spacing)) / max(*along(&cut.Cell)**along(&parts)+*along(&cut.Spacing), 1)
	}
	set := func(wanted func(now int) int) {
		p.recut(func(cut *themeparts.Cut, sheet *themeparts.Sheet) {
			size, parts, spacing := sheet.Image.Rect.Max, halves(cut.Mask), *along(&cut.Spacing)
			pitch := (*along(&size) - 2**along(&cut.Margin) + spacing) / max(wanted(count(*cut, size)), 1)
			*along(&cut.Cell) = min(max((pitch-spacing) / *along(&parts), themeparts.SmallestCell), themeparts.LargestCell)
		})
	}
	control := editing.WholeNumber(id, editor.Field{Label: label, Min: 1, Max: 1000}, count(sheet.Cut, sheet.Image.Rect.Max), func(n int) error {
		set(func(int) int { return n })
		return nil
	})
	control.Step = func(by int) error {
		set(func(now int) int { return now + by })
		return nil
	}
	p.form.Draw(column, control)
}

// drawPair is for a length that may differ across and down, typed as 2 or 2x4.
func (p *sheetPane) drawPair(column *kit.Rect, cut themeparts.Cut, id string, label i18n.Message, least int, of func(*themeparts.Cut) *image.Point) {
	within := func(pair image.Point) bool {
		return min(pair.X, pair.Y) >= least && max(pair.X, pair.Y) <= themeparts.LargestCell
	}
	p.form.Draw(column, editing.Control{Field: editor.Field{Kind: editor.Number, Label: label}, ID: id, Value: themeparts.PairText(*of(&cut)),
		Set: func(typed string) error {
			pair, ok := themeparts.ParsePair(typed, least)
			if !ok {
				return diag.New("", 0, i18n.M("type a number from %d to %d, or two as in %s", least, themeparts.LargestCell, strconv.Itoa(least+4)+"x"+strconv.Itoa(least+8)), i18n.Message{})
			}
			p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) { *of(cut) = pair })
			return nil
		},
		Step: func(by int) error {
			p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) {
				if next := of(cut).Add(image.Pt(by, by)); within(next) {
					*of(cut) = next
				}
			})
			return nil
		}})
}

func (p *sheetPane) drawTransparency(column *kit.Rect, cut themeparts.Cut) {
	options := []option{{"", i18n.M("None")}, {"right", i18n.M("On the right")}, {"below", i18n.M("Below")}, {"file", i18n.M("A file…")}}
	if cut.Gaps || cut.Atlas != "" {
		options = slices.Delete(options, 1, 3)
	}
	mask := cut.Mask
	if mask != "" && !isBeside(mask) {
		mask = "file"
	}
	p.drawOptions(column, "mask", i18n.M("A black and white mask"), mask, p.setMask, options...)
	if mask != "" {
		p.drawOptions(column, "mask-opaque", i18n.M("The picture shows where the mask is"), cut.MaskOpaque, func(word string) {
			p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) { cut.MaskOpaque = word })
		}, option{"", i18n.M("Automatic")}, option{"white", i18n.M("White")}, option{"black", i18n.M("Black")})
	}
	p.drawKey(column, cut)
}

func (p *sheetPane) setMask(word string) {
	if word == "file" {
		p.intake.chooseImage(i18n.M("A black and white mask"), themedoc.OwnSize, func(file themedoc.File) {
			p.setMask("")
			p.changeParts(func(e *themedoc.Edit, _ themeparts.Parts) {
				if sheet := p.sheet(); sheet != nil {
					e.SetMask(sheet.Cut, file)
				}
			})
		})
		return
	}
	// The grid stays as it is, and each of its cells is parted or joined.
	p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) {
		from, to := halves(cut.Mask), halves(word)
		cut.Cell = image.Pt(max(cut.Cell.X*from.X/to.X, themeparts.SmallestCell), max(cut.Cell.Y*from.Y/to.Y, themeparts.SmallestCell))
		cut.Mask, cut.MaskOpaque = word, ""
	})
}

func (p *sheetPane) drawKey(column *kit.Rect, cut themeparts.Cut) {
	f := p.f
	p.form.Label(column, editing.Control{Field: editor.Field{Label: i18n.M("A colour that stands for transparent")}})
	row := column.CutTop(32)
	column.CutTop(4)
	if cut.Key != "" {
		drawSwatch(f, row.CutLeft(44), colourOf(cut.Key))
		row.CutLeft(4)
		if f.Button("key/reset", row.CutRight(34), kit.Button{Icon: "close", Quiet: true, Tip: i18n.M("None")}) {
			p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) { cut.Key = "" })
		}
		row.CutRight(4)
	}
	if f.Button("key/pick", row, kit.Button{Label: i18n.M("Pick it on the sheet"), Icon: "picker", Quiet: true, Primary: p.view.tool == picking}) {
		p.view.toggle(picking)
	}
	if cut.Key != "" {
		p.form.Draw(column, editing.Switch("key-inside", i18n.M("Also inside pictures"), !cut.KeepInside, func(on bool) error {
			p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) { cut.KeepInside = !on })
			return nil
		}))
	}
}

func (p *sheetPane) takeKey(colour kit.Colour) {
	p.recut(func(cut *themeparts.Cut, _ *themeparts.Sheet) { cut.Key = hexOf(colour) })
}
