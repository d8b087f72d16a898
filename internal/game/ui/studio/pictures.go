package studio

import (
	"slices"
	"strconv"

	"lianliankan/engine"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
	"lianliankan/themes"
)

// picturesPane lists the pictures, and adds, replaces, moves, crops and leaves out the selected one.
type picturesPane struct {
	*shared
	intake  *intake
	cropper cropper
	drag    pictureDrag
	list    kit.List
	// selected is a picture's place, from 0. While moving, a click says where it is to go.
	selected int
	moving   bool
}

// changePictures edits the pictures, if the theme loads.
func (s *shared) changePictures(change func(*themedoc.Pictures)) {
	s.changeParts(func(e *themedoc.Edit, parts themeparts.Parts) {
		if s.preview.latest.theme != nil {
			e.Pictures(parts, change)
		}
	})
}

func (p *picturesPane) draw(r kit.Rect) {
	p.endDrag()
	parts := p.preview.shown.parts
	if p.preview.shown.theme == nil && len(p.preview.latest.problems) == 0 {
		return // it is still loading
	}
	if !p.preview.hasOwnPictures() {
		p.list.Rows(p.f, "pictures", r, p.drawInvitation)
		return
	}
	if p.preview.isCurrent() {
		p.selected = min(p.selected, len(parts.Pictures)-1)
	}
	if p.cropper.isOpen() {
		p.cropper.drawControls(r)
		return
	}
	p.drawTools(r.CutBottom(54), len(parts.Pictures))
	r.CutBottom(2)
	p.drag.scroll(p.f, &p.list, r)
	p.list.Rows(p.f, "pictures", r, func(column *kit.Rect) {
		if p.moving {
			p.note(column, i18n.M("Choose the place for picture %d.", p.selected+1))
		}
		p.drawGrid(column, parts.Pictures)
		p.drawConfusions(column)
		p.drawLeftOut(column, parts.LeftOut)
		if parts.Borrowed {
			p.drawLender(column)
		}
	})
	if p.drag.lifted {
		p.drawTile(kit.Around(p.f.Pointer(), 72, 72), board.Tile{Picture: engine.Picture(p.drag.from + 1), State: themes.Selected})
	}
}

// endDrag puts a lifted picture down once the pointer lets go.
func (p *picturesPane) endDrag() {
	if p.f.Input.Left.Down {
		return
	}
	if p.drag.lifted && p.drag.to != p.drag.from && !p.f.Input.Pinch.Active {
		p.selected = p.drag.from
		p.move(p.drag.to)
		p.preview.settle() // or the old order would show for a moment
	}
	p.drag = pictureDrag{}
}

func (p *picturesPane) drawInvitation(column *kit.Rect) {
	f := p.f
	column.CutTop(6)
	f.Paragraph(f.Say(i18n.M("Start with your pictures")), column, kit.Type{Size: 22, Bold: true})
	column.CutTop(6)
	f.Paragraph(f.Say(i18n.M("Photos, drawings, GIFs or a sprite sheet. A dozen make a good game.")), column, kit.Type{Size: 15, Colour: f.Faint()})
	column.CutTop(12)
	if f.Button("choose", column.CutTop(56), kit.Button{Label: i18n.M("Choose pictures"), Icon: "plus", Primary: true}) {
		p.intake.choosePictures()
	}
	if !f.Input.Touch {
		f.Text(f.Say(i18n.M("or drop them on this window")), column.CutTop(32), kit.Type{Size: 14, Colour: f.Faint()})
	}
	column.CutTop(18)
	p.drawLender(column)
}

func (p *picturesPane) drawLender(column *kit.Rect) {
	label := i18n.M("Use another theme's pictures")
	if name := p.doc.Text("pictures-from"); name != "" {
		label = i18n.M("Pictures from %s", name)
	}
	column.CutTop(4)
	if p.f.Button("lender", column.CutTop(38), kit.Button{Label: label, Icon: "copy", Quiet: true}) {
		chooseLender(p.shared)
	}
}

// chooseLender asks which theme's pictures to take.
func chooseLender(s *shared) {
	var list kit.List
	own, _ := s.doc.Folder()
	s.dialogs.Show("lender", func() {
		s.dialogs.ListSheet(i18n.M("Use another theme's pictures"), 380, &list, func(column *kit.Rect) {
			offer := func(id, icon, text, name string) {
				if s.f.ListRow(id, column, icon, text, "") {
					s.dialogs.Close()
					s.change(func(e *themedoc.Edit) { e.Borrow(name) })
				}
			}
			offer("lender/", "close", s.f.Say(i18n.M("None")), "")
			for _, entry := range s.host.Catalog().Themes {
				if entry.Bundled || entry.Path.String() != own.String() {
					offer("lender/"+entry.Name, "palette", entry.Name, entry.Name)
				}
			}
		})
	})
}

// places cuts the rows for count small tiles off a column.
func places(column *kit.Rect, count int) []kit.Rect {
	across := max(int(column.W/60), 1)
	return kit.Slots(column, count, across, column.W/float64(across)-3)
}

// drawTile draws a picture of the theme on its tile, in the middle of r.
func (s *shared) drawTile(r kit.Rect, tile board.Tile) {
	look := board.Look{Theme: s.preview.shown.theme}
	look.DrawTile(s.f, board.Fit(s.f, r, board.Shape{Columns: 1, Rows: 1, Aspect: look.Theme.Aspect()}).Bounds(), tile)
}

func (p *picturesPane) drawGrid(column *kit.Rect, pictures []*themeparts.Picture) {
	f := p.f
	slots := places(column, len(pictures)+1)
	if f.Button("choose", slots[0].Inset(2, 2), kit.Button{Icon: "plus", Primary: true, Tip: i18n.M("Add pictures")}) {
		p.intake.choosePictures()
	}
	slots = slots[1:]
	if p.drag.lifted && p.drag.from < len(slots) {
		p.selected, p.moving = p.drag.from, false
		p.drag.aim(f.Pointer(), slots)
	}
	for i := range slots {
		id, slot := "picture/"+strconv.Itoa(i+1), min(p.drag.slotOf(i), len(slots)-1)
		r := slots[slot]
		use := f.Sense(id, r, true)
		if use.Held {
			p.drag.hold(f, i)
		}
		if use.Activated && p.moving {
			p.moving = false
			p.move(i)
		} else if use.Activated {
			p.selected = i
		}
		if !f.Visible(r) {
			continue
		}
		if p.drag.lifted && i == p.drag.from {
			f.Ring(r.Inset(2, 2), 10, 2, f.OnPanel(f.Colors.Accent))
			continue
		}
		if i == p.selected {
			f.Box(r.Inset(-2, -2), 12, f.OnPanel(f.Colors.Accent))
		}
		tile := board.Tile{Picture: engine.Picture(i + 1)}
		if use.Hovered {
			tile.State = themes.Hover
		}
		p.drawTile(r.Inset(1, 1), tile)
		f.FocusRing(use, r, 10)
		f.Text(strconv.Itoa(slot+1), kit.Rect{X: r.X + 3, Y: r.Bottom() - 17, W: r.W, H: 14}, kit.Type{Size: 11, Bold: true, Align: kit.Start, Colour: kit.White, Edge: kit.Black})
		if slices.ContainsFunc(p.preview.findings.confusions, func(c themeparts.Confusion) bool { return c.First == i+1 || c.Second == i+1 }) {
			f.Badge("!", kit.Vec{X: r.Right() - 7, Y: r.Y + 7}, 18)
		}
		if pictures[i].Name != "" && !p.drag.lifted {
			f.Tooltip(id, r, pictures[i].Name, use)
		}
	}
}

func (p *picturesPane) move(to int) {
	from := p.selected
	if to >= 0 && to < len(p.preview.shown.parts.Pictures) {
		p.changePictures(func(all *themedoc.Pictures) { all.Move(from, to) })
		p.selected = to
	}
}

func (p *picturesPane) drawTools(row kit.Rect, count int) {
	f, place := p.f, p.selected
	button := func(index int, id string, b kit.Button) bool {
		b.Stacked, b.Quiet = true, true
		return f.Button(id, row.Column(index, 4, 4), b)
	}
	if button(0, "move", kit.Button{Label: i18n.M("Move"), Icon: "select", Primary: p.moving, Disabled: count < 2}) {
		p.moving = !p.moving
	}
	if f.Pressed("ctrl+left") {
		p.move(place - 1)
	} else if f.Pressed("ctrl+right") {
		p.move(place + 1)
	}
	if button(1, "crop", kit.Button{Label: i18n.M("Crop"), Icon: "fullscreen"}) {
		p.moving = false
		p.cropper.open(place)
	}
	if button(2, "replace", kit.Button{Label: i18n.M("Replace"), Icon: "restart"}) {
		p.intake.chooseImage(i18n.M("Replace picture %d", place+1), themedoc.PictureSide, func(file themedoc.File) {
			p.changePictures(func(all *themedoc.Pictures) { all.Replace(place, file) })
		})
	}
	if button(3, "leave-out", kit.Button{Label: i18n.M("Leave out"), Icon: "close", Keys: []kit.Key{"delete", "backspace"}, Disabled: count < 2}) {
		p.changePictures(func(all *themedoc.Pictures) { all.LeaveOut(place) })
	}
}

// drawConfusions shows side by side the pictures that are easy to confuse. A click selects either.
func (p *picturesPane) drawConfusions(column *kit.Rect) {
	const mostShown = 30
	f, found := p.f, p.preview.findings
	for i, c := range found.confusions[:min(len(found.confusions), mostShown)] {
		if c.Second > p.preview.shown.theme.Count() {
			continue
		}
		if i == 0 {
			f.Heading(column, i18n.M("Easy to confuse"))
		}
		t := kit.Type{Size: 13, Align: kit.Start}
		height := f.ParagraphHeight(f.Sentence(c.Why), t, column.W-132)
		row := column.CutTop(max(62, height+10))
		column.CutTop(4)
		f.Well(row, 10)
		row = row.Inset(5, 4)
		for side, n := range [2]int{c.First, c.Second} {
			r := row.CutLeft(56)
			if f.Sense("confused/"+strconv.Itoa(2*i+side), r, true).Activated {
				p.selected = n - 1
			}
			if p.selected == n-1 {
				f.Box(r.Centred(56, 56), 12, f.OnPanel(f.Colors.Accent))
			}
			p.drawTile(r.Centred(52, 52), board.Tile{Picture: engine.Picture(n)})
		}
		row.CutLeft(8)
		row = row.Centred(row.W, height)
		f.Paragraph(f.Sentence(c.Why), &row, t)
	}
}

func (p *picturesPane) drawLeftOut(column *kit.Rect, pictures []*themeparts.Picture) {
	f := p.f
	if len(pictures) == 0 {
		return
	}
	f.Heading(column, i18n.M("Left out: choose one to put it back"))
	for i, r := range places(column, len(pictures)) {
		id := "left-out/" + strconv.Itoa(i+1)
		use := f.Sense(id, r, true)
		if use.Activated {
			p.changePictures(func(all *themedoc.Pictures) { all.PutBack(i) })
		}
		f.Well(r, 10)
		f.Draw(pictureArt{picture: pictures[i], size: inPixels(f, r.Inset(6, 6))}, r.Inset(6, 6), kit.Faded(kit.White, 0.55+0.45*f.Glint(id, use)))
		f.FocusRing(use, r, 10)
	}
}
