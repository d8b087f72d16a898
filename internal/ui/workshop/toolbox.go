package workshop

import (
	"slices"
	"strconv"

	"lianliankan/editor"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

type tool uint8

const (
	brush tool = iota
	line
	rectangle
	outline
	fill
	eraser
	picker
	selector
	hand
)

// paints reports whether a tool puts the palette's cell down.
func (t tool) paints() bool { return t < eraser }

func (t tool) stroke() editor.Tool {
	return map[tool]editor.Tool{line: editor.Line, rectangle: editor.Rectangle, outline: editor.Outline, fill: editor.Fill}[t]
}

// toolbox is what the next stroke will do.
type toolbox struct {
	tool tool
	// painter is the last tool that painted, which choosing a cell goes back to.
	painter tool
	cell    editor.Cell
	// special names the cell if it is a plugin's, since an edit may change its letter.
	special string
	mirror  editor.Axes
	scroll  scroller
}

func specialID(special editor.Special) string { return special.Plugin + "/" + special.Name.String() }

func (b *toolbox) changed(specials []editor.Special) {
	if i := slices.IndexFunc(specials, func(special editor.Special) bool { return specialID(special) == b.special }); i >= 0 {
		b.cell = specials[i].Cell
	} else if b.special != "" {
		b.cell, b.special = editor.Dealt, ""
	}
}

func (s *Screen) useTool(t tool) {
	if s.box.tool = t; t.paints() {
		s.box.painter = t
	}
	if s.canvas.drag = nil; t != selector && t != hand {
		s.canvas.selection = editor.Rect{}
	}
}

func (s *Screen) useCell(cell editor.Cell) {
	s.useTool(s.box.painter)
	s.box.cell, s.box.special = cell, ""
	for _, special := range s.known.specials {
		if special.Cell == cell {
			s.box.special = specialID(special)
		}
	}
}

// swatch is one entry of the palette.
type swatch struct {
	id         string
	cell       editor.Cell
	name, help i18n.Message
}

func (s *Screen) namedSwatches() []swatch {
	swatches := []swatch{
		{"tile", editor.Dealt, i18n.M("Tile"), i18n.M("A tile whose picture is dealt anew in each game.")},
		{"wall", editor.Wall, i18n.M("Wall"), i18n.M("Blocks lines and sliding tiles.")},
		{"empty", editor.Empty, i18n.M("Floor"), i18n.M("An empty cell that tiles may slide into.")},
		{"gap", editor.Gap, i18n.M("Gap"), i18n.M("Outside the shape: lines cross it, and tiles never enter.")},
	}
	for _, special := range s.known.specials {
		entry := swatch{specialID(special), special.Cell, special.Name, special.Name}
		for _, plugin := range s.known.plugins {
			if plugin.ID == special.Plugin && !plugin.About.IsZero() {
				entry.help = plugin.About
			}
		}
		swatches = append(swatches, entry)
	}
	return swatches
}

const numberKeys = 9

func (s *Screen) takePaletteKeys() {
	if len(s.f.Input.Keys) == 0 {
		return
	}
	for i, entry := range s.namedSwatches() {
		if i < numberKeys && s.f.Pressed(kit.Key(strconv.Itoa(i+1))) {
			s.useCell(entry.cell)
		}
	}
}

func (s *Screen) drawToolbox(r kit.Rect) {
	s.panel(r)
	inside := r.Inset(8, 8)
	s.drawTools(&inside, 4)
	inside.CutRight(6)
	inside.H += 6
	s.box.scroll.view(s.f, "palette", inside.Inset(1, 0), s.drawPalette)
}

var toolIDs = []string{"brush", "eraser", "line", "fill", "rectangle", "outline", "select", "picker", "mirror-x", "mirror-y", "pan"}

func (s *Screen) toolName() i18n.Message {
	return s.command(toolIDs[slices.IndexFunc(toolIDs, func(id string) bool { return s.command(id).chosen() })]).label
}

func (s *Screen) drawTools(column *kit.Rect, across int) {
	f := s.f
	for i, r := range slots(column, len(toolIDs), across, 38) {
		id := toolIDs[i]
		s.button(id, r, kit.Button{Quiet: true})
		ink, side := f.Colors.Text, min(r.W, r.H)
		if s.command(id).chosen() {
			ink, r = kit.InkOn(f.Colors.Accent), r.Moved(0, -1.7)
		}
		switch id {
		case "rectangle":
			f.Box(r.Centred(side*0.52, side*0.4), 3, ink)
		case "pan":
			for _, way := range directions {
				f.Arrowhead(r.Centre().Add(way.Times(side*0.18)), way, side*0.32, ink)
			}
		}
	}
}

// directions are left, up, down and right.
var directions = [4]kit.Vec{{X: -1}, {Y: -1}, {Y: 1}, {X: 1}}

func (s *Screen) drawPalette(column *kit.Rect) {
	named := s.namedSwatches()
	for i, r := range slots(column, len(named), max(int(column.W/52), 3), 60) {
		if i < numberKeys && !s.f.Input.Touch {
			named[i].help = i18n.Raw(s.f.Say(named[i].help) + "  (" + strconv.Itoa(i+1) + ")")
		}
		s.drawSwatch(r, named[i])
	}
	s.heading(column, i18n.M("Fixed pictures"))
	for i, r := range slots(column, s.look.Theme.Count(), max(int(column.W/42), 4), 42) {
		if s.f.Visible(r) {
			help := i18n.M("Picture %d, in the same place in every game.", i+1)
			s.drawSwatch(r, swatch{id: strconv.Itoa(i + 1), cell: editor.Fixed(i + 1), help: help})
		}
	}
}

func (s *Screen) drawSwatch(r kit.Rect, entry swatch) {
	f, id := s.f, "cell/"+entry.id
	use := f.Sense(id, r, false)
	if use.Activated {
		s.useCell(entry.cell)
	}
	f.Tooltip(id, r, f.Say(entry.help), use)
	f.Box(r, 9, kit.Faded(kit.Black, 0.2))
	f.Box(r, 9, kit.Faded(f.Colors.Text, 0.2*f.Glint(id, use)))
	if entry.cell == s.box.cell && s.box.tool.paints() {
		f.Box(r, 9, kit.Faded(f.Colors.Accent, 0.35))
		f.Ring(r, 9, 2.5, f.Colors.Accent)
	}
	inside := r.Inset(3, 4)
	if !entry.name.IsZero() {
		f.Text(f.Say(entry.name), inside.CutBottom(15).Inset(-1, 0), kit.Type{Size: 11.5, Bold: true})
	}
	height := min(inside.H, inside.W/s.look.Theme.Aspect())
	cell := inside.Centred(height*s.look.Theme.Aspect(), height)
	if entry.cell == editor.Gap {
		f.Icon("close", cell, height*0.4, kit.Faded(f.Colors.Text, 0.45))
	} else {
		s.drawCell(cell, s.lookOf(entry.cell))
	}
}
