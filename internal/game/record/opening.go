package record

import (
	"slices"
	"strconv"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
	"lianliankan/levels"
)

const maxReserve = 100_000

// openingFile has cells between spaces: a sign for a cell with no tile, or a picture's number
// with the tile's legend letter, if any, after it. A blank tile has the number 0.
type openingFile struct {
	Rows    []string `json:"rows"`
	Reserve string   `json:"reserve,omitempty"`
	Seed    uint64   `json:"seed,string"`
}

// terrainSigns are those of a level's layout.
var terrainSigns = []string{engine.Floor: "_", engine.Wall: "#", engine.Gap: "."}

func encodeOpening(opening engine.Opening) openingFile {
	file := openingFile{Seed: opening.Seed}
	width, _ := opening.Board.Size()
	var cells []string
	for p := range opening.Board.Points() {
		if opening.Board.Has(p) {
			cells = append(cells, encodeTile(opening.Board.At(p)))
		} else {
			cells = append(cells, terrainSigns[opening.Board.Terrain(p)])
		}
		if p.X == width {
			file.Rows, cells = append(file.Rows, strings.Join(cells, " ")), cells[:0]
		}
	}
	for _, tile := range opening.Reserve {
		cells = append(cells, encodeTile(tile))
	}
	file.Reserve = strings.Join(cells, " ")
	return file
}

func encodeTile(tile engine.Tile) string {
	if tile.Picture == engine.Blank {
		tile.Picture = 0
	}
	if tile.Letter == 0 {
		return strconv.Itoa(int(tile.Picture))
	}
	return strconv.Itoa(int(tile.Picture)) + string(rune(tile.Letter))
}

func decodeTile(cell string) (engine.Tile, bool) {
	var letter byte
	if last := cell[len(cell)-1]; last >= 'a' && last <= 'z' || last >= 'A' && last <= 'Z' {
		letter, cell = last, cell[:len(cell)-1]
	}
	if cell == "0" && letter != 0 {
		return engine.Tile{Picture: engine.Blank, Letter: letter}, true
	}
	number, err := strconv.ParseUint(cell, 10, 16)
	picture := engine.Picture(number)
	return engine.Tile{Picture: picture, Letter: letter}, err == nil && picture >= 1 && picture <= engine.MaxPicture
}

// someFields stops after one more than limit, so that an endless row costs nothing.
func someFields(text string, limit int) []string {
	var fields []string
	for field := range strings.FieldsSeq(text) {
		fields = append(fields, field)
		if len(fields) > limit {
			break
		}
	}
	return fields
}

// decode gives the opening, or what is wrong with it.
func (f openingFile) decode() (engine.Opening, i18n.Message) {
	width, height := 0, len(f.Rows)
	if height > 0 {
		width = len(someFields(f.Rows[0], engine.MaxSide))
	}
	if width == 0 || max(width, height) > engine.MaxSide {
		return engine.Opening{}, i18n.M("the opening board must have 1 to %d rows and columns", engine.MaxSide)
	}
	terrain, tiles := make([]engine.Terrain, width*height), make([]engine.Tile, width*height)
	for y, row := range f.Rows {
		cells := someFields(row, width)
		if len(cells) != width {
			return engine.Opening{}, i18n.M("row %d of the opening board is not as long as the first", y+1)
		}
		for x, cell := range cells {
			tile, isTile := decodeTile(cell)
			switch sign := slices.Index(terrainSigns, cell); {
			case sign >= 0:
				terrain[y*width+x] = engine.Terrain(sign)
			case isTile:
				tiles[y*width+x] = tile
			default:
				return engine.Opening{}, i18n.M("%s in row %d of the opening board is not a cell", diag.Quote(cell), y+1)
			}
		}
	}
	opening := engine.Opening{Board: engine.NewBoard(width, height, terrain), Seed: f.Seed}
	for i, tile := range tiles {
		if tile.Picture != 0 {
			opening.Board.Put(engine.Point{X: i%width + 1, Y: i/width + 1}, tile)
		}
	}
	for i, cell := range someFields(f.Reserve, maxReserve) {
		tile, ok := decodeTile(cell)
		if !ok || i == maxReserve {
			return engine.Opening{}, jsonfile.BadValue("opening.reserve")
		}
		opening.Reserve = append(opening.Reserve, tile)
	}
	return opening, i18n.Message{}
}

func highestPicture(opening engine.Opening) int {
	var highest engine.Picture
	for _, tile := range opening.Board.Tiles() {
		if tile.Picture != engine.Blank {
			highest = max(highest, tile.Picture)
		}
	}
	for _, tile := range opening.Reserve {
		highest = max(highest, tile.Picture)
	}
	return int(highest)
}

func foreignOpening() error {
	return jsonfile.Invalid("", 0, i18n.M("the opening board is not one that the level deals"))
}

// fits reports whether an opening has the level's layout. Which dealt picture lies where is not
// checked, so that records outlive changes to the dealer.
func fits(opening engine.Opening, level *levels.Level) bool {
	board := opening.Board
	layout, err := engine.Layout(level.Recipe.Rules, level.Recipe.Layout, opening.Seed)
	if board == nil || err != nil || len(opening.Reserve) != 2*level.Recipe.Reserve || highestPicture(opening) > max(level.Pictures(), len(level.Words), 1) {
		return false
	}
	width, height := board.Size()
	if layoutWidth, layoutHeight := layout.Size(); width != layoutWidth || height != layoutHeight {
		return false
	}
	for p := range layout.Points() {
		got, want := board.At(p), layout.At(p)
		dealt := want.Picture == engine.Undealt && got.Picture != 0 && got.Picture != engine.Blank
		if board.Terrain(p) != layout.Terrain(p) || got.Letter != want.Letter || !dealt && got.Picture != want.Picture {
			return false
		}
	}
	return !slices.ContainsFunc(opening.Reserve, func(tile engine.Tile) bool { return tile.Letter != 0 })
}
