package workshop

import (
	"slices"
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
)

// cellPainter draws the cells of a layout, for the board and for the palette.
type cellPainter struct {
	*shared
	look board.Look
	// looks holds what the document has said of each cell since its last change.
	looks map[editor.Cell]editor.Look
}

func (c *cellPainter) changed() { c.looks, c.look.Art = map[editor.Cell]editor.Look{}, nil }

func (c *cellPainter) lookOf(cell editor.Cell) editor.Look {
	look, known := c.looks[cell]
	if !known {
		look = c.level.doc.Look(cell)
		c.looks[cell] = look
	}
	return look
}

// ordinal tells apart the special tiles that wear the same mark, such as two keys.
func (c *cellPainter) ordinal(look editor.Look) string {
	alike := slices.DeleteFunc(slices.Clone(c.level.specials), func(special editor.Special) bool { return special.Mark != look.Mark })
	if i := slices.IndexFunc(alike, func(special editor.Special) bool { return special.Cell == editor.Cell(look.Letter) }); i >= 0 && len(alike) > 1 {
		return strconv.Itoa(i + 1)
	}
	return ""
}

func (c *cellPainter) draw(r kit.Rect, look editor.Look) {
	const legible = 13 // a smaller question mark is only a smudge
	if c.look.Art == nil {
		c.look.Art = board.ArtOf(c.level.doc.Scripts())
	}
	f := c.f
	socket := r.Inset(r.H*0.06, r.H*0.06)
	switch {
	case look.Unknown:
		f.Box(socket, r.H*0.14, kit.Danger)
		f.Icon("warning", r, r.H*0.55, kit.White)
	case look.Terrain == engine.Wall:
		c.look.DrawWall(f, r)
	case look.Picture == engine.Undealt && r.H < legible && look.Mark == "":
		f.Box(socket, r.H*0.2, kit.Cream)
	case look.Picture != 0:
		tile := board.Tile{Picture: look.Picture}
		if look.Mark != "" {
			tile.Marks = []engine.Mark{{Name: look.Mark, Text: c.ordinal(look)}}
		} else if look.Letter != 0 {
			tile.Marks = []engine.Mark{{Name: "letter", Text: string(look.Letter)}}
		}
		c.look.DrawTile(f, r, tile)
	case look.Terrain == engine.Gap:
		f.Ring(socket, r.H*0.14, 1, kit.Faded(kit.White, 0.1))
	default:
		f.Box(socket, r.H*0.14, kit.Faded(kit.White, 0.26))
	}
}
