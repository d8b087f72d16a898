package app

import (
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
)

// Description is what the last frame shows, for a test that sees only a canvas.
type Description struct {
	// Frames counts those that are over.
	Frames int
	Texts  []ShownText
	// SecondTiles are those of the second seat in a match.
	Tiles, SecondTiles []ShownTile
	// Widgets has the middle of each, in pixels, by its ID.
	Widgets map[string]kit.Vec
}

// ShownText is a line of text, and its middle in pixels.
type ShownText struct {
	Text string
	At   kit.Vec
}

// ShownTile is a tile of the board in play, and the middle of its cell in pixels.
type ShownTile struct {
	Cell    engine.Point
	Picture engine.Picture
	At      kit.Vec
}

// Describe lists the texts and tiles on the screen.
func (a *App) Describe() (d Description) {
	d.Frames, d.Widgets = a.framesDone, map[string]kit.Vec{}
	for _, widget := range a.Widgets() {
		d.Widgets[widget.ID] = widget.Rect.Centre().Times(a.Scale)
	}
	for _, op := range a.Ops {
		if art, isText := op.Art.(kit.TextArt); isText && art.Style.Outline == 0 {
			d.Texts = append(d.Texts, ShownText{art.Text, kit.Vec{X: op.Rect.Centre().X, Y: op.Rect.Y}})
		}
	}
	s, playing := a.top().(*playScreen)
	if remix, remixing := a.top().(*remixScreen); remixing {
		s, playing = remix.play, true
	}
	if playing && s.game != nil && !s.hidesBoard() && !s.table.Loading() {
		d.Tiles = a.shownTiles(s.table)
	}
	if s, racing := a.top().(*ghostScreen); racing && !s.game.Paused() && !s.seating.loading() {
		d.Tiles = a.shownTiles(s.seating.seats[0].Table)
	}
	if s, racing := a.top().(*matchScreen); racing && s.seating != nil && !s.match.Games[0].Paused() && !s.match.Games[1].Paused() && !s.seating.loading() {
		d.Tiles, d.SecondTiles = a.shownTiles(s.seating.seats[0].Table), a.shownTiles(s.seating.seats[1].Table)
	}
	return d
}

func (a *App) shownTiles(t *table.Table) (tiles []ShownTile) {
	if t.View.Geometry.Bounds().Empty() {
		return nil // a page may ask while the first frame waits for something
	}
	for cell, tile := range t.Game.State().Board().Tiles() {
		tiles = append(tiles, ShownTile{cell, tile.Picture, t.View.Geometry.Rect(cell).Centre().Times(a.Scale)})
	}
	return tiles
}
