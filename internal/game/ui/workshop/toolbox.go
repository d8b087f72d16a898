package workshop

import (
	"slices"
	"strconv"

	"lianliankan/editor"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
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
	*shared
	cells *cellPainter
	// onTool is called whenever a tool is chosen.
	onTool func(tool)

	tool tool
	// painter is the last tool that painted, which choosing a cell goes back to.
	painter tool
	cell    editor.Cell
	// special names the cell if it is a plugin's, since an edit may change its letter.
	special string
	mirror  editor.Axes
	scroll  kit.List
}

func specialID(special editor.Special) string { return special.Plugin + "/" + special.Name.String() }

func (b *toolbox) changed() {
	specials := b.level.specials
	if i := slices.IndexFunc(specials, func(special editor.Special) bool { return specialID(special) == b.special }); i >= 0 {
		b.cell = specials[i].Cell
	} else if b.special != "" {
		b.cell, b.special = editor.Dealt, ""
	}
}

func (b *toolbox) useTool(t tool) {
	b.tool = t
	if t.paints() {
		b.painter = t
	}
	b.onTool(t)
}

func (b *toolbox) useCell(cell editor.Cell) {
	b.useTool(b.painter)
	b.cell, b.special = cell, ""
	for _, special := range b.level.specials {
		if special.Cell == cell {
			b.special = specialID(special)
		}
	}
}

// swatch is one entry of the palette.
type swatch struct {
	id         string
	cell       editor.Cell
	name, help i18n.Message
}

func (b *toolbox) namedSwatches() []swatch {
	swatches := []swatch{
		{"tile", editor.Dealt, i18n.M("Tile"), i18n.M("A tile whose picture is dealt anew in each game.")},
		{"wall", editor.Wall, i18n.M("Wall"), i18n.M("Blocks lines and sliding tiles.")},
		{"empty", editor.Empty, i18n.M("Floor"), i18n.M("An empty cell that tiles may slide into.")},
		{"gap", editor.Gap, i18n.M("Gap"), i18n.M("Outside the shape: lines cross it, and tiles never enter.")},
	}
	for _, special := range b.level.specials {
		entry := swatch{specialID(special), special.Cell, special.Name, special.Name}
		for _, plugin := range b.level.plugins {
			if plugin.ID == special.Plugin && !plugin.About.IsZero() {
				entry.help = plugin.About
			}
		}
		swatches = append(swatches, entry)
	}
	return swatches
}

const numberKeys = 9

func (b *toolbox) takePaletteKeys() {
	if len(b.f.Input.Keys) == 0 {
		return
	}
	named := b.namedSwatches()
	if b.f.Pressed(kit.PadY) {
		b.useCell(b.nextCell(named))
	}
	for i, entry := range named {
		if i < numberKeys && b.f.Pressed(kit.Key(strconv.Itoa(i+1))) {
			b.useCell(entry.cell)
		}
	}
}

// nextCell goes round the palette, from the cell in hand if a tool is painting with it.
func (b *toolbox) nextCell(named []swatch) editor.Cell {
	if !b.tool.paints() {
		return b.cell
	}
	return named[(slices.IndexFunc(named, func(entry swatch) bool { return entry.cell == b.cell })+1)%len(named)].cell
}

func (b *toolbox) draw(r kit.Rect) {
	b.f.SolidPanel(r, panelRadius)
	inside := r.Inset(8, 8)
	b.drawTools(&inside, 4)
	inside.CutRight(6)
	inside.H += 6
	b.scroll.Rows(b.f, "palette", inside.Inset(1, 0), b.drawPalette)
}

var toolIDs = []string{"brush", "eraser", "line", "fill", "rectangle", "outline", "select", "picker", "mirror-x", "mirror-y", "pan"}

func (b *toolbox) toolName() i18n.Message {
	chosen := slices.IndexFunc(toolIDs, func(id string) bool { return b.commands.Get(id).Chosen() })
	return b.commands.Get(toolIDs[chosen]).Label
}

func (b *toolbox) drawTools(column *kit.Rect, across int) {
	f := b.f
	for i, r := range kit.Slots(column, len(toolIDs), across, 38) {
		id := toolIDs[i]
		b.commands.Button(b.f, id, r, kit.Button{Quiet: true})
		ink, side := f.Colors.Text, min(r.W, r.H)
		if b.commands.Get(id).Chosen() {
			ink, r = f.Colors.AccentText, r.Moved(0, -1.7)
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

func (b *toolbox) drawPalette(column *kit.Rect) {
	named := b.namedSwatches()
	for i, r := range kit.Slots(column, len(named), max(int(column.W/52), 3), 60) {
		if i < numberKeys && !b.f.Input.Touch {
			named[i].help = i18n.Raw(b.f.Say(named[i].help) + "  (" + strconv.Itoa(i+1) + ")")
		}
		b.drawSwatch(r, named[i])
	}
	b.f.Heading(column, i18n.M("Fixed pictures"))
	for i, r := range kit.Slots(column, b.cells.look.Theme.Count(), max(int(column.W/42), 4), 42) {
		if b.f.Visible(r) {
			help := i18n.M("Picture %d, in the same place in every game.", i+1)
			b.drawSwatch(r, swatch{id: strconv.Itoa(i + 1), cell: editor.Fixed(i + 1), help: help})
		}
	}
}

func (b *toolbox) drawSwatch(r kit.Rect, entry swatch) {
	f, id := b.f, "cell/"+entry.id
	use := f.Sense(id, r, false)
	if use.Activated {
		b.useCell(entry.cell)
	}
	f.Tooltip(id, r, f.Say(entry.help), use)
	f.Box(r, 9, kit.Faded(kit.Black, 0.2))
	f.Box(r, 9, kit.Faded(f.Colors.Text, 0.2*f.Glint(id, use)))
	if entry.cell == b.cell && b.tool.paints() {
		f.Box(r, 9, kit.Faded(f.Colors.Accent, 0.35))
		f.Ring(r, 9, 2.5, f.Colors.Accent)
	}
	inside := r.Inset(3, 4)
	if !entry.name.IsZero() {
		f.Text(f.Say(entry.name), inside.CutBottom(15).Inset(-1, 0), kit.Type{Size: 11.5, Bold: true})
	}
	height := min(inside.H, inside.W/b.cells.look.Theme.Aspect())
	cell := inside.Centred(height*b.cells.look.Theme.Aspect(), height)
	if entry.cell == editor.Gap {
		f.Icon("close", cell, height*0.4, kit.Faded(f.Colors.Text, 0.45))
	} else {
		b.cells.draw(cell, b.cells.lookOf(entry.cell))
	}
}
