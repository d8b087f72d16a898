package editor

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// Special is a plugin's special tile, for the palette. Paint its Cell like any other: the
// first one painted adds the legend's entry and the plugin, in the same step.
type Special struct {
	// Cell is its letter in this level. An edit may change it, so ask again at each Revision.
	Cell   Cell
	Name   i18n.Message
	Mark   string
	Plugin string

	entry *yamlfile.Node
	inUse bool
}

// Specials lists the special tiles of all plugins within reach, and of the level's script.
func (d *Document) Specials() []Special { return slices.Clone(d.now.specials()) }

// Scripts gives all plugins within reach, with the level's script last, for the sake of their art.
func (d *Document) Scripts() []*scripting.Plugin { return d.now.scripts() }

func (v *version) scripts() []*scripting.Plugin {
	plugins := slices.Clone(v.plugins())
	if own := v.script(v.sketch.Root); own != nil {
		plugins = append(slices.DeleteFunc(plugins, func(p *scripting.Plugin) bool { return p.File == own.File }), own)
	}
	return plugins
}

func (v *version) findSpecials() (specials []Special) {
	uses, free, legend := v.uses(v.sketch.Root), v.freeLetters(), v.sketch.Legend()
	for _, plugin := range v.scripts() {
		for _, tile := range plugin.Tiles {
			special := Special{Cell: Cell(tile.Letter), Name: tile.Name, Mark: tile.Mark, Plugin: plugin.ID,
				entry: &yamlfile.Node{Kind: yamlfile.Map, Entries: tile.Properties},
				inUse: slices.ContainsFunc(uses, func(use scripting.Use) bool { return use.Plugin == plugin })}
			switch i := slices.IndexFunc(legend.Entries, func(entry yamlfile.Entry) bool { return entry.Value.Equal(special.entry) }); {
			case i >= 0:
				special.Cell = Cell(legend.Entries[i].Key)
			case len(free) == 0:
				continue
			case !slices.Contains(free, special.Cell):
				special.Cell = free[len(free)-1] // plugins favour capitals, which come first
			}
			free = slices.DeleteFunc(free, func(cell Cell) bool { return cell == special.Cell })
			specials = append(specials, special)
		}
	}
	return specials
}

// freeLetters lists those that are neither in the legend nor on the board.
func (v *version) freeLetters() (free []Cell) {
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" {
		if cell := Cell(letter); v.sketch.Legend().Get(string(cell)) == nil && !slices.Contains(v.grid.cells, cell) {
			free = append(free, cell)
		}
	}
	return free
}

// withSpecials gives the level's keys with what a grid's newly painted special tiles need.
func (v *version) withSpecials(grid Grid) *yamlfile.Node {
	root := v.sketch.Root
	if !slices.ContainsFunc(grid.cells, isLetter) {
		return root
	}
	for _, special := range v.specials() {
		if grid.count(special.Cell) <= v.grid.count(special.Cell) {
			continue
		}
		if !special.inUse || !v.knows(special.Cell) {
			root = root.With("legend", root.Get("legend").With(string(special.Cell), special.entry))
		}
		if rules := rulesOf(root.Get("rules")); !special.inUse && rules.index(special.Plugin) < 0 {
			root = append(rules, rule{Key: special.Plugin}).in(root)
		}
	}
	return root
}

func isLetter(cell Cell) bool { return len(cell) == 1 && cell[0]|0x20 >= 'a' && cell[0]|0x20 <= 'z' }

func (v *version) knows(cell Cell) bool {
	_, _, known := v.sketch.Cell(string(cell))
	return known
}

// Look is how to draw a cell.
type Look struct {
	Terrain engine.Terrain
	// Picture is 0 for no tile, and engine.Undealt for a dealt one.
	Picture engine.Picture
	// Letter is the cell's letter in the legend, or 0.
	Letter byte
	// Mark is the theme's mark for a plugin's special tile, such as "ice", or "".
	Mark string
	// Unknown is set for a cell that the level does not define.
	Unknown bool
}

// Look says what a cell stands for, also where it is a Special that is not painted yet.
func (d *Document) Look(cell Cell) Look {
	terrain, tile, known := d.now.sketch.Cell(string(cell))
	look := Look{Terrain: terrain, Picture: tile.Picture, Letter: tile.Letter, Unknown: !known}
	if !isLetter(cell) {
		return look
	}
	entry := d.now.sketch.Legend().Get(string(cell))
	for _, special := range d.now.specials() {
		if !known && special.Cell == cell {
			look = Look{Picture: engine.Undealt, Letter: cell[0], Mark: special.Mark}
			if single := special.entry.Get("single"); single != nil && single.Is("true") {
				look.Picture = engine.Blank
			}
			return look
		}
		// An entry with other values, such as thicker ice, looks like the first of its kind.
		alike, same := special.inUse && len(special.entry.Entries) > 0, true
		for _, property := range special.entry.Entries {
			value := entry.Get(property.Key)
			alike, same = alike && value != nil, same && value.Equal(property.Value)
		}
		if alike && (same || look.Mark == "") {
			look.Mark = special.Mark
		}
	}
	return look
}
